// What comes of asking a bot something.
#ifndef ARENA_ANSWER_H
#define ARENA_ANSWER_H

#include "ouro/game.h"

enum {
    FAULT_DETAIL_SIZE = 100,
};

typedef struct {
    const char *reason; // "timeout", "crash", "flood" or "nonsense"; NULL for no fault
    char detail[FAULT_DETAIL_SIZE];
} Fault;

typedef struct {
    OuroDirection move;
    Fault fault;
    bool forfeits; // otherwise `move` stands in for an answer with a fault
    double ms;     // the time that it took, or NAN if that would say nothing of the bot's thinking
} Answer;

// The detail may quote a bot, so whatever in it could steer a terminal becomes a question mark.
__attribute__((format(printf, 2, 3))) Fault fault_of(const char *reason, const char *format, ...);

#endif
