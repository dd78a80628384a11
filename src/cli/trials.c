// Lets the autopilot play many seeded games at once, and times it.
#include "cli/trials.h"

#include "arena/stall.h"
#include "os/clock.h"
#include "os/fail.h"
#include "os/progress_bar.h"
#include "os/threads.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    GAME_PARTS = 100, // progress moves within a game too, as one on a large board takes a while
};

typedef struct {
    const TrialPlan *plan;
    Trial *trials;
    atomic_int next_game;
    pthread_mutex_t lock; // for what follows
    ProgressBar bar;
    int parts_done;
} TrialQueue;

static void add_progress(TrialQueue *queue, int parts) {
    if (parts > 0) {
        pthread_mutex_lock(&queue->lock);
        queue->parts_done += parts;
        progress_bar_show(&queue->bar, queue->parts_done, "");
        pthread_mutex_unlock(&queue->lock);
    }
}

static Trial play(TrialQueue *queue, int index, OuroPilot *pilot) {
    OuroSetup setup = queue->plan->setup;
    setup.seed += (uint64_t)index;
    OuroGame game;
    ouro_game_start(&game, &setup);
    OuroReplay *replay = index == 0 ? queue->plan->replay : NULL;
    if (replay) {
        ouro_replay_begin(replay, &setup);
        replay->assisted = true;
    }
    ouro_pilot_reset(pilot, queue->plan->strategy);

    Trial trial = {0};
    uint32_t foods = (uint32_t)game.free_cells + game.food_cells;
    int parts = 0;
    StallWatch stall = {0};
    for (double clock = clock_cpu_seconds();
         game.status == OURO_PLAYING && !game_has_stalled(&stall, &game);) {
        OuroDirection inputs[OURO_SEAT_LIMIT] = {ouro_pilot_move(pilot, &game), OURO_NO_INPUT};
        unsigned events =
            replay ? ouro_replay_record(replay, &game, inputs) : ouro_game_step(&game, inputs);
        double seconds = clock_cpu_seconds() - clock;
        clock += seconds;
        trial.seconds += seconds;
        trial.slowest_move_seconds = fmax(trial.slowest_move_seconds, seconds);
        if (events & OURO_EVENT_ATE) {
            // A ring scores without growing, so the score may pass the foods that fit.
            int reached = (int)fmin(GAME_PARTS, game.score * GAME_PARTS / (double)foods);
            add_progress(queue, reached - parts);
            parts = reached;
        }
    }
    add_progress(queue, GAME_PARTS - parts);
    trial.won = game.status == OURO_WON;
    trial.steps = game.steps;
    trial.score = game.score;
    return trial;
}

static void *work(void *shared) {
    TrialQueue *queue = shared;
    OuroPilot *pilot = allocate(1, ouro_pilot_size());
    for (int index = queue->next_game++; index < queue->plan->games; index = queue->next_game++) {
        queue->trials[index] = play(queue, index, pilot);
    }
    free(pilot);
    return NULL;
}

void trials_run(const TrialPlan *plan, Trial *trials) {
    TrialQueue queue = {.plan = plan,
                        .trials = trials,
                        .lock = PTHREAD_MUTEX_INITIALIZER,
                        .bar = progress_bar_start(plan->games * GAME_PARTS, 0)};
    threads_run(plan->jobs < plan->games ? plan->jobs : plan->games, work, &queue);
    progress_bar_erase();
}
