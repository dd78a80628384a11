// Shares the processors among the champion's moves that a server has been asked for.
//
// If they all thought at once, the system would choose who runs, and some would learn too late that
// their time was up. So only one thinks on each processor. The rest wait, the most urgent first,
// and whoever thinks leaves them an equal share of the time.
#ifndef ARENA_BATTLESNAKE_THINK_QUEUE_H
#define ARENA_BATTLESNAKE_THINK_QUEUE_H

#include "arena/builtin.h"

#include <pthread.h>
#include <sys/queue.h>

typedef struct ThinkTurn ThinkTurn;

typedef struct {
    ThinkingLimits limits;
    int processors;
    pthread_mutex_t lock; // of all that follows
    pthread_cond_t changed;
    int thinking;
    int waiting_count;
    bool stopped;
    LIST_HEAD(, ThinkTurn) waiting;
} ThinkQueue;

void think_queue_open(ThinkQueue *queue, ThinkingLimits limits);

// Returns by `deadline`, a time of clock_monotonic_seconds(). Any thread may call it.
OuroDirection think_queue_move(ThinkQueue *queue, const OuroGame *game, int seat, bool snail_mode,
                               double deadline);

// From now on, every move is answered at once.
void think_queue_stop(ThinkQueue *queue);

#endif
