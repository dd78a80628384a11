// Replays as the text that links and saved data hold, and as files.
#ifndef PLAY_LINKS_REPLAY_TEXT_H
#define PLAY_LINKS_REPLAY_TEXT_H

#include "base/text.h"
#include "levels/link.h"
#include "ouro/replay.h"

enum {
    // The longest link that is written.
    LINK_SIZE = OURO_REPLAY_MAX_BYTES / 3 * 4 + LEVEL_LINK_SIZE + 1024,
    // The most that is read as a link, with room for the line breaks and escapes that mail adds.
    LINK_MAX_BYTES = 512 * 1024,
};

// A replay on its way in or out. Large.
typedef struct {
    OuroReplay replay; // the one last read, which is sound if that succeeded
    uint8_t bytes[OURO_REPLAY_MAX_BYTES];
} ReplayBuffer;

// As base64.
void replay_text_write(ReplayBuffer *buffer, const OuroReplay *replay, Text *text);

// Decodes and verifies base64. Whatever follows the replay is passed over.
OuroError replay_text_read(ReplayBuffer *buffer, Span text);

// The same for a .ouro file, or a text that holds a replay's link.
OuroError replay_file_read(ReplayBuffer *buffer, Span file);

#endif
