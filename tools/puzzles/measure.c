// How hard a puzzle is, by a measure that has not been compared with people's play.
//
// It follows a shortest solution and adds up the other moves that do not crash at once: 1 for each
// that costs time, and for each that loses, log2 of the positions that the solver needs to see so.
// A puzzle is too easy if always taking a shortest way to the nearest food wins it.
#include "measure.h"

#include "levels/bound.h"

#include <math.h>

enum {
    MEMORY_BYTES = 4 << 20, // a puzzle that needs more is too large to be a good one
    EFFORT_TO_BEGIN = 50,
};

static uint64_t effort;

uint64_t measure_effort(void) {
    return effort;
}

void measure_solve(const OuroGame *game, Solution *solution) {
    static max_align_t memory[MEMORY_BYTES / sizeof(max_align_t)];
    solver_solve_within(game, memory, sizeof memory, UINT32_MAX, solution);
    effort += EFFORT_TO_BEGIN + solution->positions;
}

static bool after_move(const OuroGame *game, OuroDirection move, OuroGame *next) {
    ouro_game_copy(next, game);
    ouro_game_step(next, &move);
    return puzzle_is_move(game, move) && next->status != OURO_DEAD;
}

// Tries every way of so many moves to a meal.
static bool greed_wins_within(const OuroGame *game, Bound *bound, uint32_t moves) {
    effort++;
    if (moves == 0 || bound_of(bound, game) > moves) {
        return false;
    }
    for (OuroDirection move = 0; move < OURO_DIRECTIONS; move++) {
        OuroGame next;
        if (after_move(game, move, &next) &&
            (next.score > game->score ? measure_greed_wins(&next)
                                      : greed_wins_within(&next, bound, moves - 1))) {
            return true;
        }
    }
    return false;
}

bool measure_greed_wins(const OuroGame *game) {
    static Bound bounds[OURO_MAX_PIECES + 1]; // one for each meal
    if (game->status == OURO_WON) {
        return true;
    }
    OuroGame hungry;
    Solution meal;
    ouro_game_copy(&hungry, game);
    hungry.rules.goal = (uint16_t)(game->score + 1);
    measure_solve(&hungry, &meal);
    bound_prepare(&bounds[game->lists.meals], &hungry, false);
    return meal.verdict == SOLVER_SOLVED &&
           greed_wins_within(game, &bounds[game->lists.meals], meal.steps);
}

double measure_difficulty(const OuroGame *game, const Solution *solution) {
    double difficulty = 0;
    OuroGame here;
    ouro_game_copy(&here, game);
    for (uint32_t step = 0; step < solution->steps; step++) {
        for (OuroDirection move = 0; move < OURO_DIRECTIONS; move++) {
            OuroGame next;
            Solution rest;
            if (move == solution->moves[step] || !after_move(&here, move, &next)) {
                continue;
            }
            measure_solve(&next, &rest);
            difficulty += rest.verdict == SOLVER_SOLVED ? step + 1 + rest.steps > solution->steps
                                                        : log2(1 + rest.positions);
        }
        ouro_game_step(&here, &(OuroDirection){solution->moves[step]});
    }
    return difficulty;
}
