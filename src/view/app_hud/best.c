// The player's best at this kind of game, and the cheer for a new one.
#include "base/query.h"
#include "play/records/statistics.h"
#include "view/app_hud/app_hud.h"

// Where the screen decides the size, a higher best from another screen shows with its own.
static void say_best_score(Message *value, const App *app, const Run *best) {
    const Runner *runner = app_runner(app);
    uint32_t score = best ? best->score : 0;
    if (runner->game.score > score && !app_is_practice(app)) {
        score = runner->game.score;
    }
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
        message_with_count(message_say(value, "value.at_size"), other->score);
        message_with_text(value, "size", sides);
    } else {
        message_with_count(message_say(value, "value.count"), score);
    }
}

static void describe_stat(Hud *hud, const App *app, const Run *best) {
    const Runner *runner = app_runner(app);
    if (runner_genre(runner)->waits) {
        if (best) {
            hud_add_count(hud, "stat.best", best->score);
        }
    } else if (hud_is_timed(runner)) {
        Message *time = hud_add_stat(hud, "stat.best");
        if (best) {
            message_say_time(time, runner_mode(runner), best->elapsed_ms);
        }
    } else {
        // A best score goes next to the score, before the time.
        Stat time = hud->stats[--hud->stat_count];
        say_best_score(hud_add_stat(hud, "stat.best"), app, best);
        *hud_add_stat(hud, time.label) = time.value;
    }
}

void hud_add_best(Hud *hud, const App *app) {
    const Runner *runner = app_runner(app);
    if (runner_genre(runner)->has_rival) {
        return;
    }
    const Run *best = profile_best(app_profile(app), app_key(app));
    describe_stat(hud, app, best);
    if (!app_is_new_best(app)) {
        return;
    }
    if (best && best->replay_length == 0) {
        hud_add_badge(hud, "badge.no_room");
    }
    if (runner->state != PLAY_OVER) {
        return;
    }
    hud->tone = TONE_GOOD;
    if (runner->game.status == OURO_DEAD) {
        message_say(&hud->headline, "result.new_best");
    } else if (runner->game.status == OURO_WON && hud_is_timed(runner)) {
        message_with_time(message_say(&hud->note, "result.best_time"), runner_mode(runner),
                          runner->game.elapsed_ms);
    }
}
