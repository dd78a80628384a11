// Stars and a player's own levels, as items on a shelf.
#include "levels/level.h"
#include "play/records/shelf.h"
#include "replay/bits.h"

typedef struct {
    char text[SHELF_NAME_SIZE];
} Name;

static Name name_of_stars(const char *level_id) {
    Name name;
    Text text = text_in(name.text, sizeof name.text);
    text_add(&text, SHELF_STARS);
    text_add(&text, level_id);
    return name;
}

static Name name_of_level(uint32_t id) {
    Name name;
    Text text = text_in(name.text, sizeof name.text);
    text_add(&text, SHELF_LEVEL);
    text_add_number(&text, id);
    return name;
}

// Never 0, and small enough for an int.
static uint32_t id_from(Span text, uint64_t salt) {
    uint64_t sum = ouro_crc32((const uint8_t *)text.start, (uint32_t)text.length) + salt;
    return (uint32_t)(sum % INT32_MAX + 1);
}

// A change made here wins over all that is known here, even if another device's clock is ahead.
static bool change(Shelf *shelf, const char *name, Span text, uint64_t unix_ms) {
    const ShelfItem *known = shelf_find(shelf, name);
    uint64_t version = known && known->version >= unix_ms ? shelf_next_version(known) : unix_ms;
    return shelf_put(shelf, name, version, text);
}

int shelf_stars(const Shelf *shelf, const char *level_id) {
    Name name = name_of_stars(level_id);
    const ShelfItem *item = shelf_find(shelf, name.text);
    return !item ? 0 : item->version < LEVEL_MAX_STARS ? (int)item->version : LEVEL_MAX_STARS;
}

void shelf_award(Shelf *shelf, const char *level_id, int stars) {
    Name name = name_of_stars(level_id);
    shelf_put(shelf, name.text, (uint64_t)stars, span_of(""));
}

// A level that is there already has some leeway, and may always be changed without growing.
static bool has_room(const Shelf *shelf, const ShelfItem *known, size_t bytes) {
    if (known && known->length > 0) {
        return bytes <= known->length || shelf->used - known->length + bytes <= SHELF_SPACE / 2;
    }
    int count = 0;
    for (const ShelfItem *item = shelf->items; item < shelf->items + shelf->count; item++) {
        count += item->length > 0;
    }
    return count < SHELF_MAX_LEVELS && shelf->used + bytes <= SHELF_LEVEL_SPACE;
}

uint32_t shelf_keep_level(Shelf *shelf, uint32_t id, Span text, uint64_t unix_ms) {
    for (uint64_t salt = unix_ms; id == 0; salt++) {
        Name fresh = name_of_level(id_from(text, salt));
        id = shelf_find(shelf, fresh.text) ? 0 : id_from(text, salt);
    }
    Name name = name_of_level(id);
    bool may = text.length > 0 && has_room(shelf, shelf_find(shelf, name.text), text.length);
    return may && change(shelf, name.text, text, unix_ms) ? id : 0;
}

void shelf_delete_level(Shelf *shelf, uint32_t id, uint64_t unix_ms) {
    Name name = name_of_level(id);
    if (shelf_find(shelf, name.text)) {
        change(shelf, name.text, span_of(""), unix_ms);
    }
}

bool shelf_rescue(Shelf *shelf, Span text) {
    Name name = name_of_level(id_from(text, 0));
    return !shelf_find(shelf, name.text) && shelf_put(shelf, name.text, 0, text);
}
