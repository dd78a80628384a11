// A simulated person: the pilot's short look ahead, behind a person's eyes and hands.
#ifndef TOOLS_MARKS_PLAYER_H
#define TOOLS_MARKS_PLAYER_H

#include "ouro/game.h"

typedef struct {
    const char *name;
    int reaction_ms;    // from a change on the board to the first key that answers it, on average
    int timing_ms;      // the standard deviation of a key press from the middle of its step
    int wander_percent; // of turns toward a goal that it puts off, where that is safe
} Skill;

// Plays until the game ends, its time reaches `most_ms`, or it has taken too many steps to count.
void player_play(const Skill *skill, OuroGame *game, uint32_t most_ms, uint64_t *random);

#endif
