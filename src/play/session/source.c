// Where the game on the board came from.
#include "play/session/source.h"

#include "base/query.h"

static const SourceTraits traits[SOURCE_COUNT] = {
    [SOURCE_OWN] = {"own", .from_options = true},
    [SOURCE_POINTS] = {"points", .from_options = true},
    [SOURCE_TODAY] = {.name = "today"},
    [SOURCE_DAILY] = {.name = "daily"},
    [SOURCE_LINK] = {"link", .lends_rules = true},
    [SOURCE_RACE] = {"race", .lends_rules = true},
    [SOURCE_REPLAY] = {.name = "replay"},
};

const SourceTraits *source_traits(SourceKind kind) {
    return &traits[kind];
}

bool source_starts_unaided(const GameSource *source) {
    return source->day > 0 || source->kind == SOURCE_POINTS;
}

static void add_number(Text *notes, const char *name, uint64_t number) {
    if (number > 0) {
        query_add_name(notes, name);
        text_add_number(notes, number);
    }
}

void source_write(const GameSource *source, Text *notes) {
    query_add_name(notes, "source");
    text_add(notes, traits[source->kind].name);
    add_number(notes, "beat", source->score_to_beat);
    add_number(notes, "account", source->account);
}

static uint64_t number_in(Span notes, const char *name, uint64_t most) {
    Span value;
    uint64_t number = 0;
    return query_find(notes, name, &value) && span_number(value, most, &number) ? number : 0;
}

GameSource source_read(Span notes) {
    GameSource source = {.score_to_beat = (uint32_t)number_in(notes, "beat", INT32_MAX),
                         .account = number_in(notes, "account", UINT64_MAX)};
    Span name = {0};
    query_find(notes, "source", &name);
    for (SourceKind kind = 0; kind < SOURCE_COUNT; kind++) {
        if (kind != SOURCE_REPLAY && span_is(name, traits[kind].name)) {
            source.kind = kind;
        }
    }
    return source;
}
