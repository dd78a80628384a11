// Names the game on the board, says who plays it, and gathers the other parts of its HUD.
#include "view/app_hud/app_hud.h"

#include "base/query.h"
#include "play/records/statistics.h"

_Static_assert((int)LEVEL_NAME_SIZE <= MESSAGE_TEXT_SIZE, "a message must hold a level's name");

void name_of_board(GameName *name, const App *app) {
    const GameIdentity *identity = app_identity(app);
    bool is_own_level = identity->level_id[0] && !identity->shipped;
    name_of_game(name, identity->key, is_own_level ? identity->level.name : "");
}

// A player's level travels with a run's replay. After that has gone, My levels may still have it.
void name_of_run(GameName *name, const Profile *profile, const Run *run) {
    Level level;
    Span id;
    const Run *best = run->replay_length > 0 ? NULL : profile_best(profile, run->key);
    bool known =
        query_find(span_of(run->key), "level", &id) && name_is_own(id) &&
        (identity_read_level(profile_replay_with_notes(profile, best ? best : run), &level) ||
         identity_find_level(&profile->level_store, id, &level));
    name_of_game(name, run->key, known ? level.name : "");
}

void name_of_chosen(GameName *name, const App *app) {
    char buffer[OPTIONS_KEY_SIZE];
    Text query = text_in(buffer, sizeof buffer);
    app_write_chosen(app, &query);
    name_of_game(name, buffer, "");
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

static const char *verdict_of(const LossFinding *finding) {
    if (finding->kind == FINDING_PROVED && finding->played == OURO_NO_INPUT) {
        return "unrecorded";
    }
    if (finding->kind == FINDING_GRADUAL && finding->better != OURO_NO_INPUT) {
        return "way_out";
    }
    return finding_kind_name(finding->kind);
}

static void describe_analysis(const App *app, Hud *hud) {
    const LossFinding *finding = viewer_finding(app_play(app));
    if (app_wants_analysis(app)) {
        message_say(&hud->note, "analysis.thinking");
    } else if (finding) {
        message_say_named(&hud->note, "analysis.", verdict_of(finding));
        message_with(&hud->note, "turn", finding->step, 0);
        message_with(&hud->note, "last", finding->move_step, 0);
        message_with(&hud->note, "player", (uint32_t)finding->seat + 1, 0);
        const char *name = app_runner(app)->seats[finding->seat].name;
        if (name) {
            message_with_text(&hud->note, "name", name);
        } else if (hud->standing_count > 0) {
            message_with_words(&hud->note, "name", hud->standings[finding->seat].name.key);
        } else {
            message_with_words(&hud->note, "name", "snake.player");
        }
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

static uint32_t streak_of(const App *app) {
    return (uint32_t)statistics_streak(app_profile(app), app_today(app));
}

// The medal that the day's best has earned, and the score that the next one takes.
static void describe_medals(const App *app, Hud *hud) {
    static const char *const won[] = {"", "medal.1", "medal.2", "medal.3"};
    uint32_t day = app_identity(app)->day;
    Medal medal = statistics_of_day(app_profile(app), day).medal;
    if (medal == MEDAL_GOLD || (medal > MEDAL_NONE && app_runner(app)->state == PLAY_OVER)) {
        hud_add_badge(hud, won[medal]);
    }
    if (medal < MEDAL_GOLD && !(day & DAILY_PUZZLE)) {
        Message *next = hud_add_badge(hud, "medal.next");
        message_with_count(message_with_words(next, "medal", won[medal + 1]),
                           daily_mark(day, medal + 1));
    }
}

static void describe_daily(const App *app, Hud *hud) {
    const Runner *runner = app_runner(app);
    if (runner->watching || (runner->state != PLAY_READY && runner->state != PLAY_OVER)) {
        return;
    }
    char date[MESSAGE_TEXT_SIZE];
    Text text = text_in(date, sizeof date);
    daily_add_date(&text, app_identity(app)->day);
    // A friend's link may be to yesterday's game, which must not pass for the one that counts.
    if (daily_date_of(app_identity(app)->day) != app_today(app)) {
        message_with_text(hud_add_badge(hud, "daily.other_day"), "date", date);
    }
    describe_medals(app, hud);
    if (runner->state == PLAY_READY && !app_level(app)) {
        message_with_text(message_say(&hud->detail, "goal.daily"), "date", date);
    }
    if (streak_of(app) > 0) {
        message_with_count(hud_add_badge(hud, "daily.streak"), streak_of(app));
    }
}

// A daily game and a puzzle can be tried again and again, so a friend hears of the best try.
static void describe_share(const App *app, Hud *hud) {
    const Runner *runner = app_runner(app);
    if (!app_can(app, ACTION_WATCH)) {
        return;
    }
    const Run *best = profile_best(app_profile(app), app_key(app));
    bool is_own_result = !runner->replay.assisted && !runner->watching;
    if (runner_genre(runner)->waits) {
        if (best) {
            message_with_count(message_say(&hud->share, "result.moves"), best->score);
        }
    } else if (app_identity(app)->day) {
        if (best || is_own_result) {
            message_say(&hud->share,
                        streak_of(app) > 0 ? "share.points_and_streak" : "share.points");
            message_with_count(&hud->share, best ? best->score : runner->game.score);
            message_with(&hud->share, "streak", streak_of(app), 0);
        }
    } else if (runner->state == PLAY_OVER) {
        hud->share = hud->note;
    }
}

void hud_describe(const App *app, Hud *hud) {
    GameName name;
    name_of_board(&name, app);
    *hud = (Hud){.title = name.title};
    describe_player(app, hud);
    hud_add_runner(hud, app_runner(app));
    describe_share(app, hud);
    hud_add_puzzle(hud, app);
    hud_add_best(hud, app);
    describe_other_game(app, hud);
    describe_analysis(app, hud);
    if (app_identity(app)->day) {
        describe_daily(app, hud);
    }
    hud_add_score_to_beat(hud, app);
    hud_add_splits(hud, app);
    if (app_level(app) && !app_runner(app)->watching) {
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
    } else if (run->status == OURO_WON && run_ranking(run) == OURO_RANK_BY_TIME) {
        message_say_time(&result, run_mode(run), run->elapsed_ms);
    } else if (run_goal(run)) {
        message_say_share(&result, run->score, run_goal(run));
    } else {
        message_with_count(message_say(&result, "value.count"), run->score);
    }
    return result;
}
