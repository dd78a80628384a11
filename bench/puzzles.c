// The time and memory that the solver takes for the puzzles that ship, and to give up.
#include "levels/pack.h"
#include "levels/solver.h"
#include "os/clock.h"
#include "os/fail.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

// Two foods in dead ends, which the bound cannot see, and too much room to try everything.
static const char HOPELESS[] = "kind: puzzle\n#*######*#\n..........\n.>>@..*...\n.*......*.\n"
                               "....*.....\n.*.....*..\n...*.....*\n*....*....\n";

static Solution solution;

// As `ouro level solve` does it. Returns the milliseconds.
static double solve(Span text) {
    double start = clock_cpu_seconds();
    Level level;
    OuroGame game;
    level_read(&level, text, NULL);
    if (!level_is_puzzle(&level)) {
        return 0;
    }
    void *memory = allocate(1, SOLVER_USUAL_BYTES);
    ouro_game_start(&game, &level.setup);
    solver_solve(&game, memory, SOLVER_USUAL_BYTES, &solution);
    free(memory);
    return (clock_cpu_seconds() - start) * MS_PER_SECOND;
}

static void report(const char *what, double ms, uint32_t positions) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%s: %.0f ms, %u positions, %ld MiB resident\n", what, ms, positions,
           usage.ru_maxrss / 1024);
}

int main(void) {
    double slowest = 0;
    uint32_t most = 0;
    Span pack = shipped_pack();
    for (PackEntry entry; pack_next(&pack, &entry);) {
        double ms = solve(entry.text);
        if (ms > slowest) {
            slowest = ms;
        }
        if (solution.positions > most) {
            most = solution.positions;
        }
    }
    report("shipped puzzles, at most (target: 2000 ms, 256 MB)", slowest, most);
    double ms = solve(span_of(HOPELESS));
    report(solver_verdict_name(solution.verdict), ms, solution.positions);
    return EXIT_SUCCESS;
}
