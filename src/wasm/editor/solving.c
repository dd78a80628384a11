// The solver, which the page runs in a worker: web/solver/main.js. A worker solves once and ends,
// which is how the memory is given back.
#include "levels/solver.h"
#include "wasm/editor/module.h"

enum {
    PAGE_BYTES = 64 * 1024
};

static OuroGame game;

// A phone may refuse so much memory, and then gives up sooner.
static const char *answer_solution(OuroError error, size_t bytes) {
    static Solution solution = {.verdict = SOLVER_GAVE_UP};
    for (; !error && bytes >= SOLVER_LEAST_BYTES; bytes /= 2) {
        size_t first_page = __builtin_wasm_memory_grow(0, bytes / PAGE_BYTES);
        if (first_page != SIZE_MAX) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): an address in WebAssembly is a number
            solver_solve(&game, (void *)(first_page * PAGE_BYTES), bytes, &solution);
            break;
        }
    }
    Text *json = begin_json('{');
    json_text(json, "verdict", solver_verdict_name(solution.verdict));
    json_number(json, "steps", solution.steps);
    json_number(json, "move",
                solution.verdict == SOLVER_SOLVED ? solution.moves[0] : OURO_NO_INPUT);
    return end_json(json);
}

// Takes a level's text.
EXPORT(const char *, solve_level, size_t length) {
    OuroError error = ouro_game_start(&game, &level_in_inbox(length)->setup);
    return answer_solution(error, SOLVER_USUAL_BYTES);
}

// Takes the link to a replay, and solves from its end.
EXPORT(const char *, solve_replay, size_t length, bool shipped) {
    static ReplayBuffer buffer;
    OuroError error = replay_file_read(&buffer, inbox(length));
    if (!error) {
        error = ouro_replay_verify(&buffer.replay, &game);
    }
    return answer_solution(error, shipped ? SOLVER_HINT_BYTES : SOLVER_USUAL_BYTES);
}
