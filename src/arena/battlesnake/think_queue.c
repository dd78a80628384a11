// Each move waits and thinks on its caller's thread, and is in the list only while it waits.
#include "arena/battlesnake/think_queue.h"

#include "os/clock.h"
#include "os/threads.h"

#include <math.h>
#include <stdlib.h>

struct ThinkTurn {
    ThinkQueue *queue;
    double deadline;
    double began; // to think
    LIST_ENTRY(ThinkTurn) link;
};

void think_queue_open(ThinkQueue *queue, ThinkingLimits limits) {
    *queue = (ThinkQueue){.limits = limits, .processors = threads_usual_count()};
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->changed, NULL);
}

// These two need the lock. This one gives the first deadline of `turn` and of those that wait.
static double first_deadline(const ThinkTurn *turn) {
    double first = turn->deadline;
    const ThinkTurn *other = NULL;
    LIST_FOREACH(other, &turn->queue->waiting, link) {
        first = fmin(first, other->deadline);
    }
    return first;
}

static double share_of_time(const ThinkTurn *turn) {
    const ThinkQueue *queue = turn->queue;
    double seconds = (first_deadline(turn) - turn->began) /
                     (1 + ceil((double)queue->waiting_count / queue->processors));
    if (queue->limits.ms > 0) {
        seconds = fmin(seconds, (double)queue->limits.ms / MS_PER_SECOND);
    }
    return queue->stopped ? 0 : seconds;
}

static bool is_late(void *context) {
    ThinkTurn *turn = context;
    pthread_mutex_lock(&turn->queue->lock);
    double end = turn->began + share_of_time(turn);
    pthread_mutex_unlock(&turn->queue->lock);
    return clock_monotonic_seconds() >= end;
}

static void begin(ThinkTurn *turn) {
    ThinkQueue *queue = turn->queue;
    pthread_mutex_lock(&queue->lock);
    LIST_INSERT_HEAD(&queue->waiting, turn, link);
    queue->waiting_count++;
    while (queue->thinking == queue->processors || first_deadline(turn) < turn->deadline) {
        pthread_cond_wait(&queue->changed, &queue->lock);
    }
    LIST_REMOVE(turn, link);
    queue->waiting_count--;
    queue->thinking++;
    pthread_cond_broadcast(&queue->changed); // the next may have a processor too
    pthread_mutex_unlock(&queue->lock);
    turn->began = clock_monotonic_seconds();
}

static void end(ThinkQueue *queue) {
    pthread_mutex_lock(&queue->lock);
    queue->thinking--;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
}

// With no time or memory for a search, a look at the next step is still far better than none.
OuroDirection think_queue_move(ThinkQueue *queue, const OuroGame *game, int seat, bool snail_mode,
                               double deadline) {
    if (clock_monotonic_seconds() >= deadline) { // so it need not cut the others short
        return ouro_opponent_move(game, seat, OURO_DIFFICULTY_MEDIUM);
    }
    ThinkTurn turn = {.queue = queue, .deadline = deadline};
    begin(&turn);
    OuroChampion *champion = is_late(&turn) ? NULL : malloc(ouro_champion_size());
    OuroThinking thinking = {.positions = (uint32_t)queue->limits.positions,
                             .is_late = is_late,
                             .context = &turn,
                             .snail_mode = snail_mode};
    OuroDirection move = champion ? ouro_champion_think(champion, game, seat, thinking).move
                                  : ouro_opponent_move(game, seat, OURO_DIFFICULTY_MEDIUM);
    free(champion);
    end(queue);
    return move;
}

void think_queue_stop(ThinkQueue *queue) {
    pthread_mutex_lock(&queue->lock);
    queue->stopped = true;
    pthread_mutex_unlock(&queue->lock);
}
