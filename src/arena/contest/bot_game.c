// Plays one game between bots. Each turn it asks them all for their moves, hands those to the
// runner, and notes who was late or wrong. At the end it gives each seat its place and its result.
#include "arena/contest/bot_game.h"

#include "arena/reverse_players.h"
#include "arena/stall.h"
#include "engine/board/random.h"
#include "os/fail.h"
#include "positions/line.h"

#include <math.h>
#include <stdlib.h>

enum {
    OPENING_TRIES = 20,
};

typedef struct {
    const GameSettings *settings;
    Bot *const *seats;
    Runner *runner;
    const OuroGame *game; // the runner's
    Spectator *spectator;
    StallWatch stall;
    GameDetails details;
    GameResult result; // so far
} BotGame;

static bool is_over(const OuroGame *game) {
    return game->status != OURO_PLAYING || game->match.between_rounds;
}

// Deterministic bots would play one duel over and over, so each starts with a few random moves.
static void play_opening(Runner *runner, int moves) {
    OuroGame *game = &runner->game;
    uint64_t dice = ~runner->replay.setup.seed;
    for (int tries = 0; game->steps < (uint32_t)moves && tries < moves * OPENING_TRIES; tries++) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        for (int seat = 0; seat < OURO_DUEL_SEATS; seat++) {
            inputs[seat] = (OuroDirection)ouro_random_below(&dice, OURO_DIRECTIONS);
        }
        OuroGame next = *game;
        ouro_game_step(&next, inputs);
        if (!is_over(&next)) {
            runner_give(runner, 0, inputs[0]);
            runner_give(runner, 1, inputs[1]);
            runner_step(runner);
        }
    }
    game->steps = 0; // the bots' first turn is turn 0; the replay keeps its own count
}

static void lay_game(const GameSettings *settings, int round, Runner *runner) {
    OuroSetup setup = settings->setup;
    setup.seed += (uint64_t)round;
    if (ouro_rules_seats(&setup.rules) > 1) {
        setup.rules.rounds = 1;
    }
    if (settings->start) {
        runner_start_at(runner, setup.seed, settings->start);
    } else {
        runner_start(runner, &setup);
    }
    runner->replay.assisted = true;
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        runner->seats[seat].source = SEAT_COMPUTER;
    }
    if (settings->opening > 0) {
        play_opening(runner, settings->opening);
    }
}

void bot_game_first_position(const GameSettings *settings, OuroGame *game) {
    Runner *runner = allocate(1, sizeof *runner);
    lay_game(settings, 0, runner);
    *game = runner->game;
    free(runner);
}

static bool at_step_limit(BotGame *match) {
    const OuroGame *game = match->game;
    if (match->settings->max_turns > 0) {
        return match->result.turns - match->runner->replay.first_step >= match->settings->max_turns;
    }
    if (ouro_mode_info(game->rules.mode)->walks) {
        return game->elapsed_ms >= APPLE_RUN_LIMIT_MS;
    }
    // In Melee a snake that goes nowhere starves, unless hazards heal it.
    bool starves =
        ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH) && game->rules.hazard_damage >= 0;
    return !starves && game_has_stalled(&match->stall, game);
}

static bool has_forfeited(const BotGame *match, int seat) {
    return match->result.seats[seat].forfeit.fault.reason != NULL;
}

// Whether forfeits have left nobody, or one bot with no rival.
static bool is_forfeited(const BotGame *match) {
    int forfeits = 0;
    int left = 0;
    for (int seat = 0; seat < match->result.seat_count; seat++) {
        forfeits += has_forfeited(match, seat);
        left += !has_forfeited(match, seat) && !ouro_seat_is_out(match->game, seat);
    }
    return forfeits > 0 && left <= 1;
}

static bool has_ended(BotGame *match) {
    return is_over(match->game) || is_forfeited(match) || at_step_limit(match);
}

static bool is_asked(const BotGame *match, int seat, Endpoint endpoint) {
    BotKind kind = match->seats[seat]->kind;
    return !has_forfeited(match, seat) &&
           (endpoint == ENDPOINT_MOVE ? kind != BOT_HUMAN && match->game->snakes[seat].length > 0
                                      : kind == BOT_REMOTE);
}

static void note_answer(SeatResult *own, const Answer *answer, uint32_t turn) {
    if (answer->forfeits) {
        own->forfeit = (TurnFault){answer->fault, turn};
    } else if (answer->fault.reason && own->missed++ == 0) {
        own->first_miss = (TurnFault){answer->fault, turn};
    }
    if (!isnan(answer->ms)) {
        timing_add(&own->timing, (Timing){1, answer->ms, answer->ms});
    }
}

// All the bots think at once, so they are asked from here and not one by one by the runner.
static void ask_all(BotGame *match, Endpoint endpoint) {
    Question questions[OURO_SEAT_LIMIT];
    int count = 0;
    for (int seat = 0; seat < match->result.seat_count; seat++) {
        Bot *bot = match->seats[seat];
        if (bot->kind == BOT_REMOTE) {
            match->details.profiles[seat] = bot->remote.profile;
        }
        if (is_asked(match, seat, endpoint)) {
            questions[count++] = (Question){bot, endpoint, match->game, seat, &match->details, {0}};
        }
    }
    bots_ask(questions, count);
    for (const Question *asked = questions; asked < questions + count; asked++) {
        if (endpoint == ENDPOINT_MOVE) {
            runner_give(match->runner, asked->seat, asked->answer.move);
        }
        note_answer(&match->result.seats[asked->seat], &asked->answer, match->result.turns);
    }
}

static void take_step(BotGame *match) {
    if (match->spectator) {
        match->result.abandoned = !match->spectator(match->runner);
    } else {
        runner_step(match->runner);
    }
}

static void play_turn(BotGame *match) {
    const OuroGame *game = match->game;
    GameResult *result = &match->result;
    ask_all(match, ENDPOINT_MOVE);
    if (is_forfeited(match)) {
        return;
    }
    for (int seat = 0; seat < result->seat_count; seat++) {
        if (has_forfeited(match, seat)) {
            // Melee goes on after a forfeit, so that snake is taken off by a reversal.
            runner_give(match->runner, seat, ouro_opposite(game->snakes[seat].heading));
        }
    }
    uint32_t first_step = game->steps;
    take_step(match);
    result->turns += game->steps > first_step;
    // Only the apple's turn has further steps, in which a bot's apple stands still.
    while (game->steps - first_step < ouro_turn_steps(&game->rules) && !is_over(game) &&
           !result->abandoned) {
        if (match->seats[0]->kind != BOT_HUMAN) {
            runner_give(match->runner, 0, OURO_NO_INPUT);
        }
        take_step(match);
    }
}

// The lower, the better.
static int rank_of(const BotGame *match, int seat) {
    return has_forfeited(match, seat) ? OURO_SEAT_LIMIT + 1 : ouro_seat_place(match->game, seat);
}

static Result result_of(const BotGame *match, int seat, int ahead, int level) {
    const OuroGame *game = match->game;
    if (has_forfeited(match, seat)) {
        return RESULT_LOSS;
    }
    if (!is_over(game) && !is_forfeited(match)) {
        return ouro_seat_is_out(game, seat) ? RESULT_LOSS : RESULT_UNFINISHED;
    }
    if (match->result.seat_count > 1) {
        return ahead > 0 ? RESULT_LOSS : level > 0 ? RESULT_DRAW : RESULT_WIN;
    }
    return game->status == OURO_DRAW  ? RESULT_DRAW
           : game->status == OURO_WON ? RESULT_WIN
                                      : RESULT_LOSS;
}

static int score_of(const OuroGame *game, int seat) {
    if (ouro_rules_seats(&game->rules) == 1) {
        return (int)game->score;
    }
    return ouro_rules_have(&game->rules, OURO_TRAIT_KNOCKOUTS)
               ? game->lists.fighters[seat].points
               : game->snakes[seat].length - OURO_START_LENGTH;
}

static void judge_seat(BotGame *match, int seat) {
    const OuroGame *game = match->game;
    int ahead = 0;
    int level = 0;
    for (int other = 0; other < match->result.seat_count; other++) {
        ahead += rank_of(match, other) < rank_of(match, seat);
        level += rank_of(match, other) == rank_of(match, seat) && other != seat;
    }
    SeatResult *own = &match->result.seats[seat];
    own->result = result_of(match, seat, ahead, level);
    own->place = ahead + 1;
    own->score = score_of(game, seat);
    own->turns =
        ouro_seat_is_out(game, seat) ? game->lists.fighters[seat].out_step : match->result.turns;
    if (has_forfeited(match, seat)) {
        own->cause = own->forfeit.fault.reason;
        own->turns = own->forfeit.turn;
    } else if (own->result == RESULT_UNFINISHED) {
        own->cause = "step_limit";
    } else if (game->snakes[seat].ending) {
        own->cause = ouro_ending_name(game->snakes[seat].ending);
    }
}

GameResult bot_game_play(const GameSettings *settings, int round, Bot *const *seats, Runner *runner,
                         Spectator *spectator) {
    BotGame match = {settings, seats, runner, &runner->game, .spectator = spectator};
    lay_game(settings, round, runner);
    match.result.seed = runner->replay.setup.seed;
    match.result.turns = runner->replay.first_step;
    match.result.seat_count = ouro_rules_seats(&settings->setup.rules);
    for (int seat = 0; seat < match.result.seat_count; seat++) {
        SeatSource source = seats[seat]->kind == BOT_HUMAN ? SEAT_PERSON : SEAT_COMPUTER;
        runner->seats[seat] = (Seat){source, .name = seats[seat]->name};
    }
    game_details_begin(&match.details);

    ask_all(&match, ENDPOINT_START);
    while (!has_ended(&match) && !match.result.abandoned) {
        play_turn(&match);
    }
    // A person who is out need not sit through the rest for the game to count.
    match.result.finished =
        has_ended(&match) || (seats[0]->kind == BOT_HUMAN && ouro_seat_is_out(match.game, 0));
    ask_all(&match, ENDPOINT_END);
    for (int seat = 0; seat < match.result.seat_count; seat++) {
        judge_seat(&match, seat);
    }
    return match.result;
}
