// One game as it is played or watched: its clock, its players, its pauses and its recording.
#ifndef PLAY_GAME_PLAY_H
#define PLAY_GAME_PLAY_H

#include "ouro/coach.h"
#include "pilot/state.h"
#include "play/game/genre.h"
#include "play/game/ghost.h"
#include "play/game/splits.h"
#include "play/game/trace.h"

typedef enum {
    PLAY_READY,
    PLAY_PLAYING, // countdowns included
    PLAY_PAUSED,
    PLAY_OVER,
} PlayState;

// Where a seat's moves come from.
typedef enum {
    SEAT_PERSON,
    SEAT_COMPUTER, // the autopilot, or an opponent
} SeatSource;

typedef struct {
    SeatSource source;
    OuroLevel level;
    OuroDirection (*program)(const OuroGame *game, int seat); // plays for the computer, unless NULL
    Steering steering;
} Seat;

// More event bits, above the engine's.
enum {
    PLAY_EVENT_COUNTED = 1 << 8, // a countdown reached its next number
    PLAY_EVENT_SPLIT = 1 << 9,   // a split was reached
};

enum {
    PLAY_NORMAL_SPEED = 100,  // percent
    PLAY_HURRIED_SPEED = 600, // of a round that every person is out of
    PLAY_NO_HINT = -1,
    PLAY_COUNTS = 3, // of a countdown
    PLAY_COUNT_MS = 500,
    PLAY_AFTERMATH_MS = 700, // how long the end of a game is animated
};

// Large: keep it in static memory.
typedef struct {
    PlayState state;
    OuroGame game;
    Trace trace;
    Seat seats[OURO_SEAT_LIMIT];
    int idle_draws; // rounds drawn since a key was last pressed

    bool clock_running; // `clock_ms` is a reading to measure from
    double clock_ms;
    double owed_ms; // game time that has passed since the latest step
    double countdown_ms;
    double aftermath_ms; // real time since the game ended
    int speed;           // in percent; applies while no person steers

    Splits splits;
    Splits rival_splits; // the ghost's, or the best game's

    int hint; // a puzzle's next key, OURO_NO_INPUT if no key leads to a win, or PLAY_NO_HINT
    bool coached;
    OuroAdvice advice;
    OuroStrategy strategy;

    bool watching; // the inputs come from `replay`
    OuroReplayCursor cursor;
    int32_t way_out_step; // the watched game's last step that had a way out, or -1

    OuroReplay replay; // this game so far, or all of the one being watched
    Ghost ghost;
    OuroPilot pilot;
} Play;

// Lays out a new game, ready, with a person in every seat. `setup` must be sound.
void play_start(Play *play, const OuroSetup *setup);

// Gives the players the position after `steps` steps of a sound replay, paused.
void play_take_over(Play *play, const OuroReplay *replay, uint32_t steps);

// Shows a position of `play->replay`, paused, to be watched from there.
void play_watch_from(Play *play, const OuroGame *game, OuroReplayCursor cursor);

// A direction starts a ready game and resumes a paused one. It never leaves a finished one.
void play_press(Play *play, int seat, OuroDirection way);

void play_pause(Play *play);

// Starts or resumes, after a countdown if a person steers.
void play_resume(Play *play);

void play_set_source(Play *play, int seat, SeatSource source);
void play_set_strategy(Play *play, OuroStrategy strategy);
void play_set_coach(Play *play, bool coached);

// Plays the steps that are due at `now_ms`, read from any steady clock, and returns their events.
unsigned play_advance(Play *play, double now_ms);

// Plays one step at once, whatever the time.
unsigned play_step(Play *play);

// How long until play_advance() has something to do, or -1 if nothing happens without an input.
double play_wait_ms(const Play *play);

// Whether the picture changes from frame to frame. When it does not, stop drawing.
bool play_is_animating(const Play *play);

// The number that a countdown shows, or 0.
int play_countdown(const Play *play);

bool play_is_steered(const Play *play); // by a person

unsigned play_people(const Play *play); // a bit for each seat that a person steers

bool play_is_left_to_computers(const Play *play); // every person is out of this round

bool play_shows_split(const Play *play, int split);

bool play_is_coached(const Play *play); // so `advice` is about the present position

bool play_is_helped(const Play *play); // so its next step makes the game an assisted one

const OuroModeInfo *play_mode(const Play *play);
const Genre *play_genre(const Play *play);

// "ready", "playing", "paused" or "over".
const char *play_state_name(PlayState state);

#endif
