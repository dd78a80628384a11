// A phrase in English, for `--help` or an error. The page has words of its own, so it leaves these
// out.
#ifndef ENGINE_HELP_H
#define ENGINE_HELP_H

#ifdef __wasm__
#define OURO_HELP(phrase) ""
#else
#define OURO_HELP(phrase) phrase
#endif

#endif
