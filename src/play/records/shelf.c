// Named texts with versions, and how they merge.
#include "play/records/shelf.h"

#include "play/records/run.h"

#include <string.h>

bool shelf_takes_name(const char *name) {
    const char *end = name;
    while ((*end >= 'a' && *end <= 'z') || (*end >= '0' && *end <= '9') || *end == '-' ||
           *end == '_') {
        end++;
    }
    return *end == '\0' && end - name < SHELF_NAME_SIZE;
}

const ShelfItem *shelf_find(const Shelf *shelf, const char *name) {
    for (const ShelfItem *item = shelf->items; item < shelf->items + shelf->count; item++) {
        if (strcmp(item->name, name) == 0) {
            return item;
        }
    }
    return NULL;
}

Span shelf_text(const Shelf *shelf, const ShelfItem *item) {
    return (Span){shelf->bytes + item->offset, item->length};
}

const char *shelf_id(const ShelfItem *item, const char *prefix) {
    size_t length = strlen(prefix);
    return memcmp(item->name, prefix, length) == 0 ? item->name + length : NULL;
}

bool shelf_is_news(const Shelf *shelf, const char *name, uint64_t version, Span text) {
    const ShelfItem *known = shelf_find(shelf, name);
    if (!known || version != known->version) {
        return !known || version > known->version;
    }
    // Any rule would do for a tie, so long as every device has the same.
    return text.length == known->length
               ? memcmp(text.start, shelf->bytes + known->offset, text.length) > 0
               : text.length > known->length;
}

uint64_t shelf_next_version(const ShelfItem *item) {
    return item->version + (item->version < RUN_LATEST_MS);
}

// The texts lie in the order of their items.
static void take_off(Shelf *shelf, int index) {
    ShelfItem gone = shelf->items[index];
    shelf->used -= gone.length;
    memmove(shelf->bytes + gone.offset, shelf->bytes + gone.offset + gone.length,
            shelf->used - gone.offset);
    for (shelf->count--; index < shelf->count; index++) {
        shelf->items[index] = shelf->items[index + 1];
        shelf->items[index].offset -= gone.length;
    }
}

bool shelf_put(Shelf *shelf, const char *name, uint64_t version, Span text) {
    const ShelfItem *known = shelf_find(shelf, name);
    bool fits = text.length <= SHELF_MAX_TEXT && (known || shelf->count < SHELF_MAX_ITEMS) &&
                shelf->used - (known ? known->length : 0) + text.length <= SHELF_SPACE;
    if (!fits || !shelf_is_news(shelf, name, version, text)) {
        return false;
    }
    if (known) {
        take_off(shelf, (int)(known - shelf->items));
    }
    ShelfItem *item = &shelf->items[shelf->count++];
    *item = (ShelfItem){.version = version, .offset = shelf->used, .length = (uint32_t)text.length};
    Text its_name = text_in(item->name, sizeof item->name);
    text_add(&its_name, name);
    memcpy(shelf->bytes + shelf->used, text.start, text.length);
    shelf->used += item->length;
    return true;
}

void shelf_prune(Shelf *shelf) {
    while (shelf->count > SHELF_MAX_ITEMS / 2) {
        const ShelfItem *oldest = NULL;
        for (const ShelfItem *item = shelf->items; item < shelf->items + shelf->count; item++) {
            bool deleted = item->length == 0 && shelf_id(item, SHELF_LEVEL);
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
