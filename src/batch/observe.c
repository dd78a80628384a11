// Reports how the games of a batch stand.
#include "batch/window.h"
#include "engine/board/snake.h"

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
    for (size_t y = 0; y < height; y++, tiles += stride, board += width) {
        copy_chunk(tiles, board);
        for (size_t x = CHUNK_SIZE; x < last; x += CHUNK_SIZE) {
            copy_chunk(tiles + x, board + x);
        }
        copy_chunk(tiles + last, board + last);
    }
}

static void observe_board(const OuroGame *game, int seat, uint8_t *board) {
    const uint8_t *tiles = &game->tiles[ouro_cell_at(game, 0, 0)];
    int width = game->rules.width;
    int height = game->rules.height;
    if (width < CHUNK_SIZE) {
        copy_narrow_board(tiles, game->stride, width, height, board);
    } else {
        copy_wide_board(tiles, game->stride, width, height, board);
    }
    ouro_picture_finish(&(Picture){board, 0, 0, width, height}, game, seat);
}

static void judge_moves(const OuroBatch *batch, const OuroGame *game, int seat, bool *safe) {
    if (batch->slides) {
        ouro_solo_safe_moves(game, safe);
        return;
    }
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        safe[way] = ouro_move_is_safe(game, seat, way);
    }
}

static void observe_player(const OuroBatch *batch, size_t player, const OuroBatchOutput *output) {
    const OuroGame *game = ouro_batch_game_of(batch, player);
    int seat = ouro_batch_seat_of(batch, player);
    if (output->boards) {
        observe_board(game, seat, output->boards + player * game->rules.width * game->rules.height);
    }
    if (output->safe_moves) {
        judge_moves(batch, game, seat, output->safe_moves + player * OURO_DIRECTIONS);
    }
    if (output->scores) {
        output->scores[player] = ouro_seat_score(game, seat);
    }
    if (output->endings) {
        output->endings[player] = game->snakes[seat].ending;
    }
    if (output->healths) {
        output->healths[player] = game->rules.mode == OURO_MODE_MELEE
                                      ? game->lists.fighters[seat].health
                                      : OURO_FULL_HEALTH;
    }
}

void ouro_batch_observe(const OuroBatch *batch, size_t first, size_t count,
                        const OuroBatchOutput *output) {
    if (output->windows) {
        ouro_window_observe(batch, first, first + count, output->windows);
    }
    if (output->boards || output->safe_moves || output->scores || output->endings ||
        output->healths) {
        size_t end = (first + count) * batch->players;
        for (size_t player = first * batch->players; player < end; player++) {
            observe_player(batch, player, output);
        }
    }
}
