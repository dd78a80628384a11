// Stars and a player's own levels, as items on a shelf.
#include "levels/level.h"
#include "play/records/level_store.h"
#include "replay/bits.h"

typedef struct {
    char text[LEVEL_STORE_NAME_SIZE];
} Name;

static Name name_of_stars(const char *level_id) {
    Name name;
    Text text = text_in(name.text, sizeof name.text);
    text_add(&text, LEVEL_STORE_STARS);
    text_add(&text, level_id);
    return name;
}

static Name name_of_level(uint32_t id) {
    Name name;
    Text text = text_in(name.text, sizeof name.text);
    text_add(&text, LEVEL_STORE_LEVEL);
    text_add_number(&text, id);
    return name;
}

// Never 0, and small enough for an int.
static uint32_t id_from(Span text, uint64_t salt) {
    uint64_t sum = ouro_crc32((const uint8_t *)text.start, (uint32_t)text.length) + salt;
    return (uint32_t)(sum % INT32_MAX + 1);
}

// A change made here wins over all that is known here, even if another device's clock is ahead.
static bool change(LevelStore *shelf, const char *name, Span text, uint64_t unix_ms) {
    const StoredItem *known = level_store_find(shelf, name);
    uint64_t version =
        known && known->version >= unix_ms ? level_store_next_version(known) : unix_ms;
    return level_store_put(shelf, name, version, text);
}

int level_store_stars(const LevelStore *shelf, const char *level_id) {
    Name name = name_of_stars(level_id);
    const StoredItem *item = level_store_find(shelf, name.text);
    return !item ? 0 : item->version < LEVEL_MAX_STARS ? (int)item->version : LEVEL_MAX_STARS;
}

void level_store_award(LevelStore *shelf, const char *level_id, int stars) {
    Name name = name_of_stars(level_id);
    level_store_put(shelf, name.text, (uint64_t)stars, span_of(""));
}

// A level that is there already has some leeway, and may always be changed without growing.
static bool has_room(const LevelStore *shelf, const StoredItem *known, size_t bytes) {
    if (known && known->length > 0) {
        return bytes <= known->length ||
               shelf->used - known->length + bytes <= LEVEL_STORE_SPACE / 2;
    }
    int count = 0;
    for (const StoredItem *item = shelf->items; item < shelf->items + shelf->count; item++) {
        count += item->length > 0;
    }
    return count < LEVEL_STORE_MAX_LEVELS && shelf->used + bytes <= LEVEL_STORE_LEVEL_SPACE;
}

uint32_t level_store_keep_level(LevelStore *shelf, uint32_t id, Span text, uint64_t unix_ms) {
    for (uint64_t salt = unix_ms; id == 0; salt++) {
        Name fresh = name_of_level(id_from(text, salt));
        id = level_store_find(shelf, fresh.text) ? 0 : id_from(text, salt);
    }
    Name name = name_of_level(id);
    bool may = text.length > 0 && has_room(shelf, level_store_find(shelf, name.text), text.length);
    return may && change(shelf, name.text, text, unix_ms) ? id : 0;
}

void level_store_delete_level(LevelStore *shelf, uint32_t id, uint64_t unix_ms) {
    Name name = name_of_level(id);
    if (level_store_find(shelf, name.text)) {
        change(shelf, name.text, span_of(""), unix_ms);
    }
}

bool level_store_rescue(LevelStore *shelf, Span text) {
    Name name = name_of_level(id_from(text, 0));
    return !level_store_find(shelf, name.text) && level_store_put(shelf, name.text, 0, text);
}
