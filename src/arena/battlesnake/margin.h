// How long a server may think about a move, and still be in time.
//
// The engine's clock also runs while a request and its answer travel. Each request says how long
// our last answer took in all. Less the time that we thought, that is the lag to leave room for.
#ifndef ARENA_BATTLESNAKE_MARGIN_H
#define ARENA_BATTLESNAKE_MARGIN_H

#include "positions/request.h"

enum {
    MARGIN_SNAKES = 256,
    MARGIN_MOST_MS = 5000, // the server drops a connection that is silent for long
};

// What is known of the way to the engine, for one snake of ours in one game.
typedef struct {
    uint64_t id;
    uint64_t last_use;
    int turn;          // of our last answer
    double thought_ms; // about that answer
    bool is_measured;
    double lag_ms; // the worst of the last few turns
} Margin;

// Start with zeros. A new snake takes the place of the one that has been silent for longest.
typedef struct {
    Margin snakes[MARGIN_SNAKES];
    uint64_t uses;
} Margins;

// The time to think about this request, from 0 to MARGIN_MOST_MS.
double margins_allow_ms(Margins *margins, const SnakeRequest *request);

// Notes how much of that time was used.
void margins_note(Margins *margins, const SnakeRequest *request, double thought_ms);

#endif
