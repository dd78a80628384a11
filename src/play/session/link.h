// Games as text and bytes, for sharing and for coming back to. docs/replays.md lists the links.
#ifndef PLAY_SESSION_LINK_H
#define PLAY_SESSION_LINK_H

#include "play/session/app.h"

// The most that is read as a link, with room for the line breaks and escapes that mail adds.
enum {
    LINK_MAX_BYTES = 512 * 1024
};

typedef enum {
    LINK_REPLAY, // "replay=…": the game finished or being watched
    LINK_GHOST,  // "ghost=…": the same, to race
    LINK_SEED,   // "mode=…&seed=…&beat=…": its options, its seed and the score to beat
    LINK_RESUME, // "resume=…": the game under way, to come back to; nothing if there is none
} LinkKind;

// Adds what follows the # of a link, within APP_LINK_SIZE bytes.
void link_write(App *app, LinkKind kind, Text *text);

// Opens "name=value&…" from a link's query or fragment, or a whole link. Names that are not the
// game's, such as "lang", are passed over. Options hold for this visit and are not remembered.
// On an error nothing changes, and `culprit` is the name whose value was refused.
OuroError link_open(App *app, Span link, Span *culprit);

// Decodes and verifies a .ouro file into `replay`, leaving its last position in `game`. The file
// may also be a text that holds a replay link. `scratch` has OURO_REPLAY_MAX_BYTES.
OuroError link_read_replay(Span file, uint8_t *scratch, OuroReplay *replay, OuroGame *game);

// Starts watching such a file. On an error nothing changes.
OuroError link_open_file(App *app, Span file);

// Starts watching, or racing, one of the profile's runs.
OuroError link_open_run(App *app, const Run *run, bool race);

// The bytes of a .ouro file of the game being played or watched. Valid until the next call to
// `app`.
Span link_file(App *app);

#endif
