// A player's own levels: changing them, and merging them with another tab's or a backup's.
#include "play/records/level_store.h"

#include "play/records/run.h"
#include "replay/bits.h"

#include <string.h>

const StoredLevel *level_store_find(const LevelStore *store, uint32_t id) {
    for (const StoredLevel *level = store->levels; level < store->levels + store->count; level++) {
        if (level->id == id) {
            return level;
        }
    }
    return NULL;
}

Span level_store_text(const LevelStore *store, const StoredLevel *level) {
    return (Span){store->bytes + level->offset, level->length};
}

int level_store_count(const LevelStore *store) {
    int count = 0;
    for (int index = 0; index < store->count; index++) {
        count += store->levels[index].length > 0;
    }
    return count;
}

// Orders a text against a stored one, as strcmp() does. It decides between two changes made in the
// same millisecond, for which any rule would do so long as every device has the same.
static int compare_text(const LevelStore *store, Span text, const StoredLevel *known) {
    if (text.length != known->length) {
        return text.length > known->length ? 1 : -1;
    }
    return memcmp(text.start, store->bytes + known->offset, text.length);
}

static bool is_later(const LevelStore *store, uint64_t changed_at, Span text,
                     const StoredLevel *known) {
    return changed_at > known->changed_at ||
           (changed_at == known->changed_at && compare_text(store, text, known) > 0);
}

// The texts lie in the order of their levels, so those after this one move down.
static void remove_level(LevelStore *store, const StoredLevel *level) {
    StoredLevel gone = *level;
    store->used -= gone.length;
    memmove(store->bytes + gone.offset, store->bytes + gone.offset + gone.length,
            store->used - gone.offset);
    store->count--;
    for (int index = (int)(level - store->levels); index < store->count; index++) {
        store->levels[index] = store->levels[index + 1];
        store->levels[index].offset -= gone.length;
    }
}

bool level_store_merge(LevelStore *store, uint32_t id, uint64_t changed_at, Span text) {
    const StoredLevel *known = level_store_find(store, id);
    if (known && !is_later(store, changed_at, text, known)) {
        return true;
    }
    if (text.length > LEVEL_STORE_MAX_TEXT || (!known && store->count == LEVEL_STORE_MAX_ITEMS) ||
        store->used - (known ? known->length : 0) + text.length > LEVEL_STORE_SPACE) {
        return false;
    }
    if (known) {
        remove_level(store, known);
    }
    store->levels[store->count++] =
        (StoredLevel){id, changed_at, store->used, (uint32_t)text.length};
    memcpy(store->bytes + store->used, text.start, text.length);
    store->used += (uint32_t)text.length;
    return true;
}

// A change made here wins over the stored text, even if that came from a clock that is ahead.
static bool change(LevelStore *store, uint32_t id, Span text, uint64_t unix_ms) {
    const StoredLevel *known = level_store_find(store, id);
    if (known && known->changed_at >= unix_ms) {
        unix_ms = known->changed_at < RUN_LATEST_MS ? known->changed_at + 1 : RUN_LATEST_MS;
    }
    return level_store_merge(store, id, unix_ms, text);
}

// Never 0, and small enough for an int.
static uint32_t id_from(Span text, uint64_t salt) {
    uint64_t sum = ouro_crc32((const uint8_t *)text.start, (uint32_t)text.length) + salt;
    return (uint32_t)(sum % INT32_MAX + 1);
}

// A level that is there already has some leeway, and may always be changed without growing.
static bool has_room(const LevelStore *store, const StoredLevel *known, size_t bytes) {
    if (known && known->length > 0) {
        return bytes <= known->length ||
               store->used - known->length + bytes <= LEVEL_STORE_SPACE / 2;
    }
    return level_store_count(store) < LEVEL_STORE_MAX_LEVELS &&
           store->used + bytes <= LEVEL_STORE_LEVEL_SPACE;
}

uint32_t level_store_keep(LevelStore *store, uint32_t id, Span text, uint64_t unix_ms) {
    for (uint64_t salt = unix_ms; id == 0; salt++) {
        if (!level_store_find(store, id_from(text, salt))) {
            id = id_from(text, salt);
        }
    }
    level_store_prune(store);
    bool may = text.length > 0 && has_room(store, level_store_find(store, id), text.length);
    return may && change(store, id, text, unix_ms) ? id : 0;
}

void level_store_delete(LevelStore *store, uint32_t id, uint64_t unix_ms) {
    if (level_store_find(store, id)) {
        change(store, id, span_of(""), unix_ms);
    }
}

bool level_store_add_copy(LevelStore *store, Span text) {
    uint32_t id = id_from(text, 0);
    return level_store_find(store, id) || level_store_merge(store, id, 0, text);
}

bool level_store_import(LevelStore *store, uint32_t id, uint64_t changed_at, Span text) {
    const StoredLevel *known = level_store_find(store, id);
    if (known && text.length == 0) {
        return true;
    }
    if (known && known->length == 0) {
        return change(store, id, text, changed_at);
    }
    // Either device may have changed it since they last met.
    if (known && compare_text(store, text, known) != 0) {
        bool later = is_later(store, changed_at, text, known);
        if (!level_store_add_copy(store, later ? level_store_text(store, known) : text)) {
            return false;
        }
    }
    return level_store_merge(store, id, changed_at, text);
}

void level_store_prune(LevelStore *store) {
    while (store->count > LEVEL_STORE_MAX_ITEMS / 2) {
        const StoredLevel *oldest = NULL;
        for (int index = 0; index < store->count; index++) {
            const StoredLevel *level = &store->levels[index];
            if (level->length == 0 && (!oldest || level->changed_at < oldest->changed_at)) {
                oldest = level;
            }
        }
        if (!oldest) {
            return;
        }
        remove_level(store, oldest);
    }
}
