// The whole game but for its input and output: what a front end drives.
//
// A front end passes on keys and choices, calls app_advance() after each and whenever
// play_wait_ms() is up, draws app_play(), and stores the profile when APP_EVENT_SAVE says so:
//
//     read the stored text; if save_merge() accepts it: save_write(), store, save_done().
//
// Merging first keeps what another tab or terminal stored meanwhile, and a text that is refused
// is never written over.
//
// A game under way is parked in the profile whenever it is paused or makes way for something else.
// ACTION_CONTINUE brings it back, and only restarting it or starting another game ends it.
#ifndef PLAY_SESSION_APP_H
#define PLAY_SESSION_APP_H

#include "play/game/viewer.h"
#include "play/links/link.h"
#include "play/records/identity.h"
#include "play/records/profile.h"
#include "play/session/source.h"

// More event bits, above the play's.
enum {
    APP_EVENT_SAVE = PLAY_EVENT_SPLIT << 1,
    APP_EVENT_NEW_BEST = PLAY_EVENT_SPLIT << 2,
};

// The label of each is the catalogue's "action.<name>".
typedef enum {
    ACTION_RESTART,   // the same kind of game again; in the viewer it gives nothing up
    ACTION_PAUSE,     // pauses, resumes or starts, a replay too
    ACTION_AUTOPILOT, // hands control over, or takes it back
    ACTION_FASTER,    // the speed of the autopilot or of a replay
    ACTION_SLOWER,
    ACTION_WATCH,   // the finished game, from its start
    ACTION_REVIEW,  // its last seconds, slowly
    ACTION_WAY_OUT, // its last step that had a way out; in a match, the move that lost it
    ACTION_STEP_BACK,
    ACTION_STEP_FORWARD,
    ACTION_PLAY_ON,   // practise from the position being watched
    ACTION_RACE,      // the ghost of the game finished or being watched
    ACTION_RACE_BEST, // the ghost of the best game with these options
    ACTION_DAILY,     // today's game
    ACTION_NEW_GAME,  // leaves a daily game, a race or a friend's seed for the usual game
    ACTION_CONTINUE,  // the parked game
    ACTION_BACK,      // from the viewer, or from playing on, to the game that it covered
    ACTION_MIX,       // today's mix
    ACTION_SURPRISE,  // Classic with twists chosen by chance
    ACTION_NEXT,      // the level after one that was won
    ACTION_SKIP,      // the same after one that was not: no level is locked
    ACTION_UNDO,      // a puzzle's latest move, a crash too
    ACTION_COUNT
} Action;

typedef struct App App;

enum {
    APP_BYTES = 2 * sizeof(Play) + sizeof(Viewer) + sizeof(Link) + LINK_SIZE + 32768
};

// Room for an App, since nothing here allocates. Large: keep it in static memory.
typedef struct {
    _Alignas(uint64_t) char bytes[APP_BYTES];
} AppMemory;

// Leaves a default game ready. `entropy` decides the seeds. The caller keeps the profile, and may
// merge into it or change its settings between any two calls.
App *app_init(AppMemory *memory, Profile *profile, uint64_t entropy, uint64_t (*unix_ms)(void));

// ---- What there is to show. The pointers stay valid, and follow the game on the board.

const Play *app_play(const App *app);
const Runner *app_runner(const App *app); // that play's
const Profile *app_profile(const App *app);
const GameSource *app_source(const App *app);
const GameIdentity *app_identity(const App *app);
const char *app_key(const App *app); // of the games that share a best with this one

const Level *app_level(const App *app); // or NULL

// 0 to 3 for a level that the player has won, and otherwise -1.
int app_stars(const App *app);

// The game that ACTION_CONTINUE brings back, or NULL. Valid until the profile changes.
const Run *app_parked(const App *app);

// Whether starting the game on the board would end that one.
bool app_ends_parked(const App *app);

bool app_is_under_way(const App *app);
bool app_is_new_best(const App *app);
bool app_steers_by_turns(const App *app); // with two buttons

// Whether the game is assisted, a replay, or a Challenge under changed rules.
bool app_is_practice(const App *app);

// Whether a win would count for the account that is signed in.
bool app_is_for_points(const App *app);

// Whether this game stands in for a paused one that another window has finished.
bool app_replaces_finished(const App *app);

// ---- The daily games

// How far the player's clock is ahead of UTC. Say it often, since summer time changes it.
void app_set_zone(App *app, int32_t seconds);

uint32_t app_today(const App *app); // the player's own date

// Until this is called no daily puzzle can be opened, and one that is continued has no marks.
void app_set_puzzle_maker(App *app, PuzzleMaker make_puzzle);

// Lays out that day's game, mix or puzzle. If it is paused or parked, it goes on.
void app_open_daily(App *app, uint32_t day);

// ---- Playing

// `player` is 0 for WASD or the first half of a screen, 1 for the arrows or the second, and more
// for further gamepads; when one person plays, all steer. Only the apple needs releases: where keys
// have none, as in a terminal, release at once after each press.
void app_press(App *app, int player, OuroDirection way);
void app_release(App *app, int player, OuroDirection way);

bool app_can(const App *app, Action action);
void app_do(App *app, Action action); // does nothing unless app_can()
const char *action_name(Action action);

// Unlike the action, this never resumes. Call it before a program or page may end.
void app_pause(App *app);

// Shows the position after that many steps, if a replay is being watched.
void app_seek(App *app, uint32_t step);

// Whether the player has asked for the losing moves of the replay being watched. That takes long,
// so the front end runs play/study/analysis.h, and gives what it found, or NULL if it could not.
bool app_wants_analysis(const App *app);
void app_show_analysis(App *app, const LossFindings *found);

// See play_advance(). Also returns the events that inputs and choices have caused meanwhile.
unsigned app_advance(App *app, double now_ms);

// ---- Levels. On an error nothing changes.

// The levels that ship, as levels/pack.h has them. The caller keeps the text.
void app_set_pack(App *app, Span pack);

// The id may also be that of a daily puzzle up to tomorrow's, or "daily" for today's.
OuroError app_open_level(App *app, Span id);

// Any other level. A trial is the editor's, and leaves no record.
OuroError app_open_level_text(App *app, Span text, bool trial, OuroPlace *place);

// Whether a puzzle waits for a move. A search may be long, so the front end runs the solver, and
// gives its first move, or OURO_NO_INPUT if there is no solution. The game is then assisted.
bool app_can_hint(const App *app);
void app_hint(App *app, OuroDirection way);

// My levels: see level_store_keep().
uint32_t app_keep_level(App *app, uint32_t id, Span text);
void app_delete_level(App *app, uint32_t id);

// ---- Choosing

// What a menu shows: the player's options, or the rules of a friend's game on the board.
Options app_options(const App *app);

// The game that choosing a mode would lay out, its seed aside. Without twists, Classic's is that of
// app_choose_classic().
OuroSetup app_setup_of(const App *app, OuroModeId mode, bool with_twists);

// Takes the remembered options from the profile, after a first save_merge() or an import. A game
// that is still ready is laid out again.
void app_recall_options(App *app);

// A choice in a menu: sets the option, remembers it, and starts afresh if the rules changed.
OuroError app_choose(App *app, Span name, Span value);

// Chooses Classic without twists.
void app_choose_classic(App *app);

// Chooses the size "fit", or goes back to the size before it.
void app_toggle_fit(App *app);

// Readies the game that app_options() describes. One that is on the board and not over stays.
void app_play_chosen(App *app);

// Adds that game's mode, options and players, as a query that name_of_game() takes.
void app_write_chosen(const App *app, Text *query);

// Chooses Classic, with that twist turned on or off.
OuroError app_toggle_twist(App *app, Span name);

// As app_choose(), for the player's own maze file.
OuroError app_choose_maze(App *app, Span text, OuroPlace *place);

// Lays out a game from options that hold for this visit only, such as flags.
void app_use_options(App *app, const Options *options);

// For the game on the board only.
void app_set_coach(App *app, bool coached);

// The front end's own configuration was changed, which makes a Challenge practice.
void app_mark_modified(App *app);

// The side, in cells, that the screen suits. A game under way keeps its board.
void app_fit_screen(App *app, int side);

// The same for the size "fit".
void app_fit_board(App *app, int columns, int rows);

// The most that a board which grows with the snakes may take, or 0. It never goes below the mode's.
void app_limit_side(App *app, int side);

// Who is signed in to the course server, or 0. A change withdraws the offered seed and takes the
// other account's game off the board.
void app_set_account(App *app, uint64_t account);

// A seed issued to that account for its next Challenge or assignment, or NULL to withdraw it.
void app_offer_seed(App *app, const uint64_t *seed);

// ---- Sharing. On an error nothing changes.

// See link_read(). A link's options hold for this visit and are not remembered.
OuroError app_open_link(App *app, Span link, Span *bad_name);

// The same for whatever was pasted, which may be a bare replay, and is refused if it is no game.
OuroError app_open_text(App *app, Span text, Span *bad_name);

// Starts watching a .ouro file, or a text file that holds a replay's link.
OuroError app_open_file(App *app, Span file);

// Starts watching, or racing, one of the profile's runs.
OuroError app_open_run(App *app, const Run *run, bool race);

// Adds what follows the # of a link to the game on the board, within LINK_SIZE bytes. For
// LINK_RESUME that is nothing unless a game is under way.
void app_write_link(App *app, LinkKind kind, Text *text);

// The kind of link that a friend would most like to get. None gives a puzzle or a daily game away.
LinkKind app_link_to_share(App *app);

// The bytes of a .ouro file of that game. Valid until the next call to `app`.
Span app_write_file(App *app);

#endif
