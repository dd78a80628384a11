// Names the game on the board, says who plays it, and gathers the other parts of its HUD.
#include "view/app_hud/app_hud.h"

#include "base/query.h"
#include "play/records/daily.h"
#include "play/records/statistics.h"

_Static_assert((int)LEVEL_NAME_SIZE <= MESSAGE_TEXT_SIZE, "a message must hold a level's name");

// The one place that names the game. A title that is left empty becomes the mode's name.
static void name_game(const App *app, Message *title) {
    const GameSource *source = app_source(app);
    const Level *level = app_level(app);
    if (source->kind == SOURCE_LEVEL) {
        message_say_named(title, "level.", source->level);
    } else if (level && level->name[0]) {
        message_with_text(message_say(title, "value.text"), "text", level->name);
    } else if (level) {
        message_say(title, "option.level");
    } else if (source->day) {
        message_say_named(title, "mode.", daily_name(source->day));
    }
}

static void describe_player(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const Runner *runner = &play->runner;
    if (runner->watching) {
        hud_add_badge(hud, viewer_shows_way_out(play) ? "badge.way_out" : "badge.replay");
    } else if (runner->seats[0].source == SEAT_COMPUTER) {
        hud_add_badge(hud, "badge.autopilot");
    } else if (play_is_coached(play)) {
        hud_add_badge(hud, "badge.coach");
    } else if (app_is_practice(app)) {
        hud_add_badge(hud, runner->replay.assisted ? "badge.assisted" : "badge.practice");
    }
}

// Before a game starts, tells what has become of a paused one, or what will.
static void describe_other_game(const App *app, Hud *hud) {
    const Runner *runner = app_runner(app);
    if (runner->watching || runner->state == PLAY_OVER || app_is_under_way(app)) {
        return;
    }
    if (app_parked(app) && app_ends_parked(app)) {
        message_say(&hud->note, "state.ends_parked");
    } else if (app_replaces_finished(app) && runner->state != PLAY_PLAYING) {
        message_say(&hud->note, "state.finished_elsewhere");
    }
}

static void describe_daily(const App *app, uint32_t day, Hud *hud) {
    const Runner *runner = app_runner(app);
    if (runner->watching || (runner->state != PLAY_READY && runner->state != PLAY_OVER)) {
        return;
    }
    char date[MESSAGE_TEXT_SIZE];
    Text text = text_in(date, sizeof date);
    daily_add_date(&text, day);
    uint32_t streak =
        day & DAILY_MIX ? 0 : (uint32_t)statistics_streak(app_profile(app), app_today(app));
    if (runner->state == PLAY_READY) {
        message_with_text(message_say(&hud->detail, "goal.daily"), "date", date);
    } else if (!runner->replay.assisted) {
        message_with_text(message_say_named(&hud->share, daily_name(day), ".share"), "date", date);
        message_with(message_with_count(&hud->share, runner->game.score), "streak", streak, 0);
    }
    if (streak > 0) {
        message_with_count(hud_add_badge(hud, "daily.streak"), streak);
    }
}

void hud_describe(const App *app, Hud *hud) {
    *hud = (Hud){0};
    name_game(app, &hud->title);
    describe_player(app, hud);
    hud_add_runner(hud, app_runner(app));
    if (app_runner(app)->watching && app_runner(app)->replay.assisted) {
        hud_add_badge(hud, "badge.assisted");
    }
    hud_add_puzzle(hud, app);
    hud_add_best(hud, app);
    describe_other_game(app, hud);
    if (app_source(app)->day) {
        describe_daily(app, app_source(app)->day, hud);
    }
    hud_add_score_to_beat(hud, app);
    hud_add_splits(hud, app);
    if (app_level(app)) {
        hud_add_stars(hud, app);
    }
}

static void describe_match_run(const Run *run, Message *result) {
    Span opponent;
    bool won = run->status == OURO_WON;
    if (!won && run->status != OURO_DEAD) {
        message_say(result, run_is_finished(run) ? "result.draw" : "value.nothing");
    } else if (run_names(run, "people")) { // a record knows only the first player's fate
        message_with(message_say(result, won ? "run.player_won" : "run.player_lost"), "player", 1,
                     0);
    } else if (query_find(span_of(run->key), "opponent", &opponent) && span_is(opponent, "human")) {
        message_with(message_say(result, "run.player_won"), "player", won ? 1 : 2, 0);
    } else {
        message_say(result, won ? "run.won" : "run.lost");
    }
}

Message hud_result_of(const Run *run) {
    Message result = {0};
    if (run_ranking(run) == OURO_RANK_NONE) {
        describe_match_run(run, &result);
    } else if (run_is_puzzle(run)) {
        message_with_count(message_say(&result, "result.moves"), run->score);
    } else if (run->status == OURO_WON && run_mode(run)->time_limit_ms) {
        message_with_tenths(message_say(&result, "value.seconds"), run->elapsed_ms);
    } else if (run->status == OURO_WON && run_ranking(run) == OURO_RANK_BY_TIME) {
        message_say_clock(&result, run->elapsed_ms);
    } else if (run_goal(run)) {
        message_say_share(&result, run->score, run_goal(run));
    } else {
        message_with_count(message_say(&result, "value.count"), run->score);
    }
    return result;
}
