// Levels: opening them, the way through them, hints, and keeping the player's own.
#include "levels/pack.h"
#include "play/session/app.h"
#include "play/session/board.h"

Span levels_next(const App *app) {
    Span rest = app->pack;
    PackEntry entry;
    bool found = false;
    while (!found && pack_next(&rest, &entry)) {
        found = span_is(entry.id, app->board.identity.level_id);
    }
    Level next;
    bool follows = pack_next(&rest, &entry) && level_read(&next, entry.text, NULL) == OURO_OK &&
                   level_is_puzzle(&next) == level_is_puzzle(&app->board.identity.level);
    return follows ? entry.id : span_of("");
}

void app_set_pack(App *app, Span pack) {
    app->pack = pack;
}

OuroError app_open_level(App *app, Span id) {
    Level level;
    LinkReader reader = {
        .today = app_today(app), .pack = app->pack, .make_puzzle = app->make_puzzle};
    OuroError error = link_find_level(reader, id, &level);
    if (!error) {
        board_level(app, SOURCE_LEVEL, &level, true);
    }
    return error;
}

OuroError app_open_level_text(App *app, Span text, bool trial, OuroPlace *place) {
    Level level;
    OuroError error = level_read(&level, text, place);
    if (!error) {
        board_level(app, trial ? SOURCE_TRIAL : SOURCE_LEVEL, &level, false);
    }
    return error;
}

void app_hint(App *app, OuroDirection way) {
    Play *play = &app->board.play;
    if (!app_can_hint(app) || way > OURO_NO_INPUT) {
        return;
    }
    play->hint = (int)way;
    play->runner.replay.assisted = true;
    if (play->runner.state == PLAY_PAUSED) {
        runner_resume(&play->runner);
    }
    app->board.recorded_steps = 0; // a record of this position has yet to say so
}

uint32_t app_keep_level(App *app, uint32_t id, Span text) {
    id = level_store_keep(&app->profile->level_store, id, text, app->unix_ms());
    app->must_save = true;
    return id;
}

void app_delete_level(App *app, uint32_t id) {
    level_store_delete(&app->profile->level_store, id, app->unix_ms());
    app->must_save = true;
}
