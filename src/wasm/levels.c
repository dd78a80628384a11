// Levels: playing them, and the stars and levels that the profile keeps.
#include "wasm/bridge.h"
#include "wasm/json.h"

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

static void add_level(Text *json, const StoredItem *item) {
    const char *digits = level_store_id(item, LEVEL_STORE_LEVEL);
    uint64_t id = 0;
    if (digits && item->length > 0 && span_number(span_of(digits), INT32_MAX, &id)) {
        json_open(json, NULL, '{');
        json_number(json, "id", (int64_t)id);
        json_number(json, "changedAt", (int64_t)item->version);
        json_span(json, "text", level_store_text(&profile.level_store, item));
        json_close(json, '}');
    }
}

EXPORT(const char *, stored_levels, void) {
    const LevelStore *store = &profile.level_store;
    Text *json = begin_answer();
    json_open(json, NULL, '{');
    json_open(json, "stars", '{');
    for (const StoredItem *item = store->items; item < store->items + store->count; item++) {
        const char *id = level_store_id(item, LEVEL_STORE_STARS);
        if (id) {
            json_number(json, id, level_store_stars(store, id));
        }
    }
    json_close(json, '}');
    json_open(json, "levels", '[');
    for (const StoredItem *item = store->items; item < store->items + store->count; item++) {
        add_level(json, item);
    }
    json_close(json, ']');
    json_close(json, '}');
    return json->bytes;
}
