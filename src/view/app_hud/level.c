// A puzzle's target and hint, and the stars of a level.
#include "view/app_hud/app_hud.h"

static bool is_stuck(const OuroGame *game) {
    bool stuck = true;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        stuck &= !ouro_move_is_safe(game, 0, way);
    }
    return stuck;
}

void hud_add_puzzle(Hud *hud, const App *app) {
    const Play *play = app_play(app);
    const Level *level = app_level(app);
    if (!runner_genre(&play->runner)->waits) {
        return;
    }
    if (level && level->three_stars) {
        hud_add_count(hud, app_identity(app)->day ? "medal.3" : "stat.three_stars",
                      level->three_stars);
    }
    if (play->hint == OURO_NO_INPUT || (app_can_hint(app) && is_stuck(&play->runner.game))) {
        hud_add_badge(hud, play->runner.game.steps > 0 ? "badge.stuck" : "badge.no_solution");
    } else if (play->hint != PLAY_NO_HINT) {
        message_say_named(hud_add_badge(hud, ""), "hint.",
                          ouro_direction_name((OuroDirection)play->hint));
    }
}

void hud_add_stars(Hud *hud, const App *app) {
    const Runner *runner = app_runner(app);
    const Level *level = app_level(app);
    hud->stars = app_stars(app);
    if (hud->stars >= 0 && runner->replay.assisted) {
        message_say(&hud->detail, hud->stars > 0 ? "result.hinted" : "result.no_stars");
    }
    // The next mark to reach for, which for a puzzle is among its stats.
    uint32_t mark =
        runner->state != PLAY_OVER && runner->game.elapsed_ms > level->three_stars * 1000
            ? level->two_stars
            : level->three_stars;
    bool in_reach = runner->state == PLAY_OVER ? hud->stars < LEVEL_MAX_STARS
                                               : runner->game.elapsed_ms <= mark * 1000;
    if (mark && in_reach && !level_is_puzzle(level) && !runner->replay.assisted) {
        const char *key = mark == level->three_stars ? "badge.three_stars" : "badge.two_stars";
        message_with_time(hud_add_badge(hud, key), runner_mode(runner), mark * 1000);
    }
}
