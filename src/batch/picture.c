// Copies the tiles, and draws what they do not show: heads, hunters and whose body is whose.
#include "batch/picture.h"

_Static_assert((int)OURO_SEE_FOOD == OURO_TILE_FOOD && (int)OURO_SEE_WALL == OURO_TILE_WALL &&
                   (int)OURO_SEE_OWN_BODY == OURO_TILE_SNAKE &&
                   (int)OURO_SEE_OTHER_BODY == OURO_TILE_RIVAL &&
                   (int)OURO_SEE_SEALED == OURO_TILE_SEALED &&
                   (int)OURO_SEE_OUTSIDE == OURO_TILE_EDGE,
               "a tile is copied as the sight of the same number");

// Draws a cell of the board wherever the picture shows it, which with wrap may be several places.
static void draw(const Observer *picture, const OuroRules *rules, int x, int y, int sight) {
    if (x < 0 || y < 0 || x >= rules->width || y >= rules->height) {
        return;
    }
    int column = x - picture->left;
    int row = y - picture->top;
    if (rules->wrap) {
        for (row = ouro_wrapped(row, rules->height); row < picture->height; row += rules->height) {
            for (int at = ouro_wrapped(column, rules->width); at < picture->width;
                 at += rules->width) {
                picture->sights[row * picture->width + at] = (uint8_t)sight;
            }
        }
    } else if (column >= 0 && row >= 0 && column < picture->width && row < picture->height) {
        picture->sights[row * picture->width + column] = (uint8_t)sight;
    }
}

static void draw_head(const Observer *picture, const OuroGame *game, int seat, OuroSight sight) {
    const OuroSnake *snake = &game->snakes[seat];
    draw(picture, &game->rules, ouro_cell_x(game, snake->head), ouro_cell_y(game, snake->head),
         (int)sight + snake->heading);
}

static OuroSight listed_sight(const OuroGame *game, OuroCell cell) {
    static const uint8_t special[OURO_TILE_LIMIT] = {
        [OURO_TILE_GAP] = OURO_SEE_GAP, [OURO_TILE_MARK] = OURO_SEE_MARK,
        [OURO_TILE_KEY] = OURO_SEE_KEY, [OURO_TILE_POISON] = OURO_SEE_POISON,
        [OURO_TILE_BOX] = OURO_SEE_BOX, [OURO_TILE_CRATE] = OURO_SEE_CRATE,
    };
    if (!ouro_cell_is_lit(game, cell)) {
        return OURO_SEE_DARK;
    }
    if (special[game->tiles[cell]]) {
        return special[game->tiles[cell]];
    }
    return ouro_cell_is(game, cell, OURO_IS_BODY) ? OURO_SEE_OTHER_BODY
                                                  : (OuroSight)ouro_tile(game, cell);
}

// Shows every body as another's.
static void draw_twisted_tiles(const Observer *picture, const OuroGame *game) {
    const OuroRules *rules = &game->rules;
    for (int index = 0; index < picture->width * picture->height; index++) {
        if (picture->sights[index] != OURO_SEE_OUTSIDE) {
            int x = ouro_wrapped(picture->left + index % picture->width, rules->width);
            int y = ouro_wrapped(picture->top + index / picture->width, rules->height);
            picture->sights[index] = (uint8_t)listed_sight(game, ouro_cell_at(game, x, y));
        }
    }
}

static void disown_bodies(const Observer *picture) {
    uint8_t *sights = picture->sights;
    for (int i = picture->width * picture->height - 1; i >= 0; i--) {
        if (sights[i] == OURO_SEE_OWN_BODY) {
            sights[i] = OURO_SEE_OTHER_BODY;
        }
    }
}

// Every body is another's, until the viewer's own is drawn over it.
static void draw_lists(const Observer *picture, const OuroGame *game, int seat) {
    const OuroRules *rules = &game->rules;
    if (rules->twists) {
        draw_twisted_tiles(picture, game);
    } else {
        disown_bodies(picture);
    }
    const OuroSegment *body = ouro_segments(game, seat);
    for (int index = 1; index < game->snakes[seat].length; index++) {
        OuroCell cell = body[index].cell;
        if (!body[index].gap && ouro_cell_is_lit(game, cell)) {
            draw(picture, rules, ouro_cell_x(game, cell), ouro_cell_y(game, cell),
                 OURO_SEE_OWN_BODY);
        }
    }
}

// Where hunters overlap, a head hides a body and a body hides a warning.
static void draw_hunters(const Observer *picture, const OuroGame *game) {
    const OuroHunter *first = game->chase.hunters;
    const OuroHunter *end = first + game->chase.hunter_count;
    for (const OuroHunter *hunter = first; hunter < end; hunter++) {
        if (hunter->moves == 0) {
            draw(picture, &game->rules, hunter->head.x + ouro_dx(hunter->heading),
                 hunter->head.y + ouro_dy(hunter->heading), OURO_SEE_WARNING);
        }
    }
    for (const OuroHunter *hunter = first; hunter < end; hunter++) {
        OuroPoint points[OURO_MAX_HUNTER_LENGTH];
        ouro_hunter_points(hunter, points);
        for (int i = 1; i < hunter->length; i++) {
            draw(picture, &game->rules, points[i].x, points[i].y, OURO_SEE_OTHER_BODY);
        }
    }
    for (const OuroHunter *hunter = first; hunter < end; hunter++) {
        draw(picture, &game->rules, hunter->head.x, hunter->head.y,
             OURO_SEE_OTHER_HEAD + OURO_DIRECTIONS * hunter->kind + hunter->heading);
    }
}

static void swap_bodies(const Observer *picture) {
    uint8_t *sights = picture->sights;
    for (int i = picture->width * picture->height - 1; i >= 0; i--) {
        bool is_body = sights[i] == OURO_SEE_OWN_BODY || sights[i] == OURO_SEE_OTHER_BODY;
        sights[i] ^= is_body * (OURO_SEE_OWN_BODY ^ OURO_SEE_OTHER_BODY);
    }
}

void ouro_picture_finish(const Observer *picture, const OuroGame *game, int seat) {
    if (game->listed) {
        draw_lists(picture, game, seat);
    } else if (seat == 1) {
        swap_bodies(picture);
    }
    for (int other = 0; other < game->snake_count; other++) {
        if (other != seat && game->snakes[other].length > 0) {
            draw_head(picture, game, other, OURO_SEE_OTHER_HEAD);
        }
    }
    draw_hunters(picture, game);
    if (game->snakes[seat].length > 0) {
        draw_head(picture, game, seat, OURO_SEE_OWN_HEAD);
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

void ouro_picture_of_board(const OuroGame *game, int seat, uint8_t *board) {
    const uint8_t *tiles = &game->tiles[ouro_cell_at(game, 0, 0)];
    int width = game->rules.width;
    int height = game->rules.height;
    if (width < CHUNK_SIZE) {
        copy_narrow_board(tiles, game->stride, width, height, board);
    } else {
        copy_wide_board(tiles, game->stride, width, height, board);
    }
    if (game->listed || game->snake_count > 1 || game->chase.hunter_count > 0) {
        ouro_picture_finish(&(Observer){board, 0, 0, width, height}, game, seat);
    } else {
        const OuroSnake *snake = &game->snakes[0];
        board[ouro_cell_y(game, snake->head) * width + ouro_cell_x(game, snake->head)] =
            OURO_SEE_OWN_HEAD + snake->heading;
    }
}
