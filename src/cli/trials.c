// Lets the autopilot play many seeded games at once, and times it.
#include "cli/trials.h"

#include "arena/progress.h"
#include "os/clock.h"
#include "os/fail.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 30,
    PERCENT = 100,
    GAME_PARTS = 100, // progress moves within a game too, as one on a large board takes a while
};

typedef struct {
    const TrialPlan *plan;
    Trial *trials;
    bool shows_progress;
    atomic_int next_game;
    atomic_long parts_done;
} Run;

static void add_progress(Run *run, int parts) {
    long total = (long)run->plan->games * GAME_PARTS;
    long before = atomic_fetch_add(&run->parts_done, parts);
    int percent = (int)((before + parts) * PERCENT / total);
    if (run->shows_progress && percent > before * PERCENT / total) {
        char bar[BAR_WIDTH + 1] = {0};
        memset(bar, '#', (size_t)percent * BAR_WIDTH / PERCENT);
        fprintf(stderr, "\r[%-*s] %3d%%", BAR_WIDTH, bar, percent);
    }
}

static Trial play(Run *run, int index, OuroPilot *pilot) {
    OuroSetup setup = run->plan->setup;
    setup.seed += (uint64_t)index;
    OuroGame game;
    ouro_game_start(&game, &setup);
    OuroReplay *replay = index == 0 ? run->plan->replay : NULL;
    if (replay) {
        ouro_replay_begin(replay, &setup);
        replay->assisted = true;
    }
    ouro_pilot_reset(pilot, run->plan->strategy);

    Trial trial = {0};
    uint32_t foods = (uint32_t)game.free_cells + game.food_cells;
    int parts = 0;
    Progress progress = {0};
    for (double clock = clock_cpu_seconds();
         game.status == OURO_PLAYING && !progress_has_stalled(&progress, &game);) {
        OuroDirection inputs[OURO_MAX_SEATS] = {ouro_pilot_move(pilot, &game), OURO_NO_INPUT};
        unsigned events =
            replay ? ouro_replay_record(replay, &game, inputs) : ouro_game_step(&game, inputs);
        double seconds = clock_cpu_seconds() - clock;
        clock += seconds;
        trial.seconds += seconds;
        trial.slowest_move_seconds = fmax(trial.slowest_move_seconds, seconds);
        if (events & OURO_EVENT_ATE) {
            int reached = (int)(game.score * GAME_PARTS / foods);
            reached = reached < GAME_PARTS ? reached : GAME_PARTS; // a ring scores without growing
            add_progress(run, reached - parts);
            parts = reached;
        }
    }
    add_progress(run, GAME_PARTS - parts);
    trial.won = game.status == OURO_WON;
    trial.steps = game.steps;
    trial.score = game.score;
    return trial;
}

static void *work(void *shared) {
    Run *run = shared;
    OuroPilot *pilot = allocate(1, ouro_pilot_size());
    for (int index = run->next_game++; index < run->plan->games; index = run->next_game++) {
        run->trials[index] = play(run, index, pilot);
    }
    free(pilot);
    return NULL;
}

void trials_run(const TrialPlan *plan, Trial *trials) {
    Run run = {.plan = plan, .trials = trials, .shows_progress = isatty(STDERR_FILENO)};
    // This thread works too, so all the games get played even if no other can be started.
    int wanted = (plan->jobs < plan->games ? plan->jobs : plan->games) - 1;
    pthread_t *threads = allocate((size_t)plan->jobs, sizeof *threads);
    int started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, work, &run) == 0) {
        started++;
    }
    work(&run);
    for (int i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
    free(threads);
    if (run.shows_progress) {
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + (int)strlen("[] 100%"), "");
    }
}
