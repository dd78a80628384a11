// The stats and results of games for one player.
#include "view/hud/solo.h"

#include "base/query.h"
#include "play/records/statistics.h"

// Where the screen decides the size, a higher best from another screen shows with its own.
static void describe_score(const App *app, Hud *hud) {
    const Runner *runner = app_runner(app);
    const Run *best = hud_best(app);
    uint32_t score = best ? best->score : 0;
    if (runner->game.score > score && !app_is_practice(app)) {
        score = runner->game.score;
    }
    hud_add_count(hud, "stat.score", runner->game.score);

    const Run *other = runner_mode(runner)->fits_screen
                           ? statistics_best_at_any_size(app_profile(app), app_key(app))
                           : NULL;
    Span size;
    if (other && other->score > score && query_find(span_of(other->key), "size", &size)) {
        char sides[MESSAGE_TEXT_SIZE];
        Text text = text_in(sides, sizeof sides);
        text_add_span(&text, span_split(&size, 'x'));
        text_add(&text, "×");
        text_add_span(&text, size);
        Message *value = message_say(hud_add_stat(hud, "stat.best"), "value.at_size");
        message_with_text(message_with_count(value, other->score), "size", sides);
    } else {
        hud_add_count(hud, "stat.best", score);
    }
}

void hud_snake_stats(const App *app, Hud *hud) {
    describe_score(app, hud);
    message_say_clock(hud_add_stat(hud, "stat.time"), app_runner(app)->game.elapsed_ms);
}

void hud_apple_stats(const App *app, Hud *hud) {
    describe_score(app, hud);
    message_with(message_say(hud_add_stat(hud, "stat.time"), "value.seconds"), "seconds",
                 app_runner(app)->game.elapsed_ms / 1000, 0);
}

// A time limit counts down in tenths, and a speedrun up in hundredths.
static void say_time(Message *message, const Play *play, uint32_t ms) {
    if (runner_mode(&play->runner)->time_limit_ms) {
        message_with_tenths(message_say(message, "value.seconds"), ms);
    } else {
        message_say_clock(message, ms);
    }
}

void hud_timed_stats(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroGame *game = &play->runner.game;
    uint32_t goal = ouro_rules_goal(&game->rules);
    uint32_t limit_ms = runner_mode(&play->runner)->time_limit_ms;
    if (goal) {
        message_say_share(hud_add_stat(hud, limit_ms ? "stat.fruit" : "stat.score"), game->score,
                          goal);
    } else {
        hud_add_count(hud, "stat.score", game->score);
    }
    say_time(hud_add_stat(hud, limit_ms ? "stat.time_left" : "stat.time"), play,
             limit_ms ? limit_ms - game->elapsed_ms : game->elapsed_ms);
    const Run *best = hud_best(app);
    Message *time = hud_add_stat(hud, "stat.best");
    if (best) {
        say_time(time, play, best->elapsed_ms);
    }
}

void hud_ending(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroGame *game = &play->runner.game;
    bool new_best = app_is_new_best(app);
    bool dead = game->status == OURO_DEAD;
    message_say_named(&hud->headline, "result.", ouro_status_name(game->status));
    if (game->status == OURO_WON && !hud_is_you(play)) {
        message_say(&hud->headline,
                    play->runner.watching ? "result.was_won" : "result.autopilot_won");
    } else if (dead && new_best) {
        message_say(&hud->headline, "result.new_best");
    }
    hud->tone = game->status == OURO_WON || new_best ? TONE_GOOD : dead ? TONE_BAD : TONE_PLAIN;
    message_say_named(&hud->detail, "ending.", ouro_ending_name(game->snakes[0].ending));
}

void hud_snake_result(const App *app, Hud *hud) {
    const OuroGame *game = &app_runner(app)->game;
    hud_ending(app, hud);
    message_with_count(message_say(&hud->note, "result.points"), game->score);
    message_with_tenths(&hud->note, game->elapsed_ms);
}

void hud_apple_result(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    hud_ending(app, hud);
    message_say(&hud->note, hud_is_you(play) ? "result.lasted" : "result.it_lasted");
    message_with_tenths(&hud->note, play->runner.game.elapsed_ms);
}

void hud_timed_result(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroGame *game = &play->runner.game;
    bool has_limit = runner_mode(&play->runner)->time_limit_ms;
    hud_ending(app, hud);
    if (game->status == OURO_DEAD && hud_is_you(play) && has_limit) {
        message_say(&hud->headline, "result.lost");
    }
    if (game->status == OURO_WON) {
        message_say(&hud->note, app_is_new_best(app) ? "result.best_time" : "result.time");
        (has_limit ? message_with_tenths : message_with_hundredths)(&hud->note, game->elapsed_ms);
    } else {
        message_say(&hud->note, has_limit ? "result.fruit" : "result.short");
        message_with_count(&hud->note, game->score);
        message_with(&hud->note, "goal", ouro_rules_goal(&game->rules), 0);
    }
}
