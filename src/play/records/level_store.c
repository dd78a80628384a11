// Named texts with versions, and how they merge.
#include "play/records/level_store.h"

#include "play/records/run.h"

#include <string.h>

bool level_store_takes_name(const char *name) {
    const char *end = name;
    while ((*end >= 'a' && *end <= 'z') || (*end >= '0' && *end <= '9') || *end == '-' ||
           *end == '_') {
        end++;
    }
    return *end == '\0' && end - name < LEVEL_STORE_NAME_SIZE;
}

const StoredItem *level_store_find(const LevelStore *shelf, const char *name) {
    for (const StoredItem *item = shelf->items; item < shelf->items + shelf->count; item++) {
        if (strcmp(item->name, name) == 0) {
            return item;
        }
    }
    return NULL;
}

Span level_store_text(const LevelStore *shelf, const StoredItem *item) {
    return (Span){shelf->bytes + item->offset, item->length};
}

const char *level_store_id(const StoredItem *item, const char *prefix) {
    size_t length = strlen(prefix);
    return memcmp(item->name, prefix, length) == 0 ? item->name + length : NULL;
}

bool level_store_is_news(const LevelStore *shelf, const char *name, uint64_t version, Span text) {
    const StoredItem *known = level_store_find(shelf, name);
    if (!known || version != known->version) {
        return !known || version > known->version;
    }
    // Any rule would do for a tie, so long as every device has the same.
    return text.length == known->length
               ? memcmp(text.start, shelf->bytes + known->offset, text.length) > 0
               : text.length > known->length;
}

uint64_t level_store_next_version(const StoredItem *item) {
    return item->version + (item->version < RUN_LATEST_MS);
}

// The texts lie in the order of their items.
static void take_off(LevelStore *shelf, int index) {
    StoredItem gone = shelf->items[index];
    shelf->used -= gone.length;
    memmove(shelf->bytes + gone.offset, shelf->bytes + gone.offset + gone.length,
            shelf->used - gone.offset);
    for (shelf->count--; index < shelf->count; index++) {
        shelf->items[index] = shelf->items[index + 1];
        shelf->items[index].offset -= gone.length;
    }
}

bool level_store_put(LevelStore *shelf, const char *name, uint64_t version, Span text) {
    const StoredItem *known = level_store_find(shelf, name);
    bool fits = text.length <= LEVEL_STORE_MAX_TEXT &&
                (known || shelf->count < LEVEL_STORE_MAX_ITEMS) &&
                shelf->used - (known ? known->length : 0) + text.length <= LEVEL_STORE_SPACE;
    if (!fits || !level_store_is_news(shelf, name, version, text)) {
        return false;
    }
    if (known) {
        take_off(shelf, (int)(known - shelf->items));
    }
    StoredItem *item = &shelf->items[shelf->count++];
    *item =
        (StoredItem){.version = version, .offset = shelf->used, .length = (uint32_t)text.length};
    Text its_name = text_in(item->name, sizeof item->name);
    text_add(&its_name, name);
    memcpy(shelf->bytes + shelf->used, text.start, text.length);
    shelf->used += item->length;
    return true;
}

void level_store_prune(LevelStore *shelf) {
    while (shelf->count > LEVEL_STORE_MAX_ITEMS / 2) {
        const StoredItem *oldest = NULL;
        for (const StoredItem *item = shelf->items; item < shelf->items + shelf->count; item++) {
            bool deleted = item->length == 0 && level_store_id(item, LEVEL_STORE_LEVEL);
            if (deleted && (!oldest || item->version < oldest->version)) {
                oldest = item;
            }
        }
        if (!oldest) {
            return;
        }
        take_off(shelf, (int)(oldest - shelf->items));
    }
}
