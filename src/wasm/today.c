// The daily games, for web/js/today.js.
#include "play/records/statistics.h"
#include "wasm/bridge.h"

// The generator needs the solver, so it is in editor.wasm. The page copies its puzzle from there,
// and calls use_generator() once it can.
__attribute__((import_module("page"), import_name("puzzle"))) void
page_puzzle(uint32_t date, Level *level, size_t size);

static const Level *make_puzzle(uint32_t date) {
    static Level level;
    page_puzzle(date, &level, sizeof level);
    return &level;
}

EXPORT(void, use_generator, void) {
    app_set_puzzle_maker(app, make_puzzle);
}

EXPORT(void, set_zone, int32_t seconds) {
    app_set_zone(app, seconds);
}

EXPORT(uint32_t, today, void) {
    return app_today(app);
}

// A date's three games, each as a DailyGame.
EXPORT(const char *, daily_games, uint32_t date) {
    Text *json = begin_json('[');
    for (int index = 0; index < DAILY_KINDS; index++) {
        uint32_t day = daily_listed(date, index);
        DailyResult result = statistics_of_day(&profile, day);
        json_open(json, NULL, '{');
        json_number(json, "day", day);
        json_text(json, "name", daily_name(day));
        json_number(json, "medal", result.medal);
        json_bool(json, "keepsStreak", result.keeps_streak);
        if (result.best) {
            json_number(json, "best", result.best->score);
        }
        json_close(json, '}');
    }
    return end_json(json);
}

EXPORT(void, open_daily, uint32_t day) {
    app_open_daily(app, day);
}
