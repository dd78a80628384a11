// The threads that work out computer players' moves, at a low priority.
//
// Only the rooms' own thread calls these functions. It passes a job's number through one pipe and
// gets it back through another, so it shares no lock with a thinker and can never wait for one.
#ifndef SERVER_ROOMS_THINKERS_H
#define SERVER_ROOMS_THINKERS_H

#include "room/match/computers.h"

#include <pthread.h>

enum {
    MOST_THINKERS = 16
};

typedef struct {
    bool busy;           // it is out, so a thinker owns the two fields below `owner`
    void *owner;         // whoever wants the answer
    double seconds;      // of processor time that it took
    MoveRequest request; //
} ThinkingJob;

typedef struct {
    int count;
    int requests[2]; // a pipe: the end to read, then the end to write
    int answers[2];  // likewise; poll the first to learn that a job is done
    pthread_t threads[MOST_THINKERS];
    ThinkingJob jobs[MOST_THINKERS];
} Thinkers;

// For thinkers that are all zeros.
bool thinkers_start(Thinkers *thinkers);

// Waits for the moves under way, of which each thread has at most one.
void thinkers_stop(Thinkers *thinkers);

// A job to fill in and begin, or NULL while every thinker is busy.
ThinkingJob *thinkers_idle_job(Thinkers *thinkers);
void thinkers_begin(Thinkers *thinkers, ThinkingJob *job);

// A job that has been answered, and is idle again; or NULL.
ThinkingJob *thinkers_collect(Thinkers *thinkers);

#endif
