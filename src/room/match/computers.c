// Chooses which computer to ask next, and how hard it should think.
#include "room/match/computers.h"

#include "ouro/coach.h"

// A racing computer looks for food on every so many steps, and otherwise only keeps out of trouble.
static const uint32_t looks_every[OURO_DIFFICULTY_COUNT] = {7, 3, 1, 1};

static int next_to_ask(const Match *match) {
    for (int after = 1; match->running && after <= match->seat_count; after++) {
        int seat = (match->asked_seat + after) % match->seat_count;
        int board = match_board_of(match, seat);
        const MatchSeat *player = &match->seats[seat];
        if (player->difficulty != NOT_A_COMPUTER && !player->thinking && !player->left &&
            runner_awaits(&match->boards[board].runner, match_snake_of(match, seat))) {
            return seat;
        }
    }
    return OURO_NOBODY;
}

bool computers_want_move(const Match *match) {
    return next_to_ask(match) != OURO_NOBODY;
}

void computers_ask(Match *match, MoveRequest *request) {
    int seat = next_to_ask(match);
    MatchSeat *player = &match->seats[seat];
    match->asked_seat = seat;
    player->thinking = true;
    request->seat = seat;
    request->race = match_is_race(match);
    request->difficulty = (OuroDifficulty)player->difficulty;
    ouro_game_copy(&request->game, match_game(match, match_board_of(match, seat)));
    bool sped_up = !request->race && pace_is_sped_up(&request->game, match->people);
    if ((player->hurry > 0 || sped_up) && request->difficulty >= OURO_DIFFICULTY_HARD) {
        request->difficulty = OURO_DIFFICULTY_MEDIUM;
    }
}

void computers_think(MoveRequest *request) {
    const OuroGame *game = &request->game;
    if (!request->race) {
        request->move = ouro_opponent_move(game, request->seat, request->difficulty);
    } else if (game->steps % looks_every[request->difficulty] == 0 ||
               !ouro_move_is_safe(game, 0, OURO_NO_INPUT)) {
        request->move = ouro_coach_advise(game).suggestion;
    } else {
        request->move = OURO_NO_INPUT;
    }
}

void computers_answer(Match *match, const MoveRequest *request) {
    MatchSeat *player = &match->seats[request->seat];
    Runner *runner = &match->boards[match_board_of(match, request->seat)].runner;
    if (player->thinking && runner->game.steps == request->game.steps) {
        runner_give(runner, match_snake_of(match, request->seat), request->move);
    }
    player->thinking = false;
}
