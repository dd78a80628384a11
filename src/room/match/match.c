// Plays a match's boards by their timetables, and decides when it is over and who has won.
#include "room/match/match.h"

#include "ouro/coach.h"
#include "room/match/blind_step.h"

#include <assert.h>

// A racing computer looks for food on every so many steps, and otherwise only keeps out of trouble.
static const uint32_t looks_every[OURO_DIFFICULTY_COUNT] = {7, 3, 1};

bool match_is_race(const Match *match) {
    return match->board_count > 1;
}

int match_board_of(const Match *match, int seat) {
    return match_is_race(match) ? seat : 0;
}

static int seats_a_board(const Match *match) {
    return match->seat_count / match->board_count;
}

OuroError match_start(Match *match, const OuroSetup *setup, const int *levels, int seat_count,
                      int64_t now_ms) {
    assert(seat_count >= 2 && seat_count <= OURO_SEAT_LIMIT);
    match->board_count = seat_count / ouro_rules_seats(&setup->rules);
    for (int board = 0; board < match->board_count; board++) {
        OuroError error = runner_start(&match->boards[board].runner, setup);
        if (error) {
            return error;
        }
    }
    match->running = true;
    match->winner = OURO_NOBODY;
    match->seat_count = seat_count;
    match->steered_ms = now_ms;
    match->ends_ms =
        now_ms + MATCH_LEAD_IN_MS + (match_is_race(match) ? RACE_LONGEST_MS : MATCH_LONGEST_MS);
    match->people = 0;
    for (int seat = 0; seat < seat_count; seat++) {
        match->seats[seat] = (MatchSeat){.level = levels[seat]};
        match->people |= (unsigned)(levels[seat] == NOT_A_COMPUTER) << seat;
    }
    for (int index = 0; index < match->board_count; index++) {
        MatchBoard *board = &match->boards[index];
        board->due_ms = now_ms + MATCH_LEAD_IN_MS;
        for (int seat = 0; seat < seats_a_board(match); seat++) {
            board->runner.seats[seat].source =
                levels[index + seat] == NOT_A_COMPUTER ? SEAT_REMOTE : SEAT_COMPUTER;
        }
        board->runner.replay.assisted = levels[index] != NOT_A_COMPUTER;
        match_think(match, index, false);
    }
    return OURO_OK;
}

void match_turn(Match *match, int seat, Turn turn, int64_t now_ms) {
    turns_add(&match->seats[seat].turns, &match->boards[match_board_of(match, seat)].runner.game,
              turn);
    match->steered_ms = now_ms;
}

bool match_is_in_play(const Match *match, int board) {
    return match->boards[board].runner.game.status == OURO_PLAYING;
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
// with one score, one who has not crashed.
static int64_t merit(const Match *match, int seat) {
    const OuroGame *game = &match->boards[match_board_of(match, seat)].runner.game;
    if (!match_is_race(match)) {
        return ouro_seat_score(game, seat);
    }
    if (game->status == OURO_WON) {
        return INT64_MAX - game->elapsed_ms;
    }
    return (int64_t)game->score * 2 + (game->status == OURO_PLAYING);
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

// Nobody waits for a computer, or for a racer who can no longer be caught.
static bool race_is_decided(const Match *match) {
    int in_play = 0;
    int people = 0;
    bool finished = false;
    for (int seat = 0; seat < match->seat_count; seat++) {
        in_play += match_is_in_play(match, seat);
        people += match_is_in_play(match, seat) && match->seats[seat].level == NOT_A_COMPUTER;
        finished |= match->boards[seat].runner.game.status == OURO_WON;
    }
    int first = leader(match);
    return finished || people == 0 ||
           (in_play == 1 && first >= 0 && match_is_in_play(match, first));
}

// Racers whose steps are due at the same moment all make them before any is judged.
static void judge(Match *match, int64_t stepped_ms) {
    for (int board = 0; board < match->board_count; board++) {
        if (match_is_in_play(match, board) && match->boards[board].due_ms <= stepped_ms) {
            return;
        }
    }
    bool decided = match_is_race(match) ? race_is_decided(match) : !match_is_in_play(match, 0);
    if (decided || stepped_ms >= match->ends_ms ||
        stepped_ms - match->steered_ms >= MATCH_IDLE_MS) {
        match->running = false;
        match->winner = leader(match);
    }
}

// Adds what a client that has `known`, or no game at all, needs in order to have `game`.
static void disclose(ServerMessage *message, const OuroGame *known, const OuroGame *game,
                     uint8_t *patch) {
    message->checksum = game_fields_checksum(game);
    message->patch = patch;
    message->patch_size = patch_write(patch, known, game);
}

ServerMessage match_step(Match *match, int index, uint8_t patch[PATCH_MAX_BYTES]) {
    MatchBoard *board = &match->boards[index];
    ServerMessage message = {.kind = MESSAGE_STEP, .count = seats_a_board(match)};

    for (int seat = 0; seat < message.count; seat++) {
        message.turns[seat] = turns_take(&match->seats[index + seat].turns, &board->runner.game);
        runner_give(&board->runner, seat,
                    input_of_turn(&board->runner.game, seat, message.turns[seat]));
    }
    OuroGame blind;
    ouro_game_copy(&blind, &board->runner.game);
    blind_step(&blind, message.turns, 0);
    unsigned events = runner_step(&board->runner);
    disclose(&message, &blind, &board->runner.game, patch);

    int64_t stepped_ms = board->due_ms;
    board->due_ms += pace_wait_ms(&board->runner.game, events, match->people);
    judge(match, stepped_ms);
    return message;
}

static OuroDirection race_move(const OuroGame *game, OuroDifficulty level) {
    bool looks =
        game->steps % looks_every[level] == 0 || !ouro_move_is_safe(game, 0, OURO_NO_INPUT);
    return looks ? ouro_coach_advise(game).suggestion : OURO_NO_INPUT;
}

void match_think(Match *match, int board, bool hurry) {
    const OuroGame *game = &match->boards[board].runner.game;
    if (game->status != OURO_PLAYING || game->match.between_rounds) {
        return;
    }
    hurry |= pace_is_sped_up(game, match->people);
    for (int seat = 0; seat < seats_a_board(match); seat++) {
        MatchSeat *player = &match->seats[board + seat];
        if (player->level == NOT_A_COMPUTER) {
            continue;
        }
        OuroDifficulty level = (OuroDifficulty)player->level;
        if (hurry && level == OURO_DIFFICULTY_HARD) {
            level = OURO_DIFFICULTY_MEDIUM;
        }
        OuroDirection way =
            match_is_race(match) ? race_move(game, level) : ouro_opponent_move(game, seat, level);
        turns_add(&player->turns, game, (Turn){game->steps + 1, way});
    }
}

ServerMessage match_show(const Match *match, int board, int seat, uint8_t patch[PATCH_MAX_BYTES]) {
    ServerMessage message = {.kind = MESSAGE_BOARD, .time_ms = match->boards[board].due_ms};
    message.seat =
        seat != OURO_NOBODY && match_board_of(match, seat) == board ? seat - board : OURO_NOBODY;
    message.racer = match_is_race(match) ? board : OURO_NOBODY;
    message.people = match->people;
    disclose(&message, NULL, &match->boards[board].runner.game, patch);
    return message;
}

ServerMessage match_scores(const Match *match) {
    ServerMessage message = {.kind = MESSAGE_SCORES, .count = match->board_count};
    for (int board = 0; board < match->board_count; board++) {
        message.scores[board] = (uint16_t)match->boards[board].runner.game.score;
        message.out[board] = match->boards[board].runner.game.status == OURO_DEAD;
    }
    return message;
}

int match_best_board(const Match *match) {
    int best = 0;
    for (int board = 1; board < match->board_count; board++) {
        int livelier =
            match->running ? match_is_in_play(match, board) - match_is_in_play(match, best) : 0;
        if (livelier > 0 || (livelier == 0 && merit(match, board) > merit(match, best))) {
            best = board;
        }
    }
    return best;
}
