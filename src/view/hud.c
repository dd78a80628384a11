// The words and numbers around the board: what every game has, and whose words the rest are.
#include "view/hud.h"

#include "base/query.h"
#include "play/records/daily.h"
#include "play/records/statistics.h"
#include "view/hud/level.h"
#include "view/hud/race.h"
#include "view/hud/solo.h"
#include "view/hud/timing.h"

typedef struct {
    void (*stats)(const App *app, Hud *hud);
    void (*result)(const App *app, Hud *hud);
} Wording;

static const Wording *wording_of(const Play *play) {
    static const Wording timed = {hud_timed_stats, hud_timed_result};
    static const Wording genres[GENRE_COUNT] = {
        [GENRE_SNAKE] = {hud_snake_stats, hud_snake_result},
        [GENRE_APPLE] = {hud_apple_stats, hud_apple_result},
        [GENRE_MATCH] = {hud_duel_stats, hud_duel_result},
        [GENRE_MELEE] = {hud_melee_stats, hud_melee_result},
        [GENRE_PUZZLE] = {hud_puzzle_stats, hud_puzzle_result},
    };
    GenreId genre = runner_genre(&play->runner)->id;
    bool by_time = ouro_rules_ranking(&play->runner.game.rules) == OURO_RANK_BY_TIME;
    return genre == GENRE_SNAKE && by_time ? &timed : &genres[genre];
}

static void describe_badges(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    if (play->runner.watching) {
        hud_add_badge(hud, viewer_shows_way_out(play) ? "badge.way_out" : "badge.replay");
    } else if (play->runner.seats[0].source == SEAT_COMPUTER) {
        hud_add_badge(hud, "badge.autopilot");
    } else if (play_is_coached(play)) {
        hud_add_badge(hud, "badge.coach");
    } else if (app_is_practice(app)) {
        hud_add_badge(hud, play->runner.replay.assisted ? "badge.assisted" : "badge.practice");
    }
    if (!runner_is_steered(&play->runner) && play->runner.speed != PLAY_NORMAL_SPEED) {
        bool whole = play->runner.speed > PLAY_NORMAL_SPEED;
        message_with(
            hud_add_badge(hud, "badge.speed"), "times",
            (uint32_t)(whole ? play->runner.speed / PLAY_NORMAL_SPEED : play->runner.speed),
            whole ? 0 : 2);
    }
    if (play->runner.watching && play->runner.replay.assisted) {
        hud_add_badge(hud, "badge.assisted");
    }
    const Run *best = app_is_new_best(app) ? hud_best(app) : NULL;
    if (best && best->replay_length == 0) {
        hud_add_badge(hud, "badge.no_room");
    }
}

// What the board alone does not make plain.
static void describe_twists(const Play *play, Hud *hud) {
    const OuroGame *game = &play->runner.game;
    hud->twists = game->rules.twists;
    if (!hud->twists || play->runner.state == PLAY_OVER) {
        return;
    }
    if (game->listed && game->lists.confusion > 0) {
        message_with_count(hud_add_badge(hud, "badge.confused"), game->lists.confusion);
    }
    if (game->steps > play->runner.trace.before.steps &&
        !(play->runner.trace.events & OURO_EVENT_MOVED)) {
        hud_add_badge(hud, "badge.blocked");
    }
}

static void describe_goal(const Play *play, Message *goal) {
    const OuroRules *rules = &play->runner.game.rules;
    if (runner_genre(&play->runner)->waits) {
        message_say(goal, "goal.puzzle");
    } else if (rules->goal) {
        message_with_count(message_say(goal, "goal.speedrun"), rules->goal);
    } else if (rules->respawn) {
        message_say(goal, "goal.respawn");
    } else {
        bool timed = ouro_rules_ranking(rules) != runner_mode(&play->runner)->ranking;
        message_say_named(goal, "goal.", timed ? "fill" : runner_mode(&play->runner)->name);
    }
}

static void describe_notice(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    if (play->runner.state == PLAY_READY) {
        hud->headline = hud->title;
        describe_goal(play, &hud->detail);
    } else if (play->runner.state == PLAY_PAUSED) {
        message_say(&hud->headline, play->runner.watching ? "" : "state.paused");
    } else if (play->runner.state == PLAY_OVER || play->runner.game.match.between_rounds) {
        wording_of(play)->result(app, hud);
    }

    if (play->runner.watching || play->runner.state == PLAY_OVER || app_is_under_way(app)) {
        return;
    }
    if (app_parked(app) && app_ends_parked(app)) {
        message_say(&hud->note, "state.ends_parked");
    } else if (app_replaces_finished(app) && play->runner.state != PLAY_PLAYING) {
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
    const Play *play = app_play(app);
    const GameSource *source = app_source(app);
    *hud = (Hud){.countdown = runner_countdown(&play->runner), .stars = -1};
    message_say_named(&hud->title, "mode.",
                      source->day                          ? daily_name(source->day)
                      : runner_genre(&play->runner)->waits ? "puzzle"
                                                           : runner_mode(&play->runner)->name);
    describe_badges(app, hud);
    wording_of(play)->stats(app, hud);
    describe_twists(play, hud);
    describe_notice(app, hud);
    if (source->day) {
        describe_daily(app, source->day, hud);
    }
    if (source->to_beat.score || source->to_beat.time_ms || source->to_beat.sender[0] ||
        play->has_ghost) {
        hud_score_to_beat(app, hud);
    }
    hud_splits(app, hud);
    if (app_level(app)) {
        hud_level(app, hud);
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
