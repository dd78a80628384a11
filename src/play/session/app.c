// An App's start, its keys and its clock, and what front ends may know of it.
#include "play/session/app.h"

#include "play/records/daily.h"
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
    options_init(&app->options);
    board_new_game(app);
    return app;
}

const Play *app_play(const App *app) {
    return &app->board.play;
}

const Profile *app_profile(const App *app) {
    return app->profile;
}

const GameSource *app_source(const App *app) {
    return &app->board.source;
}

const char *app_key(const App *app) {
    return app->board.key;
}

bool app_is_under_way(const App *app) {
    return runs_is_under_way(&app->board);
}

const Run *app_parked(const App *app) {
    const Play *play = app_play(app);
    bool busy = app_is_under_way(app) || (play->state == PLAY_PLAYING && !play->watching);
    return busy ? NULL : runs_parked(app);
}

bool app_is_new_best(const App *app) {
    return app->board.new_best;
}

bool app_steers_by_turns(const App *app) {
    return app->options.two_buttons && play_genre(app_play(app))->turns;
}

bool app_is_practice(const App *app) {
    const Play *play = app_play(app);
    const OuroModeInfo *mode = play_mode(play);
    return play->watching || play->replay.assisted || play_is_helped(play) ||
           (mode->goal && (app->tinkered || !ouro_rules_equal(&play->game.rules, &mode->defaults)));
}

bool app_is_for_points(const App *app) {
    return app->board.source.kind == SOURCE_POINTS && !app_is_practice(app);
}

bool app_replaces_finished(const App *app) {
    return app->board.replaces_finished;
}

uint32_t app_today(const App *app) {
    return daily_day(app->unix_ms());
}

static int seat_of(const Play *play, int player) {
    return player == 1 && play_genre(play)->has_rival && play->seats[1].source == SEAT_PERSON;
}

// A seed serves one game, which must not be laid out again once it has been seen to move.
static void note_start(App *app) {
    Board *board = &app->board;
    if (board->play.state == PLAY_PLAYING && !board->play.watching && !board->started_at) {
        board->started_at = app->unix_ms();
    }
    if (board->play.state != PLAY_READY && board->source.kind == SOURCE_POINTS) {
        app->seed_offered &= board->play.replay.setup.seed != app->offered_seed;
    }
}

void app_press(App *app, int player, OuroDirection way) {
    if (board_catch_up(app)) {
        return; // the key was meant for another board
    }
    Play *play = &app->board.play;
    int seat = seat_of(play, player);
    if (app_steers_by_turns(app)) {
        bool moving = play->state == PLAY_PLAYING && play->countdown_ms <= 0;
        OuroDirection aim = moving ? steering_aim(&play->seats[seat].steering, &play->game, seat)
                                   : play->game.snakes[seat].heading;
        way = (OuroDirection)(((int)aim + OURO_DIRECTIONS + ouro_dx(way)) % OURO_DIRECTIONS);
    }
    play_press(play, seat, way);
}

void app_release(App *app, int player, OuroDirection way) {
    Play *play = &app->board.play;
    steering_release(&play->seats[seat_of(play, player)].steering, way);
}

void app_pause(App *app) {
    play_pause(&app->board.play);
}

void app_seek(App *app, uint32_t step) {
    if (app->board.play.watching) {
        viewer_seek(&app->viewer, &app->board.play, step);
    }
}

unsigned app_advance(App *app, double now_ms) {
    Board *board = &app->board;
    Play *play = &board->play;
    board_catch_up(app);
    note_start(app);
    if (play_is_helped(play) && !play->replay.assisted) {
        runs_record(app); // what was earned before the help stays the player's own
    }

    bool was_under_way = runs_is_under_way(board);
    unsigned events = play_advance(play, now_ms);
    // Letting the autopilot show its game is not starting one's own.
    bool moved = events & OURO_EVENT_GAME_OVER || runs_is_under_way(board);
    if (moved && !was_under_way && !play->watching && play->seats[0].source == SEAT_PERSON) {
        runs_end_parked(app);
    }
    if (play->state != PLAY_PLAYING) {
        runs_record(app);
    }
    events |= events & OURO_EVENT_GAME_OVER && board->new_best ? APP_EVENT_NEW_BEST : 0U;
    events |= app->must_save ? APP_EVENT_SAVE : 0U;
    app->must_save = false;
    return events;
}

void app_set_account(App *app, uint64_t account) {
    if (account == app->account) {
        return;
    }
    app->account = account;
    app->seed_offered = false;
    if (app_own_board(app)->source.kind == SOURCE_POINTS) {
        board_new_game(app);
    }
    const Run *parked = runs_parked(app);
    if (parked && parked->account && app->board.play.state == PLAY_READY &&
        app->board.source.kind == SOURCE_OWN) {
        board_continue(app);
    }
}

void app_offer_seed(App *app, const uint64_t *seed) {
    app->seed_offered = seed != NULL;
    app->offered_seed = seed ? *seed : 0;
    if (app->options.mode == OURO_MODE_CHALLENGE) {
        board_refresh(app);
    }
}
