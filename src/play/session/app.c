// Which game is on the board, and what becomes of it when it ends.
#include "play/session/app.h"

#include "base/base64.h"
#include "engine/random.h"
#include "play/records/daily.h"
#include "play/session/games.h"

void app_init(App *app, uint64_t entropy, uint64_t (*unix_ms)(void)) {
    options_init(&app->options);
    app->random = entropy;
    app->unix_ms = unix_ms;
    app_new_game(app);
}

Span app_encode_replay(App *app, const OuroReplay *replay) {
    Text text = text_in(app->replay_text, sizeof app->replay_text);
    base64_encode(&text, app->replay_bytes, ouro_replay_encode(replay, app->replay_bytes));
    return text_span(&text);
}

static void record_run(App *app) {
    const Play *play = &app->play;
    if (app->recorded || play->watching || play->game.steps == 0) {
        return;
    }
    Run run = {
        .started_at = app->started_at,
        .score = play->game.score,
        .elapsed_ms = play->game.elapsed_ms,
        .status = play->game.status,
        .ending = play->game.snakes[0].ending,
        .assisted = play->replay.assisted,
    };
    Text key = text_in(run.key, sizeof run.key);
    text_add(&key, app->key);
    bool best = profile_add_run(&app->profile, &run, app_encode_replay(app, &play->replay));
    app->events |= APP_EVENT_SAVE;
    if (play->state == PLAY_OVER) {
        app->recorded = true;
        app->new_best = best;
        app->events |= best ? APP_EVENT_NEW_BEST : 0U;
    }
}

void app_give_up(App *app) {
    record_run(app);
}

void app_seat_players(App *app) {
    Play *play = &app->play;
    Text key = text_in(app->key, sizeof app->key);
    if (app->daily) {
        daily_key(app->daily, &key);
    } else {
        options_key(&play->replay.setup, &key);
    }
    app->started_at = 0;
    app->recorded = false;
    app->new_best = false;

    play_set_strategy(play, app->options.strategy);
    if (app->options.opponent != OPTIONS_HUMAN) {
        play->seats[1].source = SEAT_COMPUTER;
        play->seats[1].level = (OuroLevel)app->options.opponent;
    }
    play_set_coach(play, app->options.coach);
}

static void lay_out(App *app, const OuroSetup *setup) {
    play_start(&app->play, setup);
    app_seat_players(app);
}

void app_leave_game(App *app) {
    record_run(app);
    app->recorded = true;
    app->daily = 0;
    app->borrowed_setup = false;
    app->racing = false;
    app->score_to_beat = 0;
}

void app_new_game(App *app) {
    app_leave_game(app);
    bool offered = app->seed_offered && app->options.mode == OURO_MODE_CHALLENGE;
    // Half the bits make a seed that is short enough to read out.
    uint64_t seed = offered ? app->offered_seed : ouro_random_next(&app->random) >> 32;
    OuroSetup setup = options_setup(&app->options, app->screen_side, seed);
    lay_out(app, &setup);
}

void app_borrow_game(App *app, OuroSetup setup, uint32_t daily) {
    app_leave_game(app);
    app->options.mode = setup.rules.mode;
    app->borrowed_setup = true;
    app->daily = daily;
    lay_out(app, &setup);
}

void app_race(App *app, const OuroReplay *replay, uint32_t daily) {
    Ghost *ghost = &app->play.ghost;
    ghost->replay = *replay;
    app_borrow_game(app, ghost->replay.setup, daily);
    ghost_start(ghost);
    app->racing = true;
    app->score_to_beat = ghost->final_score;
}

void app_restart(App *app) {
    if (!app->borrowed_setup) {
        app_new_game(app);
        return;
    }
    record_run(app);
    OuroSetup setup = app->play.replay.setup;
    lay_out(app, &setup);
    if (app->racing) {
        ghost_start(&app->play.ghost);
    }
}

void app_refresh(App *app) {
    if (app->play.state == PLAY_READY && !app->borrowed_setup) {
        app_new_game(app);
    }
}

void app_fit_screen(App *app, int side) {
    bool changed = side != app->screen_side;
    app->screen_side = side;
    if (changed && play_mode(&app->play)->fits_screen) {
        app_refresh(app);
    }
}

void app_offer_seed(App *app, const uint64_t *seed) {
    app->seed_offered = seed != NULL;
    app->offered_seed = seed ? *seed : 0;
    if (app->options.mode == OURO_MODE_CHALLENGE) {
        app_refresh(app);
    }
}

static int seat_of(const App *app, int player) {
    const Play *play = &app->play;
    return player == 1 && play_mode(play)->seats > 1 && play->seats[1].source == SEAT_PERSON;
}

void app_press(App *app, int player, OuroDirection way) {
    Play *play = &app->play;
    int seat = seat_of(app, player);
    if (app->options.two_buttons && !play_mode(play)->walks) {
        bool moving = play->state == PLAY_PLAYING && play->countdown_ms <= 0;
        OuroDirection aim = moving ? steering_aim(&play->seats[seat].steering, &play->game, seat)
                                   : play->game.snakes[seat].heading;
        way = (OuroDirection)(((int)aim + OURO_DIRECTIONS + ouro_dx(way)) % OURO_DIRECTIONS);
    }
    play_press(play, seat, way);
}

void app_release(App *app, int player, OuroDirection way) {
    steering_release(&app->play.seats[seat_of(app, player)].steering, way);
}

unsigned app_advance(App *app, double now_ms) {
    Play *play = &app->play;
    if (play->state != PLAY_READY && app->started_at == 0) {
        app->started_at = app->unix_ms();
        app->seed_offered &= play->replay.setup.seed != app->offered_seed;
    }
    app->events |= play_advance(play, now_ms);
    if (play->state == PLAY_OVER) {
        record_run(app);
    }
    unsigned events = app->events;
    app->events = 0;
    return events;
}

bool app_is_practice(const App *app) {
    const Play *play = &app->play;
    const OuroModeInfo *mode = play_mode(play);
    return play->watching || play->replay.assisted || play_is_coached(play) ||
           (mode->goal && (app->tinkered || !ouro_rules_equal(&play->game.rules, &mode->defaults)));
}
