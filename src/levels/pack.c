// Many levels in one text.
#include "levels/pack.h"

#include <string.h>

static const char mark[] = "== ";

static bool starts_entry(Span text) {
    return text.length >= strlen(mark) && memcmp(text.start, mark, strlen(mark)) == 0;
}

bool pack_next(Span *rest, PackEntry *entry) {
    if (!starts_entry(*rest)) {
        return false;
    }
    Span line = span_split(rest, '\n');
    span_split(&line, ' ');
    entry->id = span_split(&line, ' ');
    entry->chapter = line;
    entry->text.start = rest->start;
    while (rest->length > 0 && !starts_entry(*rest)) {
        span_split(rest, '\n');
    }
    entry->text.length = (size_t)(rest->start - entry->text.start);
    return true;
}

OuroError pack_read(Span pack, Span id, Level *level) {
    for (PackEntry entry; pack_next(&pack, &entry);) {
        if (span_equal(entry.id, id)) {
            return level_read(level, entry.text, NULL);
        }
    }
    return OURO_LEVEL_UNKNOWN;
}
