// The whole game but for its input and output: what a front end drives.
//
// A front end passes on keys and choices, calls app_advance() after each and whenever
// play_wait_ms() is up, draws app->play, and stores the profile when APP_EVENT_SAVE says so:
//
//     read the stored text; if save_merge() accepts it: save_write(), store, save_done().
//
// Merging first keeps what another tab or terminal stored meanwhile, and a text that is refused
// is never written over.
#ifndef PLAY_SESSION_APP_H
#define PLAY_SESSION_APP_H

#include "play/game/play.h"
#include "play/records/profile.h"

// More event bits, above the play's.
enum {
    APP_EVENT_SAVE = 1 << 10,
    APP_EVENT_NEW_BEST = 1 << 11,
};

enum {
    APP_LINK_SIZE = OURO_REPLAY_MAX_BYTES / 3 * 4 + 1024
}; // the longest link that is written

// The label of each is the catalogue's "action.<name>".
typedef enum {
    ACTION_RESTART,   // the same kind of game again; also leaves a replay
    ACTION_PAUSE,     // pauses, resumes or starts, a replay too
    ACTION_AUTOPILOT, // hands control over, or takes it back
    ACTION_FASTER,    // the speed of the autopilot or of a replay
    ACTION_SLOWER,
    ACTION_WATCH,   // the finished game, from its start
    ACTION_REVIEW,  // its last seconds, slowly
    ACTION_WAY_OUT, // its last step that had a way out
    ACTION_STEP_BACK,
    ACTION_STEP_FORWARD,
    ACTION_PLAY_ON,   // practise from the position being watched
    ACTION_RACE,      // the ghost of the game finished or being watched
    ACTION_RACE_BEST, // the ghost of the best game with these options
    ACTION_DAILY,     // today's game
    ACTION_NEW_GAME,  // leaves a daily game, a race or a friend's seed for the usual game
    ACTION_COUNT
} Action;

// Large: keep it in static memory, zeroed.
typedef struct {
    Options options;
    int screen_side; // for a mode that fits the screen; set it with app_fit_screen()
    uint64_t (*unix_ms)(void);
    uint64_t random;
    unsigned events; // since the last app_advance()

    bool
        tinkered; // the front end's own configuration was changed, which makes a Challenge practice
    bool seed_offered;
    uint64_t offered_seed;

    // About the game on the board.
    char key[OPTIONS_KEY_SIZE];
    uint64_t started_at;
    uint32_t daily;         // the day whose game it is, or 0
    bool borrowed_setup;    // it came from a link or a replay, and restarting keeps it
    bool racing;            // against play.ghost
    uint32_t score_to_beat; // from a friend's link, or 0
    bool recorded;          // it is in the profile
    bool new_best;

    Play play;
    Profile profile;
    OuroReplay incoming; // checked here before it replaces anything
    uint8_t replay_bytes[OURO_REPLAY_MAX_BYTES];
    char replay_text[APP_LINK_SIZE];
} App;

// `entropy` decides the seeds. Leaves a default game ready.
void app_init(App *app, uint64_t entropy, uint64_t (*unix_ms)(void));

// Takes the remembered options from the profile, after a first save_merge() or an import. A game
// that is still ready is laid out again.
void app_recall_options(App *app);

// A choice in a menu: sets the option, remembers it, and starts afresh if the rules changed.
OuroError app_choose(App *app, Span name, Span value);

// The same for the player's own maze file.
OuroError app_choose_maze(App *app, Span text, OuroPlace *place);

// Lays out a game from `app->options`, which flags or a configuration may have changed directly.
// Like everything that replaces a game under way, it first records that one as given up.
void app_new_game(App *app);

// The side, in cells, that the screen suits. A game under way keeps its board.
void app_fit_screen(App *app, int side);

// A seed from the course server for the next Challenge, or NULL to withdraw it.
void app_offer_seed(App *app, const uint64_t *seed);

// `player` is 0 for WASD or the first half of a screen and 1 for the arrows or the second; when
// one person plays, both steer. Only the apple needs releases: where keys have none, as in a
// terminal, release at once after each press.
void app_press(App *app, int player, OuroDirection way);
void app_release(App *app, int player, OuroDirection way);

bool app_can(const App *app, Action action);
void app_do(App *app, Action action); // does nothing unless app_can()
const char *action_name(Action action);

// See play_advance(). Also returns the events that inputs and choices have caused meanwhile.
unsigned app_advance(App *app, double now_ms);

// Records a game under way as given up, for a program or page that may be about to end. Should the
// game go on after all, its later record replaces this one.
void app_give_up(App *app);

// Whether the game is assisted, a replay, or a Challenge under changed rules.
bool app_is_practice(const App *app);

#endif
