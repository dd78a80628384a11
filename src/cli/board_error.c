// Ends the program over a board that cannot be read.
#include "cli/board_error.h"

#include "os/fail.h"
#include "ouro/board.h"

_Noreturn void cli_fail_in_board(const char *name, OuroError error, OuroPlace place, Span text) {
    char culprit[OURO_ERROR_SPAN_SIZE];
    ouro_board_error_span(error, place, text.start, text.length, culprit);
    if (place.line == 0) {
        fail_with("%s: %s", name, ouro_error_text(error));
    }
    fail_with("%s, line %d, column %d: %s%s%s%s", name, place.line, place.column,
              ouro_error_text(error), *culprit ? " (found '" : "", culprit, *culprit ? "')" : "");
}
