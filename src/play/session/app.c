// An App's start, its keys and its clock, and what front ends may know of it.
//
// To follow a key press, start at app_press(), which queues it for a seat of the runner. A later
// app_advance() finds that a step is due, and the runner then gives that key to the engine.
#include "play/session/app.h"

#include "play/session/board.h"
#include "play/session/runs.h"

#include <string.h>

_Static_assert(sizeof(App) <= sizeof(AppMemory), "AppMemory must have room for an App");
_Static_assert(_Alignof(App) <= _Alignof(AppMemory), "AppMemory must be aligned for an App");

App *app_init(AppMemory *memory, Profile *profile, uint64_t entropy, uint64_t (*unix_ms)(void)) {
    App *app = (App *)memory;
    // What follows the board is large, and is written before it is read.
    memset(app, 0, offsetof(App, behind));
    app->profile = profile;
    app->random = entropy;
    app->unix_ms = unix_ms;
    options_init_for_people(&app->options);
    board_new_game(app);
    return app;
}

const Play *app_play(const App *app) {
    return &app->board.play;
}

const Runner *app_runner(const App *app) {
    return &app->board.play.runner;
}

const Profile *app_profile(const App *app) {
    return app->profile;
}

const GameSource *app_source(const App *app) {
    return &app->board.source;
}

const GameIdentity *app_identity(const App *app) {
    return &app->board.identity;
}

const char *app_key(const App *app) {
    return app->board.identity.key;
}

const Level *app_level(const App *app) {
    return app->board.identity.level_id[0] ? &app->board.identity.level : NULL;
}

int app_stars(const App *app) {
    return runs_stars(&app->board);
}

bool app_can_hint(const App *app) {
    const Runner *runner = app_runner(app);
    return runner_genre(runner)->waits && !runner->watching && runner->state != PLAY_OVER;
}

bool app_is_under_way(const App *app) {
    return runs_is_under_way(&app->board);
}

const Run *app_parked(const App *app) {
    const Runner *runner = app_runner(app);
    bool awaits_first_move =
        runner_genre(runner)->waits && runner->game.steps == app->board.first_step;
    bool busy = app_is_under_way(app) ||
                (runner->state == PLAY_PLAYING && !runner->watching && !awaits_first_move);
    return busy ? NULL : runs_parked(app);
}

bool app_ends_parked(const App *app) {
    return runner_people(app_runner(app)) & 1U && app->board.source.kind != SOURCE_TRIAL;
}

bool app_is_new_best(const App *app) {
    return app->board.new_best;
}

bool app_steers_by_turns(const App *app) {
    return app->options.two_buttons && runner_genre(app_runner(app))->turns;
}

bool app_is_practice(const App *app) {
    const Play *play = app_play(app);
    const OuroModeInfo *mode = runner_mode(&play->runner);
    bool changed = mode->goal && app->board.source.kind != SOURCE_ASSIGNMENT &&
                   (app->modified || !ouro_rules_equal(&play->runner.game.rules, &mode->defaults));
    return play->runner.watching || play->runner.replay.assisted || play_is_helped(play) || changed;
}

bool app_is_for_points(const App *app) {
    return source_is_issued(&app->board.source) && !app_is_practice(app);
}

bool app_replaces_finished(const App *app) {
    return app->board.replaces_finished;
}

// -1 for a player too many.
static int seat_of(const App *app, int player) {
    int people = app->board.seating.people;
    if (people <= 1) {
        return 0;
    }
    return player >= 0 && player < people ? player : -1;
}

// A seed serves one game, which must not be laid out again once it has been seen to move.
static void note_start(App *app) {
    Board *board = &app->board;
    const Runner *runner = &board->play.runner;
    if (runner->state == PLAY_PLAYING && !runner->watching && !board->started_at) {
        // Two games must not share a start, however quickly an undo follows a move.
        uint64_t now = app->unix_ms();
        board->started_at = app->last_start = now == app->last_start ? now + 1 : now;
    }
    if (runner->state != PLAY_READY && source_is_issued(&board->source)) {
        app->seed_offered &= runner->replay.setup.seed != app->offered_seed;
    }
}

void app_press(App *app, int player, OuroDirection way) {
    int seat = seat_of(app, player);
    if (seat < 0 || board_catch_up(app)) {
        return; // the key was meant for another board
    }
    Runner *runner = &app->board.play.runner;
    if (app_steers_by_turns(app)) {
        bool moving = runner->state == PLAY_PLAYING && runner->countdown_ms <= 0;
        OuroDirection aim = moving
                                ? steering_aim(&runner->seats[seat].steering, &runner->game, seat)
                                : runner->game.snakes[seat].heading;
        way = (OuroDirection)(((int)aim + OURO_DIRECTIONS + ouro_dx(way)) % OURO_DIRECTIONS);
    }
    runner_press(runner, seat, way);
}

void app_release(App *app, int player, OuroDirection way) {
    int seat = seat_of(app, player);
    if (seat >= 0) {
        steering_release(&app->board.play.runner.seats[seat].steering, way);
    }
}

void app_pause(App *app) {
    runner_pause(&app->board.play.runner);
}

void app_seek(App *app, uint32_t step) {
    if (app->board.play.runner.watching) {
        viewer_seek(&app->viewer, &app->board.play, step);
    }
}

unsigned app_advance(App *app, double now_ms) {
    Board *board = &app->board;
    Play *play = &board->play;
    board_catch_up(app);
    note_start(app);
    if (play_is_helped(play) && !play->runner.replay.assisted) {
        runs_record(app); // what was earned before the help stays the player's own
    }

    bool was_under_way = runs_is_under_way(board);
    unsigned events = play_advance(play, now_ms);
    // Letting the autopilot show its game is not starting one's own.
    bool moved = events & OURO_EVENT_GAME_OVER || runs_is_under_way(board);
    if (moved && !was_under_way && app_ends_parked(app)) {
        runs_end_parked(app);
    }
    if (play->runner.state != PLAY_PLAYING) {
        runs_record(app);
    }
    if (events & OURO_EVENT_GAME_OVER && board->new_best) {
        events |= APP_EVENT_NEW_BEST;
    }
    if (app->must_save) {
        events |= APP_EVENT_SAVE;
    }
    app->must_save = false;
    return events;
}

void app_set_account(App *app, uint64_t account) {
    if (account == app->account) {
        return;
    }
    const GameSource *source = &app_own_board(app)->source;
    bool was_theirs = source_is_issued(source) || (app->account && source->assignment);
    app->account = account;
    app->seed_offered = false;
    app->board.covers_result = false; // that result may be the other account's
    if (was_theirs) {
        board_new_game(app);
    }
    const Run *parked = runs_parked(app);
    // After a reload, an assignment's link has laid it out anew before the account was known.
    SourceKind kind = app->board.source.kind;
    if (parked && parked->account && app->board.play.runner.state == PLAY_READY &&
        (kind == SOURCE_OWN ||
         (kind == SOURCE_ASSIGNMENT && parked->started_at == app->parked_at))) {
        board_continue(app);
    }
}

void app_offer_seed(App *app, const uint64_t *seed) {
    app->seed_offered = seed != NULL;
    app->offered_seed = seed ? *seed : 0;
    if (app->options.mode == OURO_MODE_CHALLENGE || app->board.source.assignment) {
        board_refresh(app);
    }
}
