// The runner plays a match: it gathers an input from each seat, has the engine make the step, and
// records it. Every game goes through it, in the page, the terminal, a room, the arena or the lab.
//
// It does no input or output and reads no clock. A front end passes on keys with runner_press(),
// and either tells it the time with runner_advance(), which plays whatever steps are due, or calls
// runner_step() itself. This is the whole way of an arrow key in the page:
//
//     steer()            hears it                                   web/js/input/
//     press()            carries it into WebAssembly                src/wasm/controls.c
//     app_press()        finds that player's seat                   src/play/session/app.c
//     runner_press()     puts the turn in the seat's queue          runner.c, steering.c
//     runner_advance()   on a later frame, finds a step due         clock.c
//     runner_step()      takes the turn, with the others' inputs    runner.c
//     ouro_game_step()   moves the snake                            src/engine/game.c
#ifndef PLAY_GAME_RUNNER_H
#define PLAY_GAME_RUNNER_H

#include "play/game/genre.h"
#include "play/game/pace.h"
#include "play/game/seat.h"
#include "play/game/splits.h"
#include "play/game/trace.h"

typedef enum {
    PLAY_READY,
    PLAY_PLAYING, // countdowns included
    PLAY_PAUSED,
    PLAY_OVER,
} PlayState;

// More event bits, above the engine's.
enum {
    PLAY_EVENT_COUNTED = 1 << 8,  // a countdown reached its next number
    PLAY_EVENT_STEPPED = 1 << 12, // a step was played
};

enum {
    PLAY_NORMAL_SPEED = 100, // percent
    PLAY_AFTERMATH_MS = 700, // how long the end of a game is animated
};

// Large, so keep it in static or allocated memory. Most of it is room for the replay, of which a
// short match touches little.
typedef struct {
    PlayState state;
    Seat seats[OURO_SEAT_LIMIT];
    int idle_draws; // rounds drawn since a key was last pressed

    bool clock_running; // `clock_ms` is a reading to measure from
    double clock_ms;
    double owed_ms; // game time that has passed since the latest step
    double countdown_ms;
    double aftermath_ms; // real time since the game ended
    int speed;           // in percent; applies while no person steers

    bool watching; // the seats' inputs come from `replay`
    OuroReplayCursor cursor;

    Splits splits;
    OuroGame game;
    Trace trace;
    OuroReplay replay; // this game so far, or all of the one being watched
} Runner;

// ---- Beginning

// Lays out a new game, ready, with a person in every seat. Assign to `seats` to change that.
OuroError runner_start(Runner *runner, const OuroSetup *setup);

// The same from a position for which ouro_can_be_given() holds.
void runner_start_at(Runner *runner, uint64_t seed, const OuroGame *start);

// The same for the position after `steps` steps of a valid replay, paused.
void runner_take_over(Runner *runner, const OuroReplay *replay, uint32_t steps);

// Shows a position of `runner->replay`, paused, to be watched from there.
void runner_watch_from(Runner *runner, const OuroGame *game, OuroReplayCursor cursor);

// Shows a position of a match that another runner plays, as a room's server does. `own_seat` is
// the one that is steered from this screen, or OURO_NOBODY. The front end knows the seats' names.
void runner_follow(Runner *runner, const OuroGame *game, int own_seat);

// ---- Inputs

// A person's key. It starts a ready game and resumes a paused one, but never leaves a finished one.
void runner_press(Runner *runner, int seat, OuroDirection way);

// Gives a seat its input for the next step, so that the seat is not asked.
void runner_give(Runner *runner, int seat, OuroDirection input);

// Whether the next step needs an input from the seat, and has none so far.
bool runner_awaits(const Runner *runner, int seat);

// Plays one step at once, whatever the time, and returns its events. If a seat says "not yet" it
// returns 0, and keeps the other seats' inputs for the next call.
unsigned runner_step(Runner *runner);

// ---- Time

void runner_pause(Runner *runner);

// Starts or resumes, after a countdown if a person steers.
void runner_resume(Runner *runner);

// Begins a countdown, if anyone needs one.
void runner_count_down(Runner *runner);

// Plays the steps that are due at `now_ms`, read from any steady clock, and returns their events.
unsigned runner_advance(Runner *runner, double now_ms);

// How long until runner_advance() has something to do, or -1 if nothing happens without an input.
double runner_wait_ms(const Runner *runner);

// Whether the picture changes from frame to frame. When it does not, stop drawing.
bool runner_is_animating(const Runner *runner);

// The number that a countdown shows, or 0.
int runner_countdown(const Runner *runner);

// The speed that is a notch faster (`by` is 1) or slower (-1), or the same if there is none.
int runner_next_speed(const Runner *runner, int by);

// ---- Who plays what

unsigned runner_people(const Runner *runner); // a bit for each seat steered from this screen
bool runner_is_steered(const Runner *runner); // from this screen
bool runner_is_left_to_computers(const Runner *runner); // every person is out of this round

const OuroModeInfo *runner_mode(const Runner *runner);
const Genre *runner_genre(const Runner *runner);

// "ready", "playing", "paused" or "over".
const char *play_state_name(PlayState state);

#endif
