// Plays one game, turn by turn, and judges it.
#include "arena/contest/table.h"

#include "arena/protocol.h"
#include "arena/reverse_players.h"
#include "arena/stall.h"
#include "engine/board/random.h"
#include "os/fail.h"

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
    GameResult outcome; // so far
} Table;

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
    runner_start(runner, &setup);
    runner->replay.assisted = true;
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        runner->seats[seat].source = SEAT_COMPUTER;
    }
    play_opening(runner, settings->opening);
}

void table_first_position(const GameSettings *settings, OuroGame *game) {
    Runner *runner = allocate(1, sizeof *runner);
    lay_game(settings, 0, runner);
    *game = runner->game;
    free(runner);
}

static bool at_step_limit(Table *table) {
    const OuroGame *game = table->game;
    if (table->settings->max_turns > 0) {
        return table->outcome.turns >= table->settings->max_turns;
    }
    if (ouro_mode_info(game->rules.mode)->walks) {
        return game->elapsed_ms >= APPLE_RUN_LIMIT_MS;
    }
    // In Melee a snake that goes nowhere starves.
    return !ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH) &&
           game_has_stalled(&table->stall, game);
}

static bool has_forfeited(const Table *table, int seat) {
    return table->outcome.seats[seat].forfeit.fault.reason != NULL;
}

// Whether forfeits have left nobody, or one bot with no rival.
static bool is_forfeited(const Table *table) {
    int forfeits = 0;
    int left = 0;
    for (int seat = 0; seat < table->outcome.seat_count; seat++) {
        forfeits += has_forfeited(table, seat);
        left += !has_forfeited(table, seat) && !ouro_seat_is_out(table->game, seat);
    }
    return forfeits > 0 && left <= 1;
}

static bool has_ended(Table *table) {
    return is_over(table->game) || is_forfeited(table) || at_step_limit(table);
}

static bool is_asked(const Table *table, int seat, Endpoint endpoint) {
    BotKind kind = table->seats[seat]->kind;
    return !has_forfeited(table, seat) &&
           (endpoint == ENDPOINT_MOVE ? kind != BOT_HUMAN && table->game->snakes[seat].length > 0
                                      : kind == BOT_REMOTE);
}

static void note_answer(SeatResult *seat_result, const Answer *answer, uint32_t turn) {
    if (answer->forfeits) {
        seat_result->forfeit = (TurnFault){answer->fault, turn};
    } else if (answer->fault.reason && seat_result->missed++ == 0) {
        seat_result->first_miss = (TurnFault){answer->fault, turn};
    }
    if (!isnan(answer->ms)) {
        timing_add(&seat_result->timing, (Timing){1, answer->ms, answer->ms});
    }
}

// All the bots think at once, so they are asked from here and not one by one by the runner.
static void ask_all(Table *table, Endpoint endpoint) {
    Question questions[OURO_SEAT_LIMIT];
    int count = 0;
    for (int seat = 0; seat < table->outcome.seat_count; seat++) {
        Bot *bot = table->seats[seat];
        if (bot->kind == BOT_REMOTE) {
            table->details.profiles[seat] = bot->remote.profile;
        }
        if (is_asked(table, seat, endpoint)) {
            questions[count++] = (Question){bot, endpoint, table->game, seat, &table->details, {0}};
        }
    }
    bots_ask(questions, count);
    for (const Question *asked = questions; asked < questions + count; asked++) {
        if (endpoint == ENDPOINT_MOVE) {
            runner_give(table->runner, asked->seat, asked->answer.move);
        }
        note_answer(&table->outcome.seats[asked->seat], &asked->answer, table->outcome.turns);
    }
}

static void step_table(Table *table) {
    if (table->spectator) {
        table->outcome.abandoned = !table->spectator(table->runner);
    } else {
        runner_step(table->runner);
    }
}

static void play_turn(Table *table) {
    const OuroGame *game = table->game;
    GameResult *outcome = &table->outcome;
    ask_all(table, ENDPOINT_MOVE);
    if (is_forfeited(table)) {
        return;
    }
    for (int seat = 0; seat < outcome->seat_count; seat++) {
        if (has_forfeited(table, seat)) {
            // Melee goes on after a forfeit, so that snake is taken off by a reversal.
            runner_give(table->runner, seat, ouro_opposite(game->snakes[seat].heading));
        }
    }
    uint32_t first_step = game->steps;
    step_table(table);
    outcome->turns += game->steps > first_step;
    // Only the apple's turn has further steps, in which a bot's apple stands still.
    while (game->steps - first_step < protocol_turn_steps(game) && !is_over(game) &&
           !outcome->abandoned) {
        if (table->seats[0]->kind != BOT_HUMAN) {
            runner_give(table->runner, 0, OURO_NO_INPUT);
        }
        step_table(table);
    }
}

// The lower, the better.
static int rank_of(const Table *table, int seat) {
    return has_forfeited(table, seat) ? OURO_SEAT_LIMIT + 1 : ouro_seat_place(table->game, seat);
}

static Result result_of(const Table *table, int seat, int ahead, int level) {
    const OuroGame *game = table->game;
    if (has_forfeited(table, seat)) {
        return RESULT_LOSS;
    }
    if (!is_over(game) && !is_forfeited(table)) {
        return ouro_seat_is_out(game, seat) ? RESULT_LOSS : RESULT_UNFINISHED;
    }
    if (table->outcome.seat_count > 1) {
        return ahead > 0 ? RESULT_LOSS : level > 0 ? RESULT_DRAW : RESULT_WIN;
    }
    return game->status == OURO_DRAW  ? RESULT_DRAW
           : game->status == OURO_WON ? RESULT_WIN
                                      : RESULT_LOSS;
}

static int score_of(const OuroGame *game, int seat) {
    if (ouro_rules_have(&game->rules, OURO_TRAIT_KNOCKOUTS)) {
        return game->lists.fighters[seat].points;
    }
    return ouro_rules_seats(&game->rules) > 1 ? game->snakes[seat].length - OURO_START_LENGTH
                                              : (int)game->score;
}

static void judge_seat(Table *table, int seat) {
    const OuroGame *game = table->game;
    int ahead = 0;
    int level = 0;
    for (int other = 0; other < table->outcome.seat_count; other++) {
        ahead += rank_of(table, other) < rank_of(table, seat);
        level += rank_of(table, other) == rank_of(table, seat) && other != seat;
    }
    SeatResult *seat_result = &table->outcome.seats[seat];
    seat_result->result = result_of(table, seat, ahead, level);
    seat_result->place = ahead + 1;
    seat_result->score = score_of(game, seat);
    seat_result->turns =
        ouro_seat_is_out(game, seat) ? game->lists.fighters[seat].out_step : table->outcome.turns;
    if (has_forfeited(table, seat)) {
        seat_result->cause = seat_result->forfeit.fault.reason;
        seat_result->turns = seat_result->forfeit.turn;
    } else if (seat_result->result == RESULT_UNFINISHED) {
        seat_result->cause = "step_limit";
    } else if (game->snakes[seat].ending) {
        seat_result->cause = ouro_ending_name(game->snakes[seat].ending);
    }
}

GameResult table_play(const GameSettings *settings, int round, Bot *const *seats, Runner *runner,
                      Spectator *spectator) {
    Table table = {settings, seats, runner, &runner->game, .spectator = spectator};
    lay_game(settings, round, runner);
    table.outcome.seed = runner->replay.setup.seed;
    table.outcome.seat_count = ouro_rules_seats(&settings->setup.rules);
    for (int seat = 0; seat < table.outcome.seat_count; seat++) {
        SeatSource source = seats[seat]->kind == BOT_HUMAN ? SEAT_PERSON : SEAT_COMPUTER;
        runner->seats[seat] = (Seat){source, .name = seats[seat]->name};
    }
    game_details_begin(&table.details);

    ask_all(&table, ENDPOINT_START);
    while (!has_ended(&table) && !table.outcome.abandoned) {
        play_turn(&table);
    }
    // A person who is out need not sit through the rest for the game to count.
    table.outcome.finished =
        has_ended(&table) || (seats[0]->kind == BOT_HUMAN && ouro_seat_is_out(table.game, 0));
    ask_all(&table, ENDPOINT_END);
    for (int seat = 0; seat < table.outcome.seat_count; seat++) {
        judge_seat(&table, seat);
    }
    return table.outcome;
}
