// Plays a contest's games, turn by turn.
#include "arena/contest.h"

#include "arena/apples.h"
#include "arena/progress.h"
#include "arena/protocol.h"
#include "engine/board/random.h"
#include "os/fail.h"
#include "ouro/board.h"

#include <stdlib.h>

enum {
    OPENING_TRIES = 20,
};

// One game and those who play it.
typedef struct {
    const Contest *contest;
    OuroGame game;
    int seat_count;
    Entrant *seats[OURO_SEAT_LIMIT];
    Fault faults[OURO_SEAT_LIMIT];
    uint32_t fault_turns[OURO_SEAT_LIMIT];
    uint32_t turn;
    Progress progress;
    bool abandoned; // by the spectator
} Table;

static bool is_over(const OuroGame *game) {
    return game->status != OURO_PLAYING || game->match.between_rounds;
}

// Deterministic bots would play one duel over and over, so each starts with a few random moves.
static void play_opening(OuroGame *game, const OuroSetup *setup, int moves) {
    uint64_t dice = ~setup->seed;
    for (int tries = 0; game->steps < (uint32_t)moves && tries < moves * OPENING_TRIES; tries++) {
        OuroDirection inputs[OURO_MAX_SEATS];
        for (int seat = 0; seat < OURO_MAX_SEATS; seat++) {
            inputs[seat] = (OuroDirection)ouro_random_below(&dice, OURO_DIRECTIONS);
        }
        OuroGame next = *game;
        ouro_game_step(&next, inputs);
        if (!is_over(&next)) {
            *game = next;
        }
    }
    // Starts afresh from that position, so that the bots' first turn is turn 0.
    char board[OURO_BOARD_TEXT_SIZE];
    size_t length = ouro_board_write(game, board);
    ouro_board_read(game, setup, board, length, NULL);
}

static bool at_step_limit(Table *table) {
    const OuroGame *game = &table->game;
    if (table->contest->max_turns > 0) {
        return table->turn >= table->contest->max_turns;
    }
    if (ouro_mode_info(game->rules.mode)->walks) {
        return game->elapsed_ms >= APPLE_RUN_LIMIT_MS;
    }
    // In Melee a snake that goes nowhere starves.
    return game->rules.mode != OURO_MODE_MELEE && progress_has_stalled(&table->progress, game);
}

static void show(Table *table) {
    const Contest *contest = table->contest;
    table->abandoned = contest->spectator && !contest->spectator(&table->game, table->seats);
}

static bool is_out(const OuroGame *game, int seat) {
    return game->snakes[seat].length == 0 && !game->rules.respawn;
}

// Whether forfeits have left nobody, or one bot with no rival.
static bool is_forfeited(const Table *table) {
    int forfeits = 0;
    int left = 0;
    for (int seat = 0; seat < table->seat_count; seat++) {
        forfeits += table->faults[seat].reason != NULL;
        left += !table->faults[seat].reason && !is_out(&table->game, seat);
    }
    return forfeits > 0 && left <= 1;
}

static OuroDirection input_of(Table *table, int seat) {
    const OuroSnake *snake = &table->game.snakes[seat];
    OuroDirection input = OURO_NO_INPUT;
    if (!table->faults[seat].reason && snake->length > 0) {
        table->faults[seat] = entrant_move(table->seats[seat], &table->game, seat, &input);
        table->fault_turns[seat] = table->turn;
    }
    // Melee goes on after a forfeit, so that snake is taken off by a reversal.
    return table->faults[seat].reason ? ouro_opposite(snake->heading) : input;
}

static void play_turn(Table *table) {
    OuroGame *game = &table->game;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < table->seat_count; seat++) {
        inputs[seat] = input_of(table, seat);
    }
    if (is_forfeited(table)) {
        return;
    }
    table->turn++;
    for (uint32_t i = 0; i < protocol_turn_steps(game) && !is_over(game) && !table->abandoned;
         i++) {
        ouro_game_step(game, inputs);
        inputs[0] = OURO_NO_INPUT; // only the apple's turn has further steps
        show(table);
    }
}

// Among those who have not forfeited.
static Result result_by_place(const Table *table, int seat) {
    int place = ouro_seat_place(&table->game, seat);
    Result result = RESULT_WIN;
    for (int other = 0; other < table->seat_count; other++) {
        int other_place = ouro_seat_place(&table->game, other);
        if (other != seat && !table->faults[other].reason && other_place <= place) {
            result = other_place < place || result == RESULT_LOSS ? RESULT_LOSS : RESULT_DRAW;
        }
    }
    return result;
}

static Result result_of(const Table *table, int seat) {
    const OuroGame *game = &table->game;
    if (table->faults[seat].reason) {
        return RESULT_LOSS;
    }
    if (!is_over(game) && !is_forfeited(table)) {
        return is_out(game, seat) ? RESULT_LOSS : RESULT_UNFINISHED;
    }
    if (table->seat_count > 1) {
        return result_by_place(table, seat);
    }
    return game->status == OURO_DRAW  ? RESULT_DRAW
           : game->status == OURO_WON ? RESULT_WIN
                                      : RESULT_LOSS;
}

static int score_of(const OuroGame *game, int seat) {
    if (game->rules.mode == OURO_MODE_MELEE) {
        return game->lists.fighters[seat].points;
    }
    return ouro_rules_seats(&game->rules) > 1 ? game->snakes[seat].length - OURO_START_LENGTH
                                              : (int)game->score;
}

static void add_to_tally(Tally *tally, const Table *table, int seat, Forfeit place) {
    tally->results[result_of(table, seat)]++;
    samples_add(&tally->turns, table->turn);
    samples_add(&tally->scores, score_of(&table->game, seat));
    if (table->faults[seat].reason) {
        place.fault = table->faults[seat];
        place.turn = table->fault_turns[seat];
        tally->forfeits[tally->forfeit_count++] = place;
    }
}

// Plays game `index` with bot `first` in seat 0, and the next bots in the next seats. False if the
// spectator left before its end.
static bool play_game(Contest *contest, int index, int first) {
    Table table = {.contest = contest};
    OuroSetup setup = contest->setup;
    table.seat_count = ouro_rules_seats(&setup.rules);
    setup.seed += (uint64_t)(index / table.seat_count);
    if (table.seat_count > 1) {
        setup.rules.rounds = 1;
    }
    ouro_game_start(&table.game, &setup);
    if (contest_has_openings(contest)) {
        play_opening(&table.game, &setup, contest->opening);
    }
    for (int seat = 0; seat < table.seat_count; seat++) {
        table.seats[seat] = &contest->bots[(first + seat) % contest->bot_count];
    }

    show(&table);
    while (!is_over(&table.game) && !is_forfeited(&table) && !at_step_limit(&table)) {
        if (table.abandoned) {
            return false;
        }
        play_turn(&table);
    }
    for (int seat = 0; seat < table.seat_count; seat++) {
        Forfeit place = {.game = index + 1, .seed = setup.seed};
        add_to_tally(&contest->tallies[(first + seat) % contest->bot_count], &table, seat, place);
    }
    return !table.abandoned;
}

bool contest_has_openings(const Contest *contest) {
    const OuroRules *rules = &contest->setup.rules;
    return ouro_rules_seats(rules) > 1 && rules->mode != OURO_MODE_MELEE;
}

void contest_run(Contest *contest) {
    for (int bot = 0; bot < contest->bot_count; bot++) {
        contest->tallies[bot].forfeits = allocate((size_t)contest->games, sizeof(Forfeit));
    }
    bool meet = ouro_rules_seats(&contest->setup.rules) > 1;
    bool going = true;
    for (int index = 0; going && index < contest->games; index++) {
        going = play_game(contest, index, meet ? index % contest->bot_count : 0);
        for (int bot = 1; going && !meet && bot < contest->bot_count; bot++) {
            going = play_game(contest, index, bot);
        }
    }
    for (int bot = 0; bot < contest->bot_count; bot++) {
        entrant_close(&contest->bots[bot]);
    }
}

void contest_free(Contest *contest) {
    for (int bot = 0; bot < contest->bot_count; bot++) {
        free(contest->tallies[bot].forfeits);
    }
}
