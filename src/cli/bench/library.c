// The library's workloads, through its public API alone.
#include "cli/bench/workload.h"
#include "os/fail.h"
#include "ouro/board.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum {
    AREA = BENCH_SIDE * BENCH_SIDE,
    LINE = BENCH_SIDE + 1, // of a text board
};

typedef struct {
    float rewards[BENCH_GAMES];
    bool terminated[BENCH_GAMES];
    bool truncated[BENCH_GAMES];
    uint8_t sights[BENCH_GAMES * AREA];
    OuroEpisode copy;
    int circle_place; // of the circling snakes' heads, as y * BENCH_SIDE + x
    alignas(OURO_BATCH_ALIGNMENT) char batch[];
} Library;

static size_t copy_and_step(Library *library, size_t first, size_t count, const uint8_t *moves) {
    for (size_t i = first; i < first + count; i++) {
        ouro_batch_save((OuroBatch *)library->batch, i, &library->copy);
        ouro_game_step(&library->copy.game, &(OuroDirection){moves[i]});
    }
    return count;
}

static size_t run(void *state, BenchTask task, size_t first, size_t count, const uint8_t *moves) {
    Library *library = state;
    if (task == TASK_COPY) {
        return copy_and_step(library, first, count, moves);
    }
    OuroBatchOutput output = {
        .rewards = library->rewards,
        .terminated = library->terminated,
        .truncated = library->truncated,
        .windows = task == TASK_WINDOW ? library->sights : NULL,
        .boards = task == TASK_BOARD ? library->sights : NULL,
    };
    // Every episode that ends will spend one step on starting again.
    return count - ouro_batch_step((OuroBatch *)library->batch, first, count, moves, &output);
}

static OuroBatchConfig classic(int side) {
    OuroBatchConfig config = {.setup.rules = ouro_default_rules(OURO_MODE_CLASSIC)};
    config.setup.rules.width = config.setup.rules.height = (uint8_t)side;
    return config;
}

Workload library_workload(int side) {
    OuroBatchConfig config = classic(side);
    size_t size = sizeof(Library) + ouro_batch_size(&config, BENCH_GAMES);
    Library *library = require_memory(aligned_alloc(alignof(Library), size));
    ouro_batch_start((OuroBatch *)library->batch, &config, BENCH_GAMES);
    return (Workload){library, run};
}

// The way on from a place, along a circuit of the whole board: down in rows, and up column 0.
static OuroDirection circuit(int place) {
    int x = place % BENCH_SIDE;
    int y = place / BENCH_SIDE;
    if (x == 0) {
        return y == 0 ? OURO_RIGHT : OURO_UP;
    }
    if (y % 2 == 0) {
        return x == BENCH_SIDE - 1 ? OURO_DOWN : OURO_RIGHT;
    }
    return x == 1 && y < BENCH_SIDE - 1 ? OURO_DOWN : OURO_LEFT;
}

static int next_place(int place) {
    return place + ouro_dy(circuit(place)) * BENCH_SIDE + ouro_dx(circuit(place));
}

static size_t run_circling(void *state, BenchTask task, size_t first, size_t count,
                           const uint8_t *unused) {
    (void)unused;
    Library *library = state;
    uint8_t moves[BENCH_GAMES];
    memset(moves, circuit(library->circle_place), sizeof moves);
    library->circle_place = next_place(library->circle_place);
    if (run(state, task, first, count, moves) != count) {
        fail_with("a circling snake crashed, so the figure would be wrong");
    }
    return count;
}

Workload circling_workload(int length) {
    char text[BENCH_SIDE * LINE];
    for (size_t i = 0; i < sizeof text; i++) {
        text[i] = i % LINE == BENCH_SIDE ? '\n' : '.';
    }
    int place = 0;
    for (int segment = 1; segment < length; segment++, place = next_place(place)) {
        text[place + place / BENCH_SIDE] = "^>v<"[circuit(place)];
    }
    text[place + place / BENCH_SIDE] = '@';

    Library *library = library_workload(BENCH_SIDE).state;
    library->circle_place = place;
    OuroBatch *batch = (OuroBatch *)library->batch;
    OuroSetup setup = classic(BENCH_SIDE).setup;
    ouro_batch_save(batch, 0, &library->copy);
    ouro_board_read(&library->copy.game, &setup, text, sizeof text, &(OuroPlace){0});
    for (size_t i = 0; i < BENCH_GAMES; i++) {
        ouro_batch_restore(batch, i, &library->copy);
    }
    return (Workload){library, run_circling};
}
