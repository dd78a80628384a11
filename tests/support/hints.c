// What a front end does to find a puzzle's hint.
#include "support/hints.h"

#include "levels/solver.h"
#include "support/test.h"

OuroDirection hint_for(const OuroGame *puzzle) {
    static uint64_t memory[SOLVER_LEAST_BYTES / sizeof(uint64_t)];
    static Solution solution;
    solver_solve(puzzle, memory, sizeof memory, &solution);
    assert_int_not_equal(solution.verdict, SOLVER_GAVE_UP);
    return solution.verdict == SOLVER_SOLVED ? (OuroDirection)solution.moves[0] : OURO_NO_INPUT;
}
