// Counts the positions that a search visits, and tells it when to stop.
#ifndef PILOT_CHAMPION_BUDGET_H
#define PILOT_CHAMPION_BUDGET_H

#include "ouro/champion.h"
#include "pilot/champion/bitboard.h"

enum {
    // Reading a clock costs as much as a small board's position, so it is done only now and then.
    POSITIONS_BETWEEN_CLOCKS = 256 / BITBOARD_WORDS,
};

typedef struct {
    OuroThinking thinking;
    uint32_t used;
    uint32_t next_clock;
    bool is_spent; // from then on, a search's values mean nothing
} SearchBudget;

// Returns whether the search may go on.
static inline bool spend_position(SearchBudget *budget) {
    const OuroThinking *thinking = &budget->thinking;
    budget->used++;
    budget->is_spent |= thinking->positions > 0 && budget->used >= thinking->positions;
    if (thinking->is_late && budget->used >= budget->next_clock) {
        budget->next_clock = budget->used + POSITIONS_BETWEEN_CLOCKS;
        budget->is_spent |= thinking->is_late(thinking->context);
    }
    return !budget->is_spent;
}

#endif
