// The few ways in which modes are played. Code above the engine asks the genre, so a new mode
// that plays like an old one changes nothing there.
#ifndef PLAY_GAME_GENRE_H
#define PLAY_GAME_GENRE_H

#include "play/game/steering.h"

typedef enum {
    GENRE_SNAKE,
    GENRE_APPLE,
    GENRE_MATCH,
    GENRE_MELEE,
    GENRE_PUZZLE,
    GENRE_COUNT
} GenreId;

typedef struct {
    GenreId id;
    bool turns;     // keys turn a body that keeps moving, so two buttons can steer it
    bool has_coach; // and with it a last way out, and the autopilot's plan
    bool has_rival; // in the next seats, so there is no ghost and a countdown is for all
    bool waits;     // it moves on a key and not on the clock, and there is no computer
    void (*press)(Steering *steering, const OuroGame *game, int seat, OuroDirection way);
} Genre;

const Genre *genre_of(const OuroRules *rules);

// The same, unless the maze makes it a puzzle.
const Genre *genre_of_setup(const OuroSetup *setup);

static inline bool genre_has_ghost(const Genre *genre) {
    return !genre->has_rival && !genre->waits;
}

#endif
