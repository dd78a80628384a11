// Reads hunters, and the apple of Reverse.
#include "arena/read/games.h"

#include <string.h>

static bool read_hunter_kind(Reader *reader, const json_t *object, OuroHunter *hunter) {
    const char *name = json_string_value(json_object_get(object, "kind"));
    for (hunter->kind = 0; name && hunter->kind < OURO_HUNTER_KINDS; hunter->kind++) {
        if (strcmp(name, ouro_ending_name(ouro_hunter_ending(hunter->kind))) == 0) {
            return true;
        }
    }
    return refuse(reader, "\"kind\" must be green, yellow or red");
}

static bool read_hunter(Reader *reader, const json_t *object, OuroHunter *hunter) {
    const json_t *cells = json_object_get(object, "cells");
    size_t length = json_array_size(cells);
    if (length < 2 || length > OURO_MAX_HUNTER_LENGTH) {
        return refuse(reader, "a hunter needs 2 to %d \"cells\"", OURO_MAX_HUNTER_LENGTH);
    }
    int moves = 0;
    int wait = 0;
    bool fine = read_hunter_kind(reader, object, hunter) &&
                read_number(reader, object, "moves", 0, INT16_MAX, &moves) &&
                read_number(reader, object, "wait", 1, UINT8_MAX, &wait) &&
                read_place(reader, json_array_get(cells, length - 1), (int)length, &hunter->head);
    // Replays its moves, from the tail to the head.
    for (size_t i = length - 1; fine && i > 0; i--) {
        OuroPoint behind = hunter->head;
        OuroDirection way = OURO_UP;
        fine = read_place(reader, json_array_get(cells, i - 1), (int)length, &hunter->head) &&
               read_direction(reader, behind, hunter->head, &way);
        hunter->heading = (uint8_t)way;
        hunter->trail = hunter->trail << 2 | way;
    }
    hunter->length = (uint8_t)length;
    hunter->moves = (uint16_t)moves;
    hunter->wait = (uint8_t)wait;
    return fine;
}

bool read_hunters(Reader *reader, OuroGame *game) {
    if (json_array_size(reader->hunters) > OURO_MAX_HUNTERS) {
        return refuse(reader, "more than %d hunters", OURO_MAX_HUNTERS);
    }
    bool fine = true;
    game->chase.hunter_count = (uint8_t)json_array_size(reader->hunters);
    for (size_t i = 0; fine && i < game->chase.hunter_count; i++) {
        fine = read_hunter(reader, json_array_get(reader->hunters, i), &game->chase.hunters[i]);
    }
    return fine;
}

bool read_apple_game(Reader *reader, OuroGame *game) {
    OuroError error = ouro_game_start(game, &reader->setup);
    if (error) {
        return refuse(reader, "%s", ouro_error_text(error));
    }
    OuroSnake *apple = &game->snakes[0];
    bool fine =
        read_cell(reader, json_array_get(json_array_get(reader->snakes, 0), 0), game, &apple->head);
    apple->tail = apple->head;
    return fine && read_hunters(reader, game);
}
