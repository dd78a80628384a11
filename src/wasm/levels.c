// Levels: playing them, and the stars and levels that the profile keeps.
#include "wasm/bridge.h"

enum {
    PACK_SIZE = 128 * 1024
};

// Takes the text of levels.txt.
EXPORT(void, set_pack, size_t length) {
    static char bytes[PACK_SIZE];
    Text pack = text_in(bytes, sizeof bytes);
    text_add_span(&pack, inbox(length));
    app_set_pack(app, text_span(&pack));
}

// Takes the id of a level in the pack.
EXPORT(const char *, open_level, size_t length) {
    return answer_plain_error(app_open_level(app, inbox(length)));
}

EXPORT(const char *, open_level_text, size_t length, bool trial) {
    OuroPlace place = {0};
    OuroError error = app_open_level_text(app, inbox(length), trial, &place);
    return answer_board_error(error, place, inbox(length));
}

// Of the level on the board, or nothing.
EXPORT(const char *, level_text, void) {
    Text *text = begin_answer();
    if (app_level(app)) {
        level_write(app_level(app), text);
    }
    return text->bytes;
}

EXPORT(void, hint, OuroDirection way) {
    app_hint(app, way);
}

// Takes 0 for a new level. Answers with the id, or 0 if there is no room.
EXPORT(uint32_t, keep_level, size_t length, uint32_t id) {
    return app_keep_level(app, id, inbox(length));
}

EXPORT(void, delete_level, uint32_t id) {
    app_delete_level(app, id);
}

EXPORT(const char *, stored_levels, void) {
    Text *json = begin_json('{');
    json_open(json, "stars", '{');
    for (int i = 0; i < profile.stars.count; i++) {
        json_number(json, profile.stars.levels[i].level, profile.stars.levels[i].stars);
    }
    json_close(json, '}');
    json_open(json, "levels", '[');
    const LevelStore *store = &profile.level_store;
    for (const StoredLevel *level = store->levels; level < store->levels + store->count; level++) {
        if (level->length > 0) {
            json_open(json, NULL, '{');
            json_number(json, "id", level->id);
            json_number(json, "changedAt", (int64_t)level->changed_at);
            json_span(json, "text", level_store_text(store, level));
            json_close(json, '}');
        }
    }
    json_close(json, ']');
    return end_json(json);
}
