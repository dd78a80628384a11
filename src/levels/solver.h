// Shortest solutions of puzzles.
//
// It is A* over whole positions, each made by the engine's own step, so it knows no rule and works
// with any twist. Only its lower bound (bound.h) knows some. Where that can claim nothing, the
// search is slower but still exact. No limit is a time, so a slow machine gives the same answer.
#ifndef LEVELS_SOLVER_H
#define LEVELS_SOLVER_H

#include "ouro/game.h"

enum {
    SOLVER_MAX_MOVES = 4096,
    SOLVER_LEAST_BYTES = 1 << 20,
    SOLVER_HINT_BYTES = 16 << 20,   // enough for any position of a puzzle that ships
    SOLVER_USUAL_BYTES = 192 << 20, // for a puzzle that a player has drawn
};

typedef enum {
    SOLVER_SOLVED,
    SOLVER_NO_SOLUTION, // every position that can be reached was tried
    SOLVER_GAVE_UP,     // the memory ran out, or a solution would be over SOLVER_MAX_MOVES
} SolverVerdict;

typedef struct {
    SolverVerdict verdict;
    uint32_t positions; // that it stored
    uint32_t steps;     // the minimum; if it gave up, no solution is shorter
    uint8_t
        moves[SOLVER_MAX_MOVES]; // an OuroDirection to give ouro_game_step(); the first is a hint
} Solution;

// Whether this key moves a puzzle's snake, for better or worse. A reversal does not.
bool puzzle_is_move(const OuroGame *game, OuroDirection input);

// Solves a puzzle from any position. `memory` is aligned as malloc() would, need not be cleared and
// has at least SOLVER_LEAST_BYTES. Its size is the only limit, so the answer never depends on time.
void solver_solve(const OuroGame *game, void *memory, size_t size, Solution *solution);

// The same, but it also gives up past so many positions. The daily puzzles are chosen by that
// count, so a change to the order of the search, or to its bound, would change them. This one
// therefore keeps the weaker bound for `flip` with which they were released.
void solver_solve_within(const OuroGame *game, void *memory, size_t size, uint32_t most_positions,
                         Solution *solution);

// "solved", "no_solution" or "gave_up".
const char *solver_verdict_name(SolverVerdict verdict);

#endif
