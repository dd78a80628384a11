// Replays as the text that links and saved data hold, and as files.
#include "play/links/replay_text.h"

#include "base/base64.h"

// Every format says here, in three bytes, how long the replay is.
enum {
    LENGTH_OFFSET = 5,
    LENGTH_END = LENGTH_OFFSET + 3,
};

void replay_text_write(ReplayBuffer *buffer, const OuroReplay *replay, Text *text) {
    base64_encode(text, buffer->bytes, ouro_replay_encode(replay, buffer->bytes));
}

static OuroError read_bytes(OuroReplay *replay, const uint8_t *bytes, size_t length) {
    OuroGame game;
    OuroError error = ouro_replay_decode(replay, bytes, length);
    return error ? error : ouro_replay_verify(replay, &game);
}

OuroError replay_text_read(ReplayBuffer *buffer, Span text) {
    size_t length = 0;
    OuroError error = base64_decode(text, buffer->bytes, sizeof buffer->bytes, &length);
    if (error) {
        return error;
    }
    // Words after a link look like more base64. The checksum still catches damage within it.
    const uint8_t *stated = buffer->bytes + LENGTH_OFFSET;
    size_t own_length = stated[0] | (size_t)stated[1] << 8 | (size_t)stated[2] << 16;
    bool followed = own_length > LENGTH_END && own_length < length;
    return read_bytes(&buffer->replay, buffer->bytes, followed ? own_length : length);
}

OuroError replay_file_read(ReplayBuffer *buffer, Span file) {
    OuroError error = read_bytes(&buffer->replay, (const uint8_t *)file.start, file.length);
    if (error == OURO_REPLAY_NOT_A_REPLAY && file.length > LINK_MAX_BYTES) {
        return OURO_REPLAY_TOO_LARGE;
    }
    // As text, the replay is all of it or the value after one of its equals signs.
    while (error == OURO_REPLAY_NOT_A_REPLAY && file.length > 0) {
        error = replay_text_read(buffer, file);
        span_split(&file, '=');
    }
    return error;
}
