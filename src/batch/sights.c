// An observation starts as a copy of the tiles, many at a time. What that copy lacks is then drawn
// on top, from the game's lists: heads, hunters, pieces, gaps and whose body is whose. So the work
// is in proportion to those few things, and no cell is looked at by itself.
#include "batch/sights.h"

#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"
#include "engine/twists/dark.h"

_Static_assert((int)OURO_SEE_FOOD == OURO_TILE_FOOD && (int)OURO_SEE_WALL == OURO_TILE_WALL &&
                   (int)OURO_SEE_OWN_BODY == OURO_TILE_SNAKE &&
                   (int)OURO_SEE_OTHER_BODY == OURO_TILE_RIVAL &&
                   (int)OURO_SEE_SEALED == OURO_TILE_SEALED &&
                   (int)OURO_SEE_OUTSIDE == OURO_TILE_EDGE,
               "a tile is copied as the sight of the same number");

// With wrap, a small board may show a cell in several places.
static void draw_repeated(const Observation *seen, const OuroRules *rules, int column, int row,
                          int sight) {
    for (row = ouro_wrapped(row, rules->height); row < seen->height; row += rules->height) {
        for (int at = ouro_wrapped(column, rules->width); at < seen->width; at += rules->width) {
            seen->sights[row * seen->width + at] = (uint8_t)sight;
        }
    }
}

// Draws a cell of the board, if the observation shows it.
static inline void draw_on_board(const Observation *seen, const OuroRules *rules, int x, int y,
                                 int sight) {
    int column = x - seen->left;
    int row = y - seen->top;
    if (rules->wrap) {
        draw_repeated(seen, rules, column, row, sight);
        return;
    }
    // Whether it is in view is too irregular to predict, so one that is not goes to a spare byte.
    uint8_t spare;
    bool shown =
        ((unsigned)column < (unsigned)seen->width) & ((unsigned)row < (unsigned)seen->height);
    *(shown ? &seen->sights[row * seen->width + column] : &spare) = (uint8_t)sight;
}

static inline void draw(const Observation *seen, const OuroRules *rules, int x, int y, int sight) {
    if (x >= 0 && y >= 0 && x < rules->width && y < rules->height) {
        draw_on_board(seen, rules, x, y, sight);
    }
}

static inline void draw_cell(const Observation *seen, const OuroGame *game, OuroCell cell,
                             int sight) {
    draw_on_board(seen, &game->rules, ouro_cell_x(game, cell), ouro_cell_y(game, cell), sight);
}

static void draw_head(const Observation *seen, const OuroGame *game, int seat, OuroSight sight) {
    draw_cell(seen, game, game->snakes[seat].head, (int)sight + game->snakes[seat].heading);
}

static void draw_body(const Observation *seen, const OuroGame *game, int seat, OuroSight sight) {
    const OuroSegment *body = ouro_segments(game, seat);
    for (int index = 1; index < game->snakes[seat].length; index++) {
        if (!body[index].gap) {
            draw_cell(seen, game, body[index].cell, sight);
        }
    }
}

// For each of `count` columns or rows from `first` on, the square of its distance from the head's.
static void square_distances(int first, int count, int head, int side, bool wrap,
                             int16_t *squares) {
    for (int index = 0; index < count; index++) {
        int place = wrap ? ouro_wrapped(first + index, side) : first + index;
        int distance = ouro_shortest(place - head, side, wrap);
        squares[index] = (int16_t)(distance * distance);
    }
}

// Darkens whatever neither of two heads lights. Each loop over a chunk has a fixed length, so the
// compiler makes it a few vector instructions.
static void darken(const Observation *seen, const OuroGame *game) {
    const OuroRules *rules = &game->rules;
    int width = seen->width;
    int area = width * seen->height;
    int16_t across[OURO_MAX_TWINS][OURO_MAX_SIDE];
    int16_t down[OURO_MAX_TWINS][OURO_MAX_SIDE];
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroCell head = game->snakes[seat].head;
        square_distances(seen->left, (width + CHUNK_SIZE - 1) / CHUNK_SIZE * CHUNK_SIZE,
                         ouro_cell_x(game, head), rules->width, rules->wrap, across[seat]);
        square_distances(seen->top, seen->height, ouro_cell_y(game, head), rules->height,
                         rules->wrap, down[seat]);
    }
    int twin = game->snake_count - 1; // the same head again, if there is only one
    int light = ouro_light_squared(game);
    uint8_t dark[OURO_MAX_AREA + CHUNK_SIZE]; // a row's surplus is overwritten by the next
    for (int row = 0; row < seen->height; row++) {
        int16_t reach = (int16_t)(light - down[0][row]);
        int16_t twins_reach = (int16_t)(light - down[twin][row]);
        for (int start = 0; start < width; start += CHUNK_SIZE) {
            for (int i = 0; i < CHUNK_SIZE; i++) {
                dark[row * width + start + i] =
                    (across[0][start + i] > reach) & (across[twin][start + i] > twins_reach);
            }
        }
    }
    for (int start = 0; start < area; start += CHUNK_SIZE) {
        int at = start + CHUNK_SIZE <= area ? start : area - CHUNK_SIZE;
        Chunk sights = ouro_chunk_at(&seen->sights[at]);
        Chunk hidden = (Chunk)((ouro_chunk_at(&dark[at]) != 0) & (sights != OURO_SEE_OUTSIDE));
        sights = (sights & ~hidden) | (hidden & OURO_SEE_DARK);
        memcpy(&seen->sights[at], &sights, sizeof sights);
    }
}

// Pieces come last, since they show in the dark.
static void draw_twists(const Observation *seen, const OuroGame *game) {
    static const uint8_t pieces[OURO_TILE_LIMIT] = {
        [OURO_TILE_FOOD] = OURO_SEE_FOOD, [OURO_TILE_MARK] = OURO_SEE_MARK,
        [OURO_TILE_KEY] = OURO_SEE_KEY,   [OURO_TILE_POISON] = OURO_SEE_POISON,
        [OURO_TILE_BOX] = OURO_SEE_BOX,   [OURO_TILE_CRATE] = OURO_SEE_CRATE,
    };
    const OuroLists *lists = &game->lists;
    bool has_gaps = ouro_has_twist(&game->rules, OURO_TWIST_GAPS);
    for (int index = 0; has_gaps && index < lists->segment_count; index++) {
        if (lists->segments[index].gap &&
            game->tiles[lists->segments[index].cell] == OURO_TILE_GAP) {
            draw_cell(seen, game, lists->segments[index].cell, OURO_SEE_GAP);
        }
    }
    if (lists->light > 0) {
        darken(seen, game);
    }
    for (int index = 0; index < lists->piece_count; index++) {
        OuroCell cell = lists->pieces[index].cell;
        if (pieces[game->tiles[cell]]) {
            draw_cell(seen, game, cell, pieces[game->tiles[cell]]);
        }
    }
}

// Where hunters overlap, a head hides a body and a body hides a warning.
static void draw_hunters(const Observation *seen, const OuroGame *game) {
    const OuroHunter *first = game->chase.hunters;
    const OuroHunter *end = first + game->chase.hunter_count;
    for (const OuroHunter *hunter = first; hunter < end; hunter++) {
        if (hunter->moves == 0) {
            draw(seen, &game->rules, hunter->head.x + ouro_dx(hunter->heading),
                 hunter->head.y + ouro_dy(hunter->heading), OURO_SEE_WARNING);
        }
    }
    for (const OuroHunter *hunter = first; hunter < end; hunter++) {
        OuroPoint points[OURO_MAX_HUNTER_LENGTH];
        ouro_hunter_points(hunter, points);
        for (int i = 1; i < hunter->length; i++) {
            draw(seen, &game->rules, points[i].x, points[i].y, OURO_SEE_OTHER_BODY);
        }
    }
    for (const OuroHunter *hunter = first; hunter < end; hunter++) {
        draw(seen, &game->rules, hunter->head.x, hunter->head.y,
             OURO_SEE_OTHER_HEAD + OURO_DIRECTIONS * hunter->kind + hunter->heading);
    }
}

// The tiles of a duel tell its two snakes apart, so the second seat sees them with those swapped.
static void swap_bodies(const Observation *seen) {
    uint8_t *sights = seen->sights;
    for (int i = seen->width * seen->height - 1; i >= 0; i--) {
        bool is_body = sights[i] == OURO_SEE_OWN_BODY || sights[i] == OURO_SEE_OTHER_BODY;
        sights[i] ^= is_body * (OURO_SEE_OWN_BODY ^ OURO_SEE_OTHER_BODY);
    }
}

void ouro_sights_finish(const Observation *seen, const OuroGame *game, int seat) {
    if (seat > 0 && game->listed) { // the tiles show seat 0's body as one's own
        draw_body(seen, game, 0, OURO_SEE_OTHER_BODY);
        draw_body(seen, game, seat, OURO_SEE_OWN_BODY);
    } else if (seat > 0) {
        swap_bodies(seen);
    }
    if (game->rules.twists) {
        draw_twists(seen, game);
    }
    for (int other = 0; other < game->snake_count; other++) {
        if (other != seat && game->snakes[other].length > 0) {
            draw_head(seen, game, other, OURO_SEE_OTHER_HEAD);
        }
    }
    if (game->chase.hunter_count > 0) {
        draw_hunters(seen, game);
    }
    if (game->snakes[seat].length > 0) {
        draw_head(seen, game, seat, OURO_SEE_OWN_HEAD);
    }
}

static void copy_narrow_board(const uint8_t *tiles, size_t stride, size_t width, size_t height,
                              uint8_t *board) {
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            board[y * width + x] = tiles[y * stride + x] & OURO_TILE_MASK;
        }
    }
}

static void copy_chunk(const uint8_t *tiles, uint8_t *sights) {
    Chunk chunk = ouro_chunk_at(tiles) & (uint8_t)OURO_TILE_MASK;
    memcpy(sights, &chunk, sizeof chunk);
}

// A row's last chunk overlaps the one before, so that nothing is written past the row.
static void copy_wide_board(const uint8_t *tiles, size_t stride, size_t width, size_t height,
                            uint8_t *board) {
    size_t last = width - CHUNK_SIZE;
    for (size_t y = 0; y < height; y++) {
        copy_chunk(tiles + y * stride, board + y * width);
        copy_chunk(tiles + y * stride + last, board + y * width + last);
    }
    for (size_t x = CHUNK_SIZE; x < last; x += CHUNK_SIZE) {
        for (size_t y = 0; y < height; y++) {
            copy_chunk(tiles + y * stride + x, board + y * width + x);
        }
    }
}

void ouro_sights_of_board(const OuroGame *game, int seat, uint8_t *board) {
    const uint8_t *tiles = &game->tiles[ouro_cell_at(game, 0, 0)];
    int width = game->rules.width;
    int height = game->rules.height;
    if (width < CHUNK_SIZE) {
        copy_narrow_board(tiles, game->stride, width, height, board);
    } else {
        copy_wide_board(tiles, game->stride, width, height, board);
    }
    if (game->listed || game->snake_count > 1 || game->chase.hunter_count > 0) {
        ouro_sights_finish(&(Observation){board, 0, 0, width, height}, game, seat);
    } else {
        const OuroSnake *snake = &game->snakes[0];
        board[ouro_cell_y(game, snake->head) * width + ouro_cell_x(game, snake->head)] =
            OURO_SEE_OWN_HEAD + snake->heading;
    }
}
