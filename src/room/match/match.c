// Plays a match's boards by their timetables, and decides when it is over and who has won.
#include "room/match/match.h"

#include "room/match/blind_step.h"

#include <assert.h>

enum {
    HURRY_STEPS = 16 // after a computer's move has come too late
};

bool match_is_race(const Match *match) {
    return match->board_count > 1;
}

const OuroGame *match_game(const Match *match, int board) {
    return &match->boards[board].runner.game;
}

bool match_is_in_play(const Match *match, int board) {
    bool abandoned = match_is_race(match) && match->seats[board].left;
    return match_game(match, board)->status == OURO_PLAYING && !abandoned;
}

int match_board_of(const Match *match, int seat) {
    return match_is_race(match) ? seat : 0;
}

int match_snake_of(const Match *match, int seat) {
    return match_is_race(match) ? 0 : seat;
}

OuroError match_start(Match *match, const OuroSetup *setup, const int *difficulties, int seat_count,
                      int64_t now_ms) {
    assert(seat_count >= 2 && seat_count <= OURO_SEAT_LIMIT);
    int board_count = seat_count / ouro_rules_seats(&setup->rules);
    for (int board = 0; board < board_count; board++) {
        OuroError error = runner_start(&match->boards[board].runner, setup);
        if (error) {
            return error;
        }
        match->boards[board].due_ms = now_ms + MATCH_LEAD_IN_MS;
    }
    match->running = true;
    match->winner = OURO_NOBODY;
    match->seat_count = seat_count;
    match->board_count = board_count;
    match->steered_ms = now_ms;
    match->ends_ms =
        now_ms + MATCH_LEAD_IN_MS + (match_is_race(match) ? RACE_LONGEST_MS : MATCH_LONGEST_MS);
    match->people = 0;
    for (int seat = 0; seat < seat_count; seat++) {
        Runner *runner = &match->boards[match_board_of(match, seat)].runner;
        bool person = difficulties[seat] == NOT_A_COMPUTER;
        match->seats[seat] = (MatchSeat){.difficulty = difficulties[seat]};
        runner->seats[match_snake_of(match, seat)].source = person ? SEAT_REMOTE : SEAT_COMPUTER;
        if (person) {
            match->people |= 1U << seat;
        } else if (match_snake_of(match, seat) == 0) {
            runner->replay.assisted = true;
        }
    }
    return OURO_OK;
}

void match_turn(Match *match, int seat, Turn turn, int64_t now_ms) {
    turns_add(&match->seats[seat].turns, match_game(match, match_board_of(match, seat)), turn);
    match->steered_ms = now_ms;
}

void match_delay(Match *match, int64_t delay_ms) {
    match->ends_ms += delay_ms;
    match->steered_ms += delay_ms;
    for (int board = 0; board < match->board_count; board++) {
        match->boards[board].due_ms += delay_ms;
    }
}

int match_next_board(const Match *match) {
    int next = -1;
    for (int board = 0; board < match->board_count; board++) {
        if (match_is_in_play(match, board) &&
            (next < 0 || match->boards[board].due_ms < match->boards[next].due_ms)) {
            next = board;
        }
    }
    assert(next >= 0);
    return next;
}

// The more the better. Of two racers who have won their games the quicker has more, and of two
// with one score, one who is still playing. Whoever leaves a board that is shared gives up.
static int64_t merit(const Match *match, int seat) {
    const OuroGame *game = match_game(match, match_board_of(match, seat));
    if (!match_is_race(match)) {
        bool gave_up = match->seats[seat].left && game->status == OURO_PLAYING;
        return gave_up ? -1 : (int64_t)ouro_seat_score(game, seat);
    }
    if (game->status == OURO_WON) {
        return INT64_MAX - game->elapsed_ms;
    }
    return (int64_t)game->score * 2 + match_is_in_play(match, seat);
}

// OURO_NOBODY while the lead is shared.
static int leader(const Match *match) {
    int best = 0;
    bool shared = false;
    for (int seat = 1; seat < match->seat_count; seat++) {
        if (merit(match, seat) >= merit(match, best)) {
            shared = merit(match, seat) == merit(match, best);
            best = seat;
        }
    }
    return shared ? OURO_NOBODY : best;
}

// Nobody waits for computers alone, or for a racer who can no longer be caught.
static bool is_decided(const Match *match) {
    int playing = 0;
    int people = 0;
    for (int seat = 0; seat < match->seat_count; seat++) {
        int board = match_board_of(match, seat);
        if (match_game(match, board)->status == OURO_WON) {
            return true;
        }
        if (match_is_in_play(match, board) && !match->seats[seat].left) {
            playing++;
            people += match->seats[seat].difficulty == NOT_A_COMPUTER;
        }
    }
    int first = leader(match);
    bool last_one_leads = playing == 1 && first != OURO_NOBODY &&
                          match_is_in_play(match, match_board_of(match, first));
    return people == 0 || last_one_leads;
}

static void end(Match *match) {
    match->running = false;
    match->winner = leader(match);
}

void match_leave(Match *match, int seat) {
    match->seats[seat].left = true;
    if (is_decided(match)) {
        end(match);
    }
}

// Racers whose steps are due at the same moment all make them before any is judged.
static void judge(Match *match, int64_t stepped_ms) {
    for (int board = 0; board < match->board_count; board++) {
        if (match_is_in_play(match, board) && match->boards[board].due_ms <= stepped_ms) {
            return;
        }
    }
    if (is_decided(match) || stepped_ms >= match->ends_ms ||
        stepped_ms - match->steered_ms >= MATCH_IDLE_MS) {
        end(match);
    }
}

// Adds what a client that has `known`, or no game at all, needs in order to have `game`.
static void disclose(ServerMessage *message, const OuroGame *known, const OuroGame *game,
                     uint8_t *patch) {
    message->checksum = game_fields_checksum(game);
    message->patch = patch;
    message->patch_size = patch_write(patch, known, game);
}

// A computer that has not answered in time just keeps out of trouble for this step.
static OuroDirection take_turn(MatchSeat *player, const Runner *runner, int snake) {
    if (player->left) {
        return OURO_ABSENT;
    }
    if (player->difficulty == NOT_A_COMPUTER) {
        return turns_take(&player->turns, &runner->game);
    }
    if (runner_awaits(runner, snake)) {
        player->hurry = HURRY_STEPS;
        return safe_turn(&runner->game, snake);
    }
    if (player->hurry > 0) {
        player->hurry--;
    }
    return runner->seats[snake].answered ? runner->seats[snake].input : OURO_NO_INPUT;
}

ServerMessage match_step(Match *match, int board, uint8_t *patch) {
    Runner *runner = &match->boards[board].runner;
    ServerMessage message = {.kind = MESSAGE_STEP, .count = match->seat_count / match->board_count};
    for (int snake = 0; snake < message.count; snake++) {
        MatchSeat *player = &match->seats[match_is_race(match) ? board : snake];
        message.turns[snake] = take_turn(player, runner, snake);
        runner_give(runner, snake, input_of_turn(&runner->game, snake, message.turns[snake]));
    }
    OuroGame blind;
    ouro_game_copy(&blind, &runner->game);
    unsigned events = runner_step(runner);
    if (patch) {
        blind_step(&blind, message.turns, 0);
        disclose(&message, &blind, &runner->game, patch);
    }
    int64_t stepped_ms = match->boards[board].due_ms;
    match->boards[board].due_ms += pace_wait_ms(&runner->game, events, match->people);
    judge(match, stepped_ms);
    return message;
}

ServerMessage match_show(const Match *match, int board, int seat, uint8_t patch[PATCH_MAX_BYTES]) {
    bool steers = seat != OURO_NOBODY && match_board_of(match, seat) == board;
    ServerMessage message = {.kind = MESSAGE_BOARD,
                             .time_ms = match->boards[board].due_ms,
                             .seat = steers ? match_snake_of(match, seat) : OURO_NOBODY,
                             .racer = match_is_race(match) ? board : OURO_NOBODY,
                             .people = match->people};
    disclose(&message, NULL, match_game(match, board), patch);
    return message;
}

ServerMessage match_scores(const Match *match) {
    ServerMessage message = {.kind = MESSAGE_SCORES, .count = match->board_count};
    for (int board = 0; board < match->board_count; board++) {
        message.scores[board] = (uint16_t)match_game(match, board)->score;
        message.out[board] =
            match_game(match, board)->status == OURO_DEAD || match->seats[board].left;
    }
    return message;
}

int match_best_board(const Match *match) {
    int best = 0;
    for (int board = 1; board < match->board_count; board++) {
        bool better = merit(match, board) > merit(match, best);
        if (match->running && match_is_in_play(match, board) != match_is_in_play(match, best)) {
            better = match_is_in_play(match, board);
        }
        if (better) {
            best = board;
        }
    }
    return best;
}
