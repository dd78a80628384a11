// Reading and writing the links that docs/play/replays.md lists. Nothing here changes a game.
#ifndef PLAY_LINKS_LINK_H
#define PLAY_LINKS_LINK_H

#include "play/links/replay_text.h"
#include "play/links/score_to_beat.h"
#include "play/records/identity.h"

// The kinds that are written, in their order.
#define LINK_WRITTEN_NAMES "replay ghost seed resume"

typedef enum {
    LINK_REPLAY, // "replay=…": a game to watch
    LINK_GHOST,  // "ghost=…": the same, to race
    LINK_SEED, // "mode=…&seed=…&beat=…" or "daily=…&beat=…": a board and the score to beat
    LINK_RESUME,  // "started=…&resume=…": a game under way, to come back to
    LINK_SETUP,   // "setup=…&assignment=…": a replay of no steps
    LINK_LEVEL,   // "level=…": an id, or a whole level
    LINK_TODAY,   // "daily" or "mix"
    LINK_OPTIONS, // "wrap=on"
    LINK_NOTHING, // no name in it is the game's
} LinkKind;

// What a link asks for. Large.
typedef struct {
    LinkKind kind;
    Options options; // the reader's own, and those that the link sets for this visit
    OuroSetup setup; // of LINK_SEED
    uint32_t day;    // of LINK_TODAY
    Level level;     // of LINK_LEVEL
    bool shipped;    // the link has only its id
    ScoreToBeat to_beat;
    uint64_t assignment;
    uint64_t started_at;
    ReplayBuffer buffer; // holds the replay, if it has one
    Span query;          // all of it, as "name=value&…"
    char query_bytes[LINK_SIZE];
} Link;

// What a link's meaning depends on.
typedef struct {
    const Options *options;
    int screen_side;
    uint32_t today;
    Span pack;               // of the levels that ship
    PuzzleMaker make_puzzle; // or NULL
} LinkReader;

// Reads the level that ships, or the daily puzzle, that has this id.
OuroError link_find_level(LinkReader reader, Span id, Level *level);

// Reads a whole link, or its query or fragment, even with the rest of a message after it. Names
// that are not the game's, such as "lang", are passed over. `bad_name` names a refused value.
OuroError link_read(Link *link, Span text, LinkReader reader, Span *bad_name);

// Adds a link of one of the first three kinds to an empty query. A link to a seed tells all of
// `result`, and one to a ghost only its sender.
void link_write(ReplayBuffer *buffer, LinkKind kind, const OuroReplay *replay,
                const GameIdentity *identity, ScoreToBeat result, Text *query);

#endif
