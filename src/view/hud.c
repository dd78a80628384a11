// The words and numbers around the board.
#include "view/hud.h"

#include "base/query.h"
#include "play/records/daily.h"
#include "play/records/statistics.h"

#include <assert.h>

// The key is `prefix` followed by `name`.
static Message *say_named(Message *message, const char *prefix, const char *name) {
    Text key = text_in(message->key, sizeof message->key);
    text_add(&key, prefix);
    text_add(&key, name);
    assert(!key.overflowed);
    return message;
}

static Message *say(Message *message, const char *key) {
    return say_named(message, key, "");
}

static Message *with(Message *message, const char *name, uint32_t number, int decimals) {
    assert(message->value_count < MESSAGE_MAX_VALUES);
    MessageValue *value = &message->values[message->value_count++];
    value->name = name;
    value->number = (int32_t)number;
    value->decimals = decimals;
    return message;
}

static Message *with_count(Message *message, uint32_t count) {
    return with(message, "count", count, 0);
}

static Message *with_seconds(Message *message, uint32_t ms) {
    return with(message, "seconds", ms / 100, 1);
}

static Text with_text(Message *message, const char *name) {
    with(message, name, 0, 0);
    return text_in(message->values[message->value_count - 1].text, MESSAGE_TEXT_SIZE);
}

static Message *with_date(Message *message, uint32_t day) {
    Text date = with_text(message, "date");
    daily_add_date(&date, day);
    assert(!date.overflowed);
    return message;
}

static Message *add_stat(Hud *hud, const char *label, const char *key) {
    assert(hud->stat_count < HUD_MAX_STATS);
    Stat *stat = &hud->stats[hud->stat_count++];
    stat->label = label;
    return say(&stat->value, key);
}

static void add_count(Hud *hud, const char *label, uint32_t count) {
    with_count(add_stat(hud, label, "value.count"), count);
}

static Message *add_badge(Hud *hud, const char *key) {
    assert(hud->badge_count < HUD_MAX_BADGES);
    return say(&hud->badges[hud->badge_count++], key);
}

// Whether the one who reads this played seat 0, and so may be called "you".
static bool is_you(const Play *play) {
    return !play->watching && play->seats[0].source == SEAT_PERSON;
}

static bool against_computer(const Play *play) {
    return is_you(play) && play->seats[1].source == SEAT_COMPUTER;
}

static const Run *best_of(const App *app) {
    return profile_best(app_profile(app), app_key(app));
}

static void describe_match_stats(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    bool computer = against_computer(play);
    add_count(hud, computer ? "stat.you" : "stat.player_1", play->game.match.wins[0]);
    add_count(hud, computer ? "stat.computer" : "stat.player_2", play->game.match.wins[1]);
    add_count(hud, "stat.first_to", play->game.rules.rounds);
}

static void describe_timed_stats(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroModeInfo *mode = play_mode(play);
    const Run *best = best_of(app);
    with(with_count(add_stat(hud, "stat.fruit", "value.of"), play->game.score), "goal",
         ouro_rules_goal(&play->game.rules), 0);
    uint32_t elapsed_ms = play->game.elapsed_ms;
    with_seconds(
        add_stat(hud, mode->time_limit_ms ? "stat.time_left" : "stat.time", "value.seconds"),
        mode->time_limit_ms ? mode->time_limit_ms - elapsed_ms : elapsed_ms);
    Message *time = add_stat(hud, "stat.best", best ? "value.seconds" : "value.nothing");
    if (best) {
        with_seconds(time, best->elapsed_ms);
    }
}

// Where the screen decides the size, a higher best from another screen shows with its own.
static void describe_score(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const Run *best = best_of(app);
    uint32_t score = best ? best->score : 0;
    score = play->game.score > score && !app_is_practice(app) ? play->game.score : score;
    add_count(hud, "stat.score", play->game.score);

    const Run *other = play_mode(play)->fits_screen
                           ? statistics_best_at_any_size(app_profile(app), app_key(app))
                           : NULL;
    Span size;
    if (other && other->score > score && query_find(span_of(other->key), "size", &size)) {
        Message *value = with_count(add_stat(hud, "stat.best", "value.at_size"), other->score);
        Text text = with_text(value, "size");
        text_add_span(&text, span_split(&size, 'x'));
        text_add(&text, "×");
        text_add_span(&text, size);
    } else {
        add_count(hud, "stat.best", score);
    }
}

static void describe_snake_stats(const App *app, Hud *hud) {
    const OuroGame *game = &app_play(app)->game;
    describe_score(app, hud);
    add_count(hud, "stat.length", game->snakes[0].length);
    uint32_t tenths = (10U * 1000 + game->interval_ms / 2U) / game->interval_ms;
    with(add_stat(hud, "stat.speed", "value.speed"), "cells", tenths, 1);
}

static void describe_apple_stats(const App *app, Hud *hud) {
    describe_score(app, hud);
    with(add_stat(hud, "stat.time", "value.seconds"), "seconds",
         app_play(app)->game.elapsed_ms / 1000, 0);
}

static void describe_race(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const Ghost *ghost = &play->ghost;
    uint32_t to_beat = app_source(app)->score_to_beat;
    if (to_beat > 0 && ouro_rules_ranking(&play->game.rules) == OURO_RANK_BY_SCORE) {
        bool beaten = play->game.score > to_beat && !play->replay.assisted;
        with_count(add_badge(hud, beaten ? "badge.beaten" : "badge.to_beat"), to_beat);
    } else if (ghost->present && !ghost->replay.assisted) {
        add_badge(hud, "badge.ghost");
    }
    if (ghost->present && ghost->replay.assisted) {
        add_badge(hud, "badge.assisted_ghost");
    }
    if (ghost->present && ghost->split_score > 0) {
        bool ahead = ghost->lead_ms >= 0;
        Message *split = add_badge(hud, ahead ? "badge.ahead" : "badge.behind");
        with_seconds(with_count(split, ghost->split_score),
                     (uint32_t)(ahead ? ghost->lead_ms : -ghost->lead_ms));
    }
}

static void describe_badges(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    if (play->watching) {
        add_badge(hud, viewer_shows_way_out(play) ? "badge.way_out" : "badge.replay");
    } else if (play->seats[0].source == SEAT_COMPUTER) {
        add_badge(hud, "badge.autopilot");
    } else if (play_is_coached(play)) {
        add_badge(hud, "badge.coach");
    } else if (app_is_practice(app)) {
        add_badge(hud, play->replay.assisted ? "badge.assisted" : "badge.practice");
    }
    if (!play_is_steered(play) && play->speed != PLAY_NORMAL_SPEED) {
        bool whole = play->speed > PLAY_NORMAL_SPEED;
        with(add_badge(hud, "badge.speed"), "times",
             (uint32_t)(whole ? play->speed / PLAY_NORMAL_SPEED : play->speed), whole ? 0 : 2);
    }
    if (play->watching && play->replay.assisted) {
        add_badge(hud, "badge.assisted");
    }
    describe_race(app, hud);
    const Run *best = app_is_new_best(app) ? best_of(app) : NULL;
    if (best && best->replay_length == 0) {
        add_badge(hud, "badge.no_room");
    }
}

static void describe_round(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroMatch *match = &play->game.match;
    const char *prefix = play->state == PLAY_OVER ? "match." : "round.";
    if (match->round_winner < 0) {
        say(&hud->headline, "round.draw");
    } else if (against_computer(play)) {
        say_named(&hud->headline, prefix, match->round_winner == 0 ? "you" : "computer");
        hud->tone = match->round_winner == 0 ? TONE_GOOD : TONE_BAD;
    } else {
        with(say_named(&hud->headline, prefix, "player"), "player", match->round_winner + 1U, 0);
        hud->tone = TONE_GOOD;
    }
    with(with(say(&hud->detail, "match.score"), "first", match->wins[0], 0), "second",
         match->wins[1], 0);
    OuroEnding ending = play->game.snakes[0].ending;
    if (ending == OURO_ENDING_HEAD_ON || ending == OURO_ENDING_FULL_BOARD) {
        say_named(&hud->note, "ending.", ouro_ending_name(ending));
    }
}

static void describe_ending(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroGame *game = &play->game;
    bool new_best = app_is_new_best(app);
    bool dead = game->status == OURO_DEAD;
    say_named(&hud->headline, "result.", ouro_status_name(game->status));
    if (game->status == OURO_WON && !is_you(play)) {
        say(&hud->headline, play->watching ? "result.was_won" : "result.autopilot_won");
    } else if (dead && new_best) {
        say(&hud->headline, "result.new_best");
    }
    hud->tone = game->status == OURO_WON || new_best ? TONE_GOOD : dead ? TONE_BAD : TONE_PLAIN;
    say_named(&hud->detail, "ending.", ouro_ending_name(game->snakes[0].ending));
}

static void describe_snake_result(const App *app, Hud *hud) {
    const OuroGame *game = &app_play(app)->game;
    describe_ending(app, hud);
    with_seconds(with_count(say(&hud->note, "result.points"), game->score), game->elapsed_ms);
}

static void describe_apple_result(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    describe_ending(app, hud);
    with_seconds(say(&hud->note, is_you(play) ? "result.lasted" : "result.it_lasted"),
                 play->game.elapsed_ms);
}

static void describe_timed_result(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroGame *game = &play->game;
    describe_ending(app, hud);
    if (game->status == OURO_DEAD && is_you(play)) {
        say(&hud->headline, "result.lost");
    }
    if (game->status == OURO_WON) {
        with_seconds(say(&hud->note, app_is_new_best(app) ? "result.best_time" : "result.time"),
                     game->elapsed_ms);
    } else {
        with(with_count(say(&hud->note, "result.fruit"), game->score), "goal",
             ouro_rules_goal(&play->game.rules), 0);
    }
}

typedef struct {
    void (*stats)(const App *app, Hud *hud);
    void (*result)(const App *app, Hud *hud);
} Wording;

static const Wording *wording_of(const Play *play) {
    static const Wording timed = {describe_timed_stats, describe_timed_result};
    static const Wording genres[GENRE_COUNT] = {
        [GENRE_SNAKE] = {describe_snake_stats, describe_snake_result},
        [GENRE_APPLE] = {describe_apple_stats, describe_apple_result},
        [GENRE_MATCH] = {describe_match_stats, describe_round},
    };
    return ouro_rules_goal(&play->game.rules) ? &timed : &genres[play_genre(play)->id];
}

static void describe_notice(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    if (play->state == PLAY_READY) {
        hud->headline = hud->title;
        say_named(&hud->detail, "goal.", play_mode(play)->name);
    } else if (play->state == PLAY_PAUSED) {
        say(&hud->headline, play->watching ? "" : "state.paused");
    } else if (play->state == PLAY_OVER || play->game.match.between_rounds) {
        wording_of(play)->result(app, hud);
    }

    bool waits = (play->state == PLAY_READY || play->state == PLAY_PAUSED) && !play->watching;
    if (waits && app_parked(app)) {
        say(&hud->note, "state.ends_parked");
    } else if (waits && app_replaces_finished(app) && !app_is_under_way(app)) {
        say(&hud->note, "state.finished_elsewhere");
    }
}

static void describe_daily(const App *app, uint32_t day, Hud *hud) {
    const Play *play = app_play(app);
    if (play->watching || (play->state != PLAY_READY && play->state != PLAY_OVER)) {
        return;
    }
    uint32_t streak = (uint32_t)statistics_streak(app_profile(app), app_today(app));
    if (play->state == PLAY_READY) {
        with_date(say(&hud->detail, "goal.daily"), day);
    } else if (!play->replay.assisted) {
        with_count(with_date(say(&hud->share, "daily.share"), day), play->game.score);
        with(&hud->share, "streak", streak, 0);
    }
    if (streak > 0) {
        with_count(add_badge(hud, "daily.streak"), streak);
    }
}

void hud_describe(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    uint32_t day = app_source(app)->day;
    *hud = (Hud){.countdown = play_countdown(play)};
    say_named(&hud->title, "mode.", day ? "daily" : play_mode(play)->name);
    wording_of(play)->stats(app, hud);
    describe_badges(app, hud);
    describe_notice(app, hud);
    if (day) {
        describe_daily(app, day, hud);
    }
}

static void describe_match_run(const Run *run, Message *result) {
    Span opponent;
    bool won = run->status == OURO_WON;
    if (!won && run->status != OURO_DEAD) {
        say(result, run_is_finished(run) ? "result.draw" : "value.nothing");
    } else if (query_find(span_of(run->key), "opponent", &opponent) && span_is(opponent, "human")) {
        with(say(result, "run.player_won"), "player", won ? 1 : 2, 0);
    } else {
        say(result, won ? "run.won" : "run.lost");
    }
}

Message hud_result_of(const Run *run) {
    Message result = {0};
    if (run_ranking(run) == OURO_RANK_NONE) {
        describe_match_run(run, &result);
    } else if (run_ranking(run) == OURO_RANK_BY_TIME && run->status == OURO_WON) {
        with_seconds(say(&result, "value.seconds"), run->elapsed_ms);
    } else if (run_goal(run)) {
        with(with_count(say(&result, "value.of"), run->score), "goal", run_goal(run), 0);
    } else {
        with_count(say(&result, "value.count"), run->score);
    }
    return result;
}
