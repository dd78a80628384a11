// The daily games: which date it is for the player, and opening any date's games.
#include "play/session/app.h"
#include "play/session/board.h"
#include "play/session/runs.h"

void app_set_zone(App *app, int32_t seconds) {
    app->zone_seconds = seconds;
}

uint32_t app_today(const App *app) {
    return board_date(app);
}

void app_set_puzzle_maker(App *app, PuzzleMaker make_puzzle) {
    app->make_puzzle = make_puzzle;
    if (app->board.identity.day & DAILY_PUZZLE) {
        app->board.identity = board_identify(app, &app_runner(app)->replay.setup, NULL);
    }
}

// A puzzle stays on the board at midnight, since someone may have been thinking about it for long.
void app_open_daily(App *app, uint32_t day) {
    const Run *parked = app_parked(app);
    if (app->board.identity.day == day && runs_is_under_way(&app->board)) {
        return;
    }
    if (parked && parked->day == day) {
        board_continue(app);
    } else if (day & DAILY_PUZZLE) {
        board_level(app, SOURCE_LEVEL, app->make_puzzle(daily_date_of(day)), true);
    } else if (daily_date_of(day) == app_today(app)) {
        board_today(app, day & DAILY_MIX);
    } else {
        OuroSetup setup = daily_setup(day);
        board_open_setup(app, &setup);
    }
}
