// Ends the program over a board, a maze or a level that cannot be read.
#ifndef CLI_BOARD_ERROR_H
#define CLI_BOARD_ERROR_H

#include "base/text.h"
#include "ouro/error.h"

// Names the file, the place, the cause, and the character, word or size that was found.
_Noreturn void cli_fail_in_board(const char *name, OuroError error, OuroPlace place, Span text);

#endif
