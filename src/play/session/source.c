// Where the game on the board came from.
#include "play/session/source.h"

#include "base/query.h"

static const SourceTraits traits[SOURCE_COUNT] = {
    [SOURCE_OWN] = {"own", .from_options = true},
    [SOURCE_POINTS] = {"points", .from_options = true},
    [SOURCE_TODAY] = {.name = "today"},
    [SOURCE_DAILY] = {.name = "daily"},
    [SOURCE_LINK] = {"link", .rules_in_menu = true},
    [SOURCE_RACE] = {"race", .rules_in_menu = true},
    [SOURCE_REPLAY] = {.name = "replay"},
    [SOURCE_ASSIGNMENT] = {.name = "assignment"},
    [SOURCE_LEVEL] = {.name = "level"},
    [SOURCE_OWN_LEVEL] = {.name = "own_level"},
    [SOURCE_TRIAL] = {"trial", .unrecorded = true},
};

const SourceTraits *source_traits(SourceKind kind) {
    return &traits[kind];
}

bool source_is_issued(const GameSource *source) {
    return source->kind == SOURCE_POINTS || source->account;
}

bool source_starts_unaided(const GameSource *source) {
    return source->day > 0 || source->kind == SOURCE_POINTS || source->kind == SOURCE_ASSIGNMENT ||
           source->kind == SOURCE_LEVEL;
}

void source_write(const GameSource *source, Text *notes) {
    query_add_name(notes, "source");
    text_add(notes, traits[source->kind].name);
    score_to_beat_write(&source->to_beat, notes);
    query_add_number(notes, "account", source->account);
    query_add_number(notes, "assignment", source->assignment);
    if (source->level[0]) {
        query_add_name(notes, "level_id");
        text_add(notes, source->level);
    }
}

GameSource source_read(Span notes) {
    GameSource source = {0};
    Span bad_name;
    uint64_t assignment = 0;
    score_to_beat_read(&source.to_beat, notes, &bad_name);
    query_number(notes, "account", UINT64_MAX, &source.account, &bad_name);
    query_number(notes, "assignment", INT32_MAX, &assignment, &bad_name);
    source.assignment = (uint32_t)assignment;

    Span id = {0};
    Text level = text_in(source.level, sizeof source.level);
    query_find(notes, "level_id", &id);
    text_add_lower_case(&level, id);

    Span name = {0};
    query_find(notes, "source", &name);
    for (SourceKind kind = 0; kind < SOURCE_COUNT; kind++) {
        if (kind != SOURCE_REPLAY && span_is(name, traits[kind].name)) {
            source.kind = kind;
        }
    }
    return source;
}
