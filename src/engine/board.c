// Text boards: reading a position or a maze, and writing a position.
#include "ouro/board.h"

#include "engine/grid.h"
#include "engine/lines.h"
#include "engine/mode.h"
#include "engine/snake.h"

static const char arrows[OURO_DIRECTIONS] = {'^', '>', 'v', '<'};
static const char heads[OURO_MAX_SEATS] = {'@', '&'};

// A text on its way to becoming a game.
typedef struct {
    OuroGame *game;
    OuroLine rows[OURO_MAX_SIDE];
    int width;
    int height;
    int heads;
    OuroPlace place; // of the error
} Reader;

// OURO_NO_INPUT for a character that is no arrow.
static OuroDirection arrow_direction(char character) {
    OuroDirection way = 0;
    while (way < OURO_DIRECTIONS && arrows[way] != (character == 'V' ? 'v' : character)) {
        way++;
    }
    return way;
}

static bool is_board_character(char character) {
    return character == '.' || character == '*' || character == '#' || character == heads[0] ||
           character == heads[1] || arrow_direction(character) != OURO_NO_INPUT;
}

static OuroError fail_in_row(Reader *reader, const OuroLine *row, size_t offset, OuroError error) {
    reader->place = (OuroPlace){row->place.line, row->place.column + (int)offset};
    return error;
}

static OuroError fail_at(Reader *reader, OuroCell cell, OuroError error) {
    const OuroLine *row = &reader->rows[ouro_cell_y(reader->game, cell)];
    return fail_in_row(reader, row, (size_t)ouro_cell_x(reader->game, cell), error);
}

static OuroError add_row(Reader *reader, const OuroLine *row) {
    for (size_t x = 0; x < row->length; x++) {
        if (!is_board_character(row->text[x])) {
            return fail_in_row(reader, row, x, OURO_BOARD_BAD_CHARACTER);
        }
    }
    if (row->length > OURO_MAX_SIDE) {
        return fail_in_row(reader, row, OURO_MAX_SIDE, OURO_BAD_SIZE);
    }
    if (reader->height == OURO_MAX_SIDE) {
        return fail_in_row(reader, row, 0, OURO_BAD_SIZE);
    }
    size_t width = reader->height > 0 ? (size_t)reader->width : row->length;
    if (row->length != width) {
        return fail_in_row(reader, row, row->length < width ? row->length : width,
                           OURO_BOARD_RAGGED);
    }
    reader->width = (int)width;
    reader->rows[reader->height++] = *row;
    return OURO_OK;
}

static OuroError read_rows(Reader *reader, const char *text, size_t length) {
    if (length > OURO_BOARD_MAX_BYTES) {
        return OURO_BOARD_TOO_LARGE;
    }
    OuroLines lines;
    OuroLine row;
    OuroError error = ouro_lines_open(&lines, text, length);
    while (!error && ouro_lines_next(&lines, &row)) {
        error = add_row(reader, &row);
    }
    if (error) {
        return error;
    }
    if (reader->height == 0) {
        return OURO_BOARD_EMPTY;
    }
    if (reader->width < OURO_MIN_SIDE || reader->height < OURO_MIN_SIDE) {
        const OuroLine *last = &reader->rows[reader->height - 1];
        return fail_in_row(reader, last, last->length - 1, OURO_BAD_SIZE);
    }
    return OURO_OK;
}

// The way out of a cell whose arrow no snake has claimed yet, else OURO_NO_INPUT.
static OuroDirection loose_arrow(const Reader *reader, OuroCell cell) {
    const OuroGame *game = reader->game;
    if (game->tiles[cell] != OURO_TILE_FREE) {
        return OURO_NO_INPUT;
    }
    return arrow_direction(reader->rows[ouro_cell_y(game, cell)].text[ouro_cell_x(game, cell)]);
}

// Grows a snake backwards from its head, for as long as exactly one arrow points at its tail.
static OuroError trace_snake(Reader *reader, int seat, OuroCell head) {
    OuroGame *game = reader->game;
    OuroSnake *snake = &game->snakes[seat];
    *snake = (OuroSnake){.head = head, .tail = head, .length = 1};
    for (int found = 1; found == 1;) {
        OuroCell tail = snake->tail;
        found = 0;
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            OuroCell behind = ouro_neighbour(game, tail, ouro_opposite(way));
            if (loose_arrow(reader, behind) == way) {
                ouro_grid_fill(game, behind, ouro_body_tile(seat, way));
                snake->heading = tail == head ? (uint8_t)way : snake->heading;
                snake->tail = behind;
                snake->length++;
                found++;
            }
        }
        if (found > 1) {
            return fail_at(reader, tail, OURO_BOARD_FORKED_BODY);
        }
    }
    ouro_grid_fill(game, head, ouro_body_tile(seat, snake->heading));
    reader->heads++;
    return snake->length < OURO_START_LENGTH ? fail_at(reader, head, OURO_BOARD_SHORT_SNAKE)
                                             : OURO_OK;
}

static OuroError lay_cell(Reader *reader, int x, int y) {
    OuroGame *game = reader->game;
    OuroCell cell = ouro_cell_at(game, x, y);
    char character = reader->rows[y].text[x];
    if (character == '*' || character == '#') {
        ouro_grid_fill(game, cell, character == '*' ? OURO_TILE_FOOD : OURO_TILE_WALL);
    } else if (character == heads[0] || character == heads[1]) {
        int seat = character == heads[1];
        if (seat >= ouro_modes[game->rules.mode]->info.seats || game->snakes[seat].length > 0) {
            return fail_at(reader, cell, OURO_BOARD_EXTRA_HEAD);
        }
        return trace_snake(reader, seat, cell);
    }
    return OURO_OK;
}

// Lays out whatever the text shows, with or without snakes. Gives `setup` the text's size.
static OuroError lay_text(Reader *reader, OuroSetup *setup, const char *text, size_t length) {
    OuroError error = read_rows(reader, text, length);
    if (error) {
        return error;
    }
    setup->rules.width = (uint8_t)reader->width;
    setup->rules.height = (uint8_t)reader->height;
    error = ouro_rules_check(&setup->rules);
    if (error) {
        return error;
    }
    ouro_grid_open(reader->game, setup);
    for (int index = 0; !error && index < reader->width * reader->height; index++) {
        error = lay_cell(reader, index % reader->width, index / reader->width);
    }
    for (int cell = 0; !error && cell < ouro_cell_count(reader->game); cell++) {
        if (loose_arrow(reader, (OuroCell)cell) != OURO_NO_INPUT) {
            return fail_at(reader, (OuroCell)cell,
                           reader->heads > 0 ? OURO_BOARD_LOOSE_BODY : OURO_BOARD_NO_HEAD);
        }
    }
    return error;
}

static OuroError settle_position(Reader *reader) {
    OuroGame *game = reader->game;
    const OuroMode *mode = ouro_modes[game->rules.mode];
    if (mode->info.walks) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    if (reader->heads < mode->info.seats) {
        return fail_in_row(reader, &reader->rows[0], 0, OURO_BOARD_NO_HEAD);
    }
    if (mode->info.seats == 1) {
        OuroCell sealed_food = ouro_grid_seal_pockets(game, game->snakes[0].head);
        if (sealed_food) {
            return fail_at(reader, sealed_food, OURO_BOARD_SEALED_FOOD);
        }
        game->score = game->snakes[0].length - (unsigned)OURO_START_LENGTH;
        if (game->free_cells + game->food_cells == 0) {
            ouro_end_solo(game, OURO_WON, OURO_ENDING_FULL_BOARD);
        }
    }
    game->interval_ms = (uint16_t)mode->interval_ms(game);
    return OURO_OK;
}

OuroError ouro_board_read(OuroGame *game, const OuroSetup *setup, const char *text, size_t length,
                          OuroPlace *place) {
    Reader reader = {.game = game};
    OuroSetup sized = *setup;
    OuroError error = lay_text(&reader, &sized, text, length);
    error = error ? error : settle_position(&reader);
    if (place) {
        *place = reader.place;
    }
    return error;
}

static OuroError take_maze(Reader *reader, OuroSetup *setup) {
    OuroGame *game = reader->game;
    const OuroSnake *snake = &game->snakes[0];
    bool drawn = reader->heads > 0;
    OuroCell head = drawn ? snake->head : ouro_cell_at(game, reader->width / 2, reader->height / 2);
    OuroDirection heading = drawn ? snake->heading : OURO_RIGHT;
    if (drawn && (snake->length != OURO_START_LENGTH ||
                  snake->tail != head - (OURO_START_LENGTH - 1) * game->offsets[heading])) {
        return fail_at(reader, head, OURO_MAZE_BAD_SNAKE);
    }

    setup->maze = (OuroMaze){.present = true,
                             .head_x = (uint8_t)ouro_cell_x(game, head),
                             .head_y = (uint8_t)ouro_cell_y(game, head),
                             .heading = (uint8_t)heading};
    for (int y = 0; y < reader->height; y++) {
        for (int x = 0; x < reader->width; x++) {
            setup->maze.walls[y] |= (uint64_t)(reader->rows[y].text[x] == '#') << x;
        }
    }
    OuroError error = ouro_game_start(game, setup);
    return error ? fail_at(reader, head, error) : OURO_OK;
}

OuroError ouro_maze_read(OuroSetup *setup, const char *text, size_t length, OuroPlace *place) {
    OuroGame game;
    Reader reader = {.game = &game};
    OuroSetup changed = *setup;
    OuroError error = lay_text(&reader, &changed, text, length);
    error = error ? error : take_maze(&reader, &changed);
    if (place) {
        *place = reader.place;
    }
    if (!error) {
        *setup = changed;
    }
    return error;
}

static char cell_character(const OuroGame *game, OuroCell cell) {
    OuroTile tile = ouro_tile(game, cell);
    for (int seat = 0; seat < OURO_MAX_SEATS; seat++) {
        if (cell == game->snakes[seat].head) {
            return heads[seat];
        }
    }
    if (tile == OURO_TILE_SNAKE || tile == OURO_TILE_RIVAL) {
        return arrows[ouro_body_direction(game, cell)];
    }
    if (tile == OURO_TILE_WALL) {
        return '#';
    }
    return tile == OURO_TILE_FOOD ? '*' : '.';
}

size_t ouro_board_write(const OuroGame *game, char *text) {
    static const char hunters[OURO_HUNTER_KINDS] = {'g', 'y', 'r'};
    size_t length = 0;
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            const OuroHunter *hunter = ouro_hunter_at(&game->chase, x, y);
            text[length++] = (char)(hunter ? hunters[hunter->kind]
                                           : cell_character(game, ouro_cell_at(game, x, y)));
        }
        text[length++] = '\n';
    }
    text[length] = '\0';
    return length;
}
