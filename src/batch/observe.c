// Reports how the games of a batch stand.
#include "batch/channels.h"
#include "batch/window.h"
#include "engine/board/snake.h"

static void judge_moves(const OuroBatch *batch, const OuroGame *game, int seat, bool *safe) {
    if (batch->slides) {
        ouro_solo_safe_moves(game, safe);
        return;
    }
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        safe[way] = ouro_move_is_safe(game, seat, way);
    }
}

static int winner_of(const OuroBatch *batch, const OuroGame *game) {
    if (game->status == OURO_DEAD && batch->seat_count > 1) {
        return game->match.round_winner;
    }
    return game->status == OURO_WON ? 0 : OURO_NOBODY;
}

// A game's own status is as seat 0 sees it.
static OuroStatus outcome_of(const OuroBatch *batch, const OuroGame *game, int seat) {
    if (game->status == OURO_PLAYING) {
        return ouro_seat_is_finished(game, seat) ? OURO_DEAD : OURO_PLAYING;
    }
    if (game->status == OURO_DRAW && ouro_seat_place(game, seat) == 1) {
        return OURO_DRAW;
    }
    return winner_of(batch, game) == seat ? OURO_WON : OURO_DEAD;
}

// `player` counts the entries of the output.
static void observe_player(const OuroBatch *batch, const OuroGame *game, int seat, size_t player,
                           const OuroBatchOutput *output) {
    if (output->channels) {
        size_t size = ouro_channels_size(&batch->config);
        ouro_channels_observe(&batch->config, game, seat, output->channels + player * size);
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
        output->healths[player] = (uint8_t)ouro_seat_health(game, seat);
    }
    if (output->outcomes) {
        output->outcomes[player] = (uint8_t)outcome_of(batch, game, seat);
    }
    if (output->winners) {
        output->winners[player] = (int8_t)winner_of(batch, game);
    }
}

static void observe_boards(const OuroBatch *batch, Seats seats, size_t first, size_t end,
                           uint8_t *boards) {
    size_t area = (size_t)batch->opening.rules.width * batch->opening.rules.height;
    uint8_t *board = boards + first * seats.count * area;
    for (size_t index = first; index < end; index++) {
        const OuroGame *game = &ouro_batch_episode(batch, index)->game;
        for (int seat = seats.first; seat < seats.first + seats.count; seat++, board += area) {
            ouro_sights_of_board(game, seat, board);
        }
    }
}

static void observe_seats(const OuroBatch *batch, Seats seats, size_t first, size_t end,
                          const OuroBatchOutput *output) {
    if (output->windows) {
        ouro_window_observe(batch, seats, first, end, output->windows);
    }
    if (output->boards) {
        observe_boards(batch, seats, first, end, output->boards);
    }
    if (!ouro_output_has_details(output)) {
        return;
    }
    for (size_t index = first, player = first * seats.count; index < end; index++) {
        const OuroGame *game = &ouro_batch_episode(batch, index)->game;
        for (int seat = seats.first; seat < seats.first + seats.count; seat++) {
            observe_player(batch, game, seat, player++, output);
        }
    }
}

void ouro_batch_observe(const OuroBatch *batch, size_t first, size_t count,
                        const OuroBatchOutput *output) {
    observe_seats(batch, batch->players, first, first + count, output);
}

void ouro_batch_observe_seat(const OuroBatch *batch, int seat, size_t first, size_t count,
                             const OuroBatchOutput *output) {
    observe_seats(batch, (Seats){seat, 1}, first, first + count, output);
}
