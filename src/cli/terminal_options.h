// The flags for the terminal game's look, which `play` and `replay play` share.
#ifndef CLI_TERMINAL_OPTIONS_H
#define CLI_TERMINAL_OPTIONS_H

#include "cli/arguments.h"
#include "term/loop.h"

// Rows for a command's own list of options.
#define LANGUAGE_OPTION                                                                            \
    { "lang", "CODE", "the game's language [from LANG]", LANGUAGE_CODES }
#define THEME_OPTION                                                                               \
    { "theme", "NAME", "the colours; auto keeps the terminal's own [auto]", THEME_NAMES }
#define ASCII_OPTION                                                                               \
    { "ascii", NULL, "draw with ASCII characters only", NULL }

// The terminal game, with the player's records read and those flags applied, but not yet open.
Ui *terminal_options_start(const Arguments *arguments);

#endif
