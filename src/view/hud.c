// The words and numbers around the board.
#include "view/hud.h"

#include "play/game/viewer.h"
#include "play/records/daily.h"

// The key is `prefix` followed by `name`.
static Message *say_named(Message *message, const char *prefix, const char *name) {
    Text key = text_in(message->key, sizeof message->key);
    text_add(&key, prefix);
    text_add(&key, name);
    return message;
}

static Message *say(Message *message, const char *key) {
    return say_named(message, key, "");
}

static Message *with(Message *message, const char *name, uint32_t number, int decimals) {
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

static Message *with_date(Message *message, uint32_t day) {
    Text date = text_in(message->values[message->value_count].text, MESSAGE_TEXT_SIZE);
    daily_add_date(&date, day);
    return with(message, "date", 0, 0);
}

static Message *add_stat(Hud *hud, const char *label, const char *key) {
    Stat *stat = &hud->stats[hud->stat_count++];
    stat->label = label;
    return say(&stat->value, key);
}

static void add_count(Hud *hud, const char *label, uint32_t count) {
    with_count(add_stat(hud, label, "value.count"), count);
}

static Message *add_badge(Hud *hud, const char *key) {
    return say(&hud->badges[hud->badge_count++], key);
}

static bool against_computer(const Play *play) {
    return !play->watching && play->seats[1].source == SEAT_COMPUTER;
}

static void describe_duel_stats(const Play *play, Hud *hud) {
    bool computer = against_computer(play);
    add_count(hud, computer ? "stat.you" : "stat.player_1", play->game.match.wins[0]);
    add_count(hud, computer ? "stat.computer" : "stat.player_2", play->game.match.wins[1]);
    add_count(hud, "stat.first_to", play->game.rules.rounds);
}

static void describe_timed_stats(const Play *play, const Run *best, Hud *hud) {
    const OuroModeInfo *mode = play_mode(play);
    with(with_count(add_stat(hud, "stat.fruit", "value.of"), play->game.score), "goal", mode->goal,
         0);
    uint32_t elapsed_ms = play->game.elapsed_ms;
    with_seconds(
        add_stat(hud, mode->time_limit_ms ? "stat.time_left" : "stat.time", "value.seconds"),
        mode->time_limit_ms ? mode->time_limit_ms - elapsed_ms : elapsed_ms);
    Message *time = add_stat(hud, "stat.best", best ? "value.seconds" : "value.nothing");
    if (best) {
        with_seconds(time, best->elapsed_ms);
    }
}

static void describe_scored_stats(const App *app, const Run *best, Hud *hud) {
    const OuroGame *game = &app->play.game;
    uint32_t best_score = best ? best->score : 0;
    bool beating = game->score > best_score && !app_is_practice(app);
    add_count(hud, "stat.score", game->score);
    add_count(hud, "stat.best", beating ? game->score : best_score);
    if (play_mode(&app->play)->walks) {
        with(add_stat(hud, "stat.time", "value.seconds"), "seconds", game->elapsed_ms / 1000, 0);
    } else {
        add_count(hud, "stat.length", game->snakes[0].length);
        uint32_t tenths = (10U * 1000 + game->interval_ms / 2U) / game->interval_ms;
        with(add_stat(hud, "stat.speed", "value.speed"), "cells", tenths, 1);
    }
}

// At most four: who plays, how fast, and the score to beat with the latest split.
static void describe_badges(const App *app, Hud *hud) {
    const Play *play = &app->play;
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
    if (play->watching) {
        if (play->tape.assisted) {
            add_badge(hud, "badge.assisted");
        }
        return;
    }

    const Ghost *ghost = &play->ghost;
    if (app->score_to_beat > 0 && play_mode(play)->ranking == OURO_RANK_BY_SCORE) {
        bool beaten = play->game.score > app->score_to_beat;
        with_count(add_badge(hud, beaten ? "badge.beaten" : "badge.to_beat"), app->score_to_beat);
    } else if (ghost->present) {
        add_badge(hud, "badge.ghost");
    }
    if (ghost->present && ghost->split_score > 0) {
        bool ahead = ghost->lead_ms >= 0;
        Message *split = add_badge(hud, ahead ? "badge.ahead" : "badge.behind");
        with_seconds(with_count(split, ghost->split_score),
                     (uint32_t)(ahead ? ghost->lead_ms : -ghost->lead_ms));
    }
}

static void describe_round(const Play *play, Hud *hud) {
    const OuroMatch *match = &play->game.match;
    const char *prefix = play->state == PLAY_OVER ? "match." : "round.";
    bool computer = against_computer(play);
    if (match->round_winner < 0) {
        say(&hud->headline, "round.draw");
    } else if (computer) {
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

static void describe_result(const App *app, Hud *hud) {
    const OuroGame *game = &app->play.game;
    const OuroModeInfo *mode = play_mode(&app->play);
    bool new_best = app->new_best && !app->play.watching;
    bool dead = game->status == OURO_DEAD;
    say_named(&hud->headline, "result.", ouro_status_name(game->status));
    if (dead && (mode->goal || new_best)) {
        say(&hud->headline, new_best ? "result.new_best" : "result.lost");
    }
    hud->tone = game->status == OURO_WON || new_best ? TONE_GOOD : dead ? TONE_BAD : TONE_PLAIN;
    say_named(&hud->detail, "ending.", ouro_ending_name(game->snakes[0].ending));

    if (mode->walks) {
        with_seconds(say(&hud->note, "result.lasted"), game->elapsed_ms);
    } else if (mode->goal && game->status == OURO_WON) {
        with_seconds(say(&hud->note, new_best ? "result.best_time" : "result.time"),
                     game->elapsed_ms);
    } else if (mode->goal) {
        with(with_count(say(&hud->note, "result.fruit"), game->score), "goal", mode->goal, 0);
    } else {
        with_seconds(with_count(say(&hud->note, "result.points"), game->score), game->elapsed_ms);
    }
}

static void describe_notice(const App *app, Hud *hud) {
    const Play *play = &app->play;
    if (play->state == PLAY_READY) {
        hud->headline = hud->title;
        say_named(&hud->detail, "goal.", play_mode(play)->name);
    } else if (play->state == PLAY_PAUSED) {
        say(&hud->headline, play->watching ? "" : "state.paused");
    } else if (play->game.match.between_rounds ||
               (play->state == PLAY_OVER && play_mode(play)->seats > 1)) {
        describe_round(play, hud);
    } else if (play->state == PLAY_OVER) {
        describe_result(app, hud);
    }
}

static void describe_daily(const App *app, Hud *hud) {
    const Play *play = &app->play;
    if (play->state != PLAY_READY && play->state != PLAY_OVER) {
        return;
    }
    uint32_t streak = (uint32_t)daily_streak(&app->profile, daily_day(app->unix_ms()));
    if (play->state == PLAY_READY) {
        with_date(say(&hud->detail, "goal.daily"), app->daily);
    } else if (!play->replay.assisted) {
        with_count(with_date(say(&hud->share, "daily.share"), app->daily), play->game.score);
        with(&hud->share, "streak", streak, 0);
    }
    if (streak > 0 && hud->badge_count < HUD_MAX_BADGES) {
        with_count(add_badge(hud, "daily.streak"), streak);
    }
}

void hud_describe(const App *app, Hud *hud) {
    const Play *play = &app->play;
    const OuroModeInfo *mode = play_mode(play);
    *hud = (Hud){.countdown = play_countdown(play)};
    say_named(&hud->title, "mode.", app->daily ? "daily" : mode->name);

    const Run *best = profile_best(&app->profile, app->key);
    if (mode->seats > 1) {
        describe_duel_stats(play, hud);
    } else if (mode->goal) {
        describe_timed_stats(play, best, hud);
    } else {
        describe_scored_stats(app, best, hud);
    }
    describe_badges(app, hud);
    describe_notice(app, hud);
    if (app->daily) {
        describe_daily(app, hud);
    }
}
