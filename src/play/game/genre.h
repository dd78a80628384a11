// A genre is one of the few ways in which modes are played: as a snake, as the apple, as a duel, as
// a Melee or as a puzzle. Steering, the clock and the HUD ask the genre and not the mode, so a new
// mode that plays like an old one changes nothing there.
#ifndef PLAY_GAME_GENRE_H
#define PLAY_GAME_GENRE_H

#include "ouro/replay.h"
#include "play/game/steering.h"

typedef enum {
    GENRE_SNAKE,
    GENRE_APPLE,
    GENRE_DUEL,
    GENRE_MELEE,
    GENRE_PUZZLE,
    GENRE_COUNT
} GenreId;

typedef struct {
    GenreId id;
    bool turns;     // keys turn a body that keeps moving, so two buttons can steer it
    bool has_coach; // the coach can advise it; it also has a last way out, and the autopilot's plan
    bool has_rival; // it has several seats, so there is no ghost and a countdown is for all
    bool waits;     // it moves on a key and not on the clock, and there is no computer
    void (*press)(Steering *steering, const OuroGame *game, int seat, OuroDirection way);
} Genre;

const Genre *genre_of(const OuroRules *rules);

// The same, unless the maze makes it a puzzle.
const Genre *genre_of_setup(const OuroSetup *setup);

// Whether its game can be raced. A given start cannot be laid out from a seed.
static inline bool replay_has_ghost(const OuroReplay *replay) {
    const Genre *genre = genre_of_setup(&replay->setup);
    return !genre->has_rival && !genre->waits && !replay->given;
}

#endif
