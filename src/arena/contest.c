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
    Entrant *seats[OURO_MAX_SEATS];
    Fault faults[OURO_MAX_SEATS];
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
    return progress_has_stalled(&table->progress, game);
}

static void show(Table *table) {
    const Contest *contest = table->contest;
    table->abandoned = contest->spectator && !contest->spectator(&table->game, table->seats);
}

static bool has_fault(const Table *table) {
    return table->faults[0].reason || table->faults[1].reason;
}

static void play_turn(Table *table) {
    OuroGame *game = &table->game;
    OuroDirection inputs[OURO_MAX_SEATS] = {OURO_NO_INPUT, OURO_NO_INPUT};
    for (int seat = 0; seat < table->seat_count; seat++) {
        table->faults[seat] = entrant_move(table->seats[seat], game, seat, &inputs[seat]);
    }
    if (has_fault(table)) {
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

static Result result_of(const Table *table, int seat) {
    const OuroGame *game = &table->game;
    if (has_fault(table)) {
        return table->faults[seat].reason ? RESULT_LOSS : RESULT_WIN;
    }
    if (!is_over(game)) {
        return RESULT_UNFINISHED;
    }
    if (game->status == OURO_DRAW || game->match.between_rounds) {
        return RESULT_DRAW;
    }
    return (game->status == OURO_WON) == (seat == 0) ? RESULT_WIN : RESULT_LOSS;
}

static void add_to_tally(Tally *tally, const Table *table, int seat, Forfeit place) {
    const OuroGame *game = &table->game;
    tally->results[result_of(table, seat)]++;
    samples_add(&tally->turns, table->turn);
    samples_add(&tally->scores, table->seat_count > 1
                                    ? game->snakes[seat].length - OURO_START_LENGTH
                                    : (int)game->score);
    if (table->faults[seat].reason) {
        place.fault = table->faults[seat];
        tally->forfeits[tally->forfeit_count++] = place;
    }
}

// Plays game `index` with bot `first` in seat 0. False if the spectator left before its end.
static bool play_game(Contest *contest, int index, int first) {
    Table table = {.contest = contest};
    OuroSetup setup = contest->setup;
    table.seat_count = ouro_mode_info(setup.rules.mode)->seats;
    setup.seed += (uint64_t)(index / table.seat_count); // a duel is played from both sides
    if (table.seat_count > 1) {
        setup.rules.rounds = 1;
    }
    ouro_game_start(&table.game, &setup);
    if (table.seat_count > 1) {
        play_opening(&table.game, &setup, contest->opening);
    }
    for (int seat = 0; seat < table.seat_count; seat++) {
        table.seats[seat] = &contest->bots[first ^ seat];
    }

    show(&table);
    while (!is_over(&table.game) && !has_fault(&table) && !at_step_limit(&table)) {
        if (table.abandoned) {
            return false;
        }
        play_turn(&table);
    }
    for (int seat = 0; seat < table.seat_count; seat++) {
        Forfeit place = {.game = index + 1, .seed = setup.seed, .turn = table.turn};
        add_to_tally(&contest->tallies[first ^ seat], &table, seat, place);
    }
    return !table.abandoned;
}

void contest_run(Contest *contest) {
    for (int bot = 0; bot < contest->bot_count; bot++) {
        contest->tallies[bot].forfeits = allocate((size_t)contest->games, sizeof(Forfeit));
    }
    bool duel = ouro_mode_info(contest->setup.rules.mode)->seats > 1;
    bool going = true;
    for (int index = 0; going && index < contest->games; index++) {
        going = play_game(contest, index, duel ? index % 2 : 0);
        if (going && !duel && contest->bot_count > 1) {
            going = play_game(contest, index, 1);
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
