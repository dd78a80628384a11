// How one game went for each of its seats.
#ifndef ARENA_CONTEST_RESULT_H
#define ARENA_CONTEST_RESULT_H

#include "arena/answer.h"

#include <jansson.h>

typedef enum {
    RESULT_WIN,
    RESULT_DRAW,
    RESULT_UNFINISHED, // stopped at a step limit, or by a person who was out
    RESULT_LOSS,
    RESULT_COUNT
} Result;

// A fault, and when it came.
typedef struct {
    Fault fault;
    uint32_t turn;
} TurnFault;

typedef struct {
    int count;
    double total_ms;
    double slowest_ms;
} Timing;

typedef struct {
    Result result;
    int place; // from 1; those who forfeited share the last
    int score;
    uint32_t turns;    // that it lasted
    const char *cause; // a forfeit's reason, an ending's name, "step_limit", or NULL for a survivor
    TurnFault forfeit;
    int missed; // moves that were made for it
    TurnFault first_miss;
    Timing timing;
} SeatResult;

typedef struct {
    uint64_t seed;
    uint32_t turns;
    bool abandoned; // the spectator left,
    bool finished;  // and if that was before the end, the rest means nothing
    int seat_count;
    SeatResult seats[OURO_SEAT_LIMIT];
} GameResult;

void timing_add(Timing *timing, Timing more);

// As docs/reference/bot-lines.md lists it. `bots` says which bot had each seat.
json_t *game_result_json(const GameResult *game, int number, const int *bots);

// These two read that JSON, as a tournament's log has nothing else. The first takes one of "seats".
bool seat_has_won(const json_t *seat);

// How well a seat did, for comparing with others of that game or seed: the higher, the better.
double seat_merit(const json_t *game, int seat);

#endif
