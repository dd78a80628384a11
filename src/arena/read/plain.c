// Reads plain snakes by way of a text board, which the engine checks.
#include "arena/read/games.h"
#include "ouro/board.h"

static bool draw(Reader *reader, char *board, OuroPoint place, char character) {
    char *cell = &board[place.y * (reader->setup.rules.width + 1) + place.x];
    if (*cell != '.') {
        return refuse(reader, "two things lie on [%d,%d]", place.x, place.y);
    }
    *cell = character;
    return true;
}

static bool draw_all(Reader *reader, char *board, const json_t *cells, char character) {
    bool fine = true;
    for (size_t i = 0; fine && i < json_array_size(cells); i++) {
        OuroPoint place;
        fine = read_place(reader, json_array_get(cells, i), 0, &place) &&
               draw(reader, board, place, character);
    }
    return fine;
}

static bool draw_snake(Reader *reader, char *board, const json_t *cells, char head) {
    OuroPoint ahead;
    bool fine =
        read_place(reader, json_array_get(cells, 0), 0, &ahead) && draw(reader, board, ahead, head);
    for (size_t i = 1; fine && i < json_array_size(cells); i++) {
        OuroPoint place;
        OuroDirection way;
        fine = read_place(reader, json_array_get(cells, i), 0, &place) &&
               read_direction(reader, place, ahead, &way) &&
               draw(reader, board, place, "^>v<"[way]);
        ahead = place;
    }
    return fine;
}

bool read_snake_game(Reader *reader, OuroGame *game) {
    char board[OURO_BOARD_TEXT_SIZE] = "";
    size_t row_length = reader->setup.rules.width + 1U;
    size_t length = row_length * reader->setup.rules.height;
    for (size_t i = 0; i < length; i++) {
        board[i] = (i + 1) % row_length == 0 ? '\n' : '.';
    }
    bool fine =
        draw_all(reader, board, reader->walls, '#') && draw_all(reader, board, reader->food, '*');
    for (size_t seat = 0; fine && seat < json_array_size(reader->snakes); seat++) {
        fine = draw_snake(reader, board, json_array_get(reader->snakes, seat), "@&"[seat]);
    }
    if (!fine) {
        return false;
    }
    OuroError error = ouro_board_read(game, &reader->setup, board, length, NULL);
    return !error || refuse(reader, "%s", ouro_error_text(error));
}
