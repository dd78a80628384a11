// Reads a text board, as a position or as a maze. drawing/ first turns the text, however it was
// typed or pasted, into a clean grid of characters. This file then traces each snake back from its
// head.
#include "ouro/board.h"

#include "engine/board/bodies.h"
#include "engine/board/snake.h"
#include "engine/melee/hazards.h"
#include "engine/mode.h"
#include "engine/twists/common/step.h"
#include "engine/twists/common/twist.h"
#include "positions/drawing/characters.h"
#include "positions/drawing/drawing.h"

// A text on its way to becoming a game.
typedef struct {
    OuroGame *game;
    OuroManner manner;
    OuroDrawing drawing;
    int heads;
    OuroPlace place; // of the error
} BoardReader;

// OURO_NO_INPUT for a character that is no arrow.
static OuroDirection arrow_direction(uint8_t character) {
    int place = ouro_place_among(OURO_ARROWS OURO_GAP_ARROWS, character == 'V' ? 'v' : character);
    return place < 0 ? OURO_NO_INPUT : (OuroDirection)(place % OURO_DIRECTIONS);
}

static uint8_t character_at(const BoardReader *reader, OuroCell cell) {
    return reader->drawing.cells[ouro_cell_y(reader->game, cell)][ouro_cell_x(reader->game, cell)];
}

static OuroError fail_at(BoardReader *reader, OuroCell cell, OuroError error) {
    reader->place = ouro_drawing_place(&reader->drawing, ouro_cell_x(reader->game, cell),
                                       ouro_cell_y(reader->game, cell));
    return error;
}

// The way out of a cell whose arrow no snake has claimed yet, else OURO_NO_INPUT.
static OuroDirection loose_arrow(const BoardReader *reader, OuroCell cell) {
    bool unclaimed = reader->game->tiles[cell] == OURO_TILE_FREE;
    return unclaimed ? arrow_direction(character_at(reader, cell)) : OURO_NO_INPUT;
}

// Grows a snake backwards from its head, for as long as exactly one arrow points at its tail.
static OuroError trace_snake(BoardReader *reader, int seat, OuroCell head) {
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
                if (tail == head) {
                    snake->heading = (uint8_t)way;
                }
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
    bool stacks =
        ouro_rules_have(&game->rules, OURO_TRAIT_STACKS); // a short snake is a stacked one
    return snake->length < OURO_START_LENGTH && !stacks
               ? fail_at(reader, head, OURO_BOARD_SHORT_SNAKE)
               : OURO_OK;
}

static OuroError lay_cell(BoardReader *reader, int x, int y) {
    OuroGame *game = reader->game;
    OuroCell cell = ouro_cell_at(game, x, y);
    int seat = ouro_place_among(OURO_HEADS, character_at(reader, cell));
    if (ouro_tile_of(character_at(reader, cell)) == OURO_TILE_WALL) {
        ouro_grid_fill(game, cell, OURO_TILE_WALL);
    } else if (seat >= 0) {
        int most = ouro_rules_seats(&game->rules) + ouro_has_twist(&game->rules, OURO_TWIST_MIRROR);
        while (seat > 0 && seat + 1 < most && game->snakes[seat].length > 0) {
            seat++; // each further & is the next seat's
        }
        if (seat >= most || game->snakes[seat].length > 0) {
            return fail_at(reader, cell, OURO_BOARD_EXTRA_HEAD);
        }
        return trace_snake(reader, seat, cell);
    }
    return OURO_OK;
}

// Lays out the walls and any snakes that the text shows. Gives `setup` the text's size.
static OuroError lay_text(BoardReader *reader, OuroSetup *setup, const char *text, size_t length) {
    OuroError error = ouro_drawing_read(&reader->drawing, text, length, setup->rules.twists,
                                        reader->manner, &reader->place);
    if (error) {
        return error;
    }
    if (setup->map.present && (setup->rules.width != reader->drawing.width ||
                               setup->rules.height != reader->drawing.height)) {
        return OURO_MAP_BAD_SIZE;
    }
    setup->rules.width = (uint8_t)reader->drawing.width;
    setup->rules.height = (uint8_t)reader->drawing.height;
    error = ouro_rules_check(&setup->rules);
    if (!error) {
        error = ouro_hazard_map_check(&setup->map, &setup->rules);
    }
    if (error) {
        return error;
    }
    if (reader->manner != OURO_EXACT) {
        ouro_start_complete(&reader->drawing);
    }
    ouro_grid_open(reader->game, setup);
    ouro_hazard_map_lay(reader->game, &setup->map);
    for (int index = 0; !error && index < reader->drawing.width * reader->drawing.height; index++) {
        error = lay_cell(reader, index % reader->drawing.width, index / reader->drawing.width);
    }
    for (int cell = 0; !error && cell < ouro_cell_count(reader->game); cell++) {
        if (loose_arrow(reader, (OuroCell)cell) != OURO_NO_INPUT) {
            return fail_at(reader, (OuroCell)cell,
                           reader->heads > 0 ? OURO_BOARD_LOOSE_BODY : OURO_BOARD_NO_HEAD);
        }
    }
    return error;
}

// Pieces that go together are matched in reading order: the first key opens the first box, and the
// first two foods are the first pair of portals. `counts` is of the tiles so far.
static uint8_t group_of(const OuroRules *rules, uint8_t character, int *counts) {
    int digit = ouro_place_among(OURO_PAIR_DIGITS, character);
    if (digit >= 0) {
        return (uint8_t)digit;
    }
    OuroTile tile = ouro_tile_of(character);
    int count = counts[tile]++;
    if (tile == OURO_TILE_CRATE || tile == OURO_TILE_MARK) {
        return (uint8_t)(OURO_DRAWN_CRATES + count);
    }
    int serving = tile == OURO_TILE_KEY ? count : count / ouro_twists_foods_a_serving(rules);
    bool locks = tile == OURO_TILE_KEY || tile == OURO_TILE_BOX;
    return (uint8_t)((locks ? OURO_DRAWN_BOXES : OURO_DRAWN_FOODS) + serving);
}

// Adds to the maze each tile that has one of the flags.
static OuroError list_pieces(BoardReader *reader, unsigned flags, OuroMaze *maze) {
    int counts[OURO_TILE_LIMIT] = {0};
    for (int y = 0; y < reader->drawing.height; y++) {
        for (int x = 0; x < reader->drawing.width; x++) {
            uint8_t character = reader->drawing.cells[y][x];
            if (!(ouro_tile_info(ouro_tile_of(character))->flags & flags)) {
                continue;
            }
            if (maze->piece_count == OURO_MAX_PIECES) {
                return fail_at(reader, ouro_cell_at(reader->game, x, y),
                               OURO_BOARD_TOO_MANY_PIECES);
            }
            maze->pieces[maze->piece_count++] =
                (OuroPlacement){(uint8_t)x, (uint8_t)y, (uint8_t)ouro_tile_of(character),
                                group_of(&reader->game->rules, character, counts)};
        }
    }
    return OURO_OK;
}

static void fill_with(BoardReader *reader, OuroTile tile) {
    for (int index = 0; index < reader->drawing.width * reader->drawing.height; index++) {
        OuroCell cell = ouro_cell_at(reader->game, index % reader->drawing.width,
                                     index / reader->drawing.width);
        if (ouro_tile_of(character_at(reader, cell)) == tile) {
            ouro_grid_fill(reader->game, cell, tile);
        }
    }
}

// A head shows no gap, but will leave one if its neck is none.
static void take_gaps(BoardReader *reader) {
    OuroGame *game = reader->game;
    for (int seat = 0; seat < reader->heads; seat++) {
        for (int index = game->snakes[seat].length - 1; index >= 0; index--) {
            const OuroSegment *body = ouro_segments(game, seat);
            OuroSegment segment = body[index];
            segment.gap = index == 0
                              ? !body[1].gap
                              : ouro_tile_of(character_at(reader, segment.cell)) == OURO_TILE_GAP;
            ouro_body_replace(game, seat, index, segment);
        }
    }
}

static OuroError lay_pieces(BoardReader *reader) {
    if (!reader->game->rules.twists) {
        fill_with(reader, OURO_TILE_FOOD);
        return OURO_OK;
    }
    OuroMaze maze = {.present = true};
    fill_with(reader, OURO_TILE_RUBBLE);
    reader->game->snake_count = (uint8_t)reader->heads;
    OuroError error = list_pieces(reader, OURO_IS_PIECE, &maze);
    if (!error) {
        error = ouro_twisted_adopt(reader->game, &maze);
    }
    if (!error && ouro_drawing_has(&reader->drawing, OURO_GAP_ARROWS)) {
        take_gaps(reader);
    }
    return error;
}

static OuroError settle_position(BoardReader *reader) {
    OuroGame *game = reader->game;
    const OuroMode *mode = ouro_modes[game->rules.mode];
    if (mode->info.walks) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    if (reader->heads < ouro_rules_seats(&game->rules) || game->snakes[0].length == 0) {
        return fail_at(reader, ouro_cell_at(game, 0, 0), OURO_BOARD_NO_HEAD);
    }
    OuroError error = lay_pieces(reader);
    if (!error && mode->adopt) {
        mode->adopt(game);
    }
    if (!error && mode->info.seats == 1) {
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
    return error;
}

OuroError ouro_board_read(OuroGame *game, const OuroSetup *setup, const char *text, size_t length,
                          OuroPlace *place) {
    BoardReader reader = {.game = game, .manner = OURO_EXACT};
    OuroSetup sized = *setup;
    OuroError error = lay_text(&reader, &sized, text, length);
    if (!error) {
        error = settle_position(&reader);
    }
    if (place) {
        *place = reader.place;
    }
    return error;
}

// `kept` has the flags of the tiles that become its pieces.
static OuroError take_maze(BoardReader *reader, unsigned kept, OuroSetup *setup) {
    OuroGame *game = reader->game;
    const OuroSnake *snake = &game->snakes[0];
    bool drawn = reader->heads > 0;
    OuroCell head = drawn
                        ? snake->head
                        : ouro_cell_at(game, reader->drawing.width / 2, reader->drawing.height / 2);
    OuroDirection heading = drawn ? snake->heading : OURO_RIGHT;
    if (drawn && (snake->length != OURO_START_LENGTH ||
                  snake->tail != head - (OURO_START_LENGTH - 1) * game->offsets[heading])) {
        return fail_at(reader, head, OURO_MAZE_BAD_SNAKE);
    }

    setup->maze = (OuroMaze){.present = true,
                             .head_x = (uint8_t)ouro_cell_x(game, head),
                             .head_y = (uint8_t)ouro_cell_y(game, head),
                             .heading = (uint8_t)heading,
                             .puzzle = kept && setup->maze.puzzle};
    for (int y = 0; y < reader->drawing.height; y++) {
        for (int x = 0; x < reader->drawing.width; x++) {
            setup->maze.walls[y] |=
                (uint64_t)(ouro_tile_of(reader->drawing.cells[y][x]) == OURO_TILE_WALL) << x;
        }
    }
    OuroError error = list_pieces(reader, kept, &setup->maze);
    if (error) {
        return error;
    }
    error = ouro_game_start(game, setup);
    return error ? fail_at(reader, head, error) : OURO_OK;
}

static OuroError read_maze(OuroSetup *setup, unsigned kept, const char *text, size_t length,
                           OuroPlace *place) {
    OuroGame game;
    BoardReader reader = {.game = &game, .manner = kept ? OURO_DRAWN_LEVEL : OURO_DRAWN_MAZE};
    OuroSetup changed = *setup;
    OuroError error = lay_text(&reader, &changed, text, length);
    if (!error) {
        error = take_maze(&reader, kept, &changed);
    }
    if (place) {
        *place = reader.place;
    }
    if (!error) {
        *setup = changed;
    }
    return error;
}

OuroError ouro_maze_read(OuroSetup *setup, const char *text, size_t length, OuroPlace *place) {
    return read_maze(setup, 0, text, length, place);
}

OuroError ouro_layout_read(OuroSetup *setup, const char *text, size_t length, OuroPlace *place) {
    return read_maze(setup, OURO_IS_PIECE | OURO_IS_FRAGILE, text, length, place);
}
