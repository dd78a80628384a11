// Reads the text of a bot line or a request, and words what is wrong with a position.
#include "arena/position.h"

#include <stdio.h>

OuroSketchError position_read(const char *text, size_t length, OuroGame *game, int *seat) {
    BotLine line;
    const char *cause = ouro_bot_line_read(&line, text, length);
    *seat = line.you;
    return cause ? (OuroSketchError){.cause = cause} : ouro_game_of_line(game, &line);
}

OuroSketchError position_read_request(const char *text, size_t length, OuroGame *game,
                                      SnakeRequest *request) {
    const char *cause = ouro_request_read(request, text, length);
    return cause ? (OuroSketchError){.cause = cause} : ouro_game_of_request(game, request);
}

void position_describe_error(OuroSketchError error, char *message) {
    int length = snprintf(message, POSITION_ERROR_SIZE, "%s", error.cause);
    for (int i = 0; i < error.cell_count; i++) {
        length += snprintf(message + length, (size_t)(POSITION_ERROR_SIZE - length), "%s[%d,%d]",
                           i > 0 ? " and " : " ", error.cells[i].x, error.cells[i].y);
    }
}
