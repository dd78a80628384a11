// How a game came onto the board, as it is saved with a parked game.
#include "play/session/source.h"

#include "base/query.h"

// These are stored, so never change one.
static const char *const names[] = {
    [SOURCE_OWN] = "own",       [SOURCE_POINTS] = "points",
    [SOURCE_RULES] = "rules",   [SOURCE_TODAY] = "today",
    [SOURCE_LINK] = "link",     [SOURCE_RACE] = "race",
    [SOURCE_REPLAY] = "replay", [SOURCE_ASSIGNMENT] = "assignment",
    [SOURCE_LEVEL] = "level",   [SOURCE_TRIAL] = "trial",
};

const char *source_name(SourceKind kind) {
    return names[kind];
}

void source_write(const GameSource *source, Text *notes) {
    query_add_name(notes, "source");
    text_add(notes, names[source->kind]);
    score_to_beat_write(&source->to_beat, notes);
    query_add_number(notes, "account", source->account);
    query_add_number(notes, "assignment", source->assignment);
}

// With a name that is not known here, such as format 1's "daily" and "own_level", the kind is
// SOURCE_RULES. The game's identity then says what playing again means.
GameSource source_read(Span notes) {
    GameSource source = {.kind = SOURCE_RULES};
    Span bad_name;
    uint64_t assignment = 0;
    score_to_beat_read(&source.to_beat, notes, &bad_name);
    query_number(notes, "account", UINT64_MAX, &source.account, &bad_name);
    query_number(notes, "assignment", INT32_MAX, &assignment, &bad_name);
    source.assignment = (uint32_t)assignment;

    Span name = {0};
    query_find(notes, "source", &name);
    for (SourceKind kind = 0; kind <= SOURCE_TRIAL; kind++) {
        if (kind != SOURCE_REPLAY && span_is(name, names[kind])) {
            source.kind = kind;
        }
    }
    return source;
}
