// An option's phrase for `--help`. The page has words of its own, so its modules leave these out.
#ifndef ENGINE_HELP_H
#define ENGINE_HELP_H

#ifdef __wasm__
#define OURO_HELP(phrase) ""
#else
#define OURO_HELP(phrase) phrase
#endif

#endif
