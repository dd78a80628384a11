// What an App is made of. For the files in this folder alone: front ends use app.h.
#ifndef PLAY_SESSION_STATE_H
#define PLAY_SESSION_STATE_H

#include "play/game/viewer.h"
#include "play/links/link.h"
#include "play/options/seating.h"
#include "play/records/identity.h"
#include "play/records/profile.h"
#include "play/session/source.h"

// A game, with all that is needed to record it.
typedef struct {
    GameIdentity identity;
    GameSource source;
    Seating seating;
    uint64_t started_at;     // 0 until it runs
    uint32_t first_step;     // 0, unless it is played on from a replay
    uint32_t recorded_steps; // how far the profile has it
    bool begun_on_its_day;   // of a daily puzzle, before an undo gave it a new start
    bool new_best;
    bool replaces_finished; // the game before it was finished in another window
    bool covers_result;     // it is played on from a replay, and the result before that is `behind`
    Play play;
} Board;

typedef struct App {
    Profile *profile;
    Options options;
    Span pack;       // the levels that ship
    int screen_side; // for a mode that fits the screen
    uint64_t (*unix_ms)(void);
    int32_t zone_seconds;
    PuzzleMaker make_puzzle; // or NULL
    uint64_t random;
    bool modified;
    bool must_save; // since the last app_advance()

    uint64_t account; // who is signed in, or 0
    bool seed_offered;
    uint64_t offered_seed;

    uint64_t last_start;
    uint64_t parked_at; // the start of the game that was last parked here; the profile holds it
    Board board;
    Board behind; // what the viewer goes back to, while `board` is a replay
    Viewer viewer;

    Link link;                // is checked here before it replaces anything
    char run_text[LINK_SIZE]; // a replay and its notes, on their way to the profile
} App;

// The player's game, even while a replay covers it.
static inline const Board *app_own_board(const App *app) {
    return app->board.play.runner.watching ? &app->behind : &app->board;
}

// In choices.c: stores the option's value as a setting.
void choices_remember(App *app, OptionId option);

// In choices.c: chooses Classic, with another mix of twists than it has.
void choices_surprise(App *app);

// In levels.c: the id of the level of the same kind after the shipped one on the board, or empty.
Span levels_next(const App *app);

#endif
