// A recorded game becomes a replay's bytes first, and is then opened as any other.
#include "term/player/replay_file.h"

OuroError replay_file_open(App *app, Span file, OuroPlace *place) {
    static ReplayBuffer buffer;
    *place = (OuroPlace){0};
    OuroError refusal = app_open_file(app, file);
    if (!refusal) {
        return OURO_OK;
    }
    OuroError error = recording_read(&buffer.replay, file, place);
    if (error) {
        return error == OURO_REPLAY_NOT_A_REPLAY ? refusal : error;
    }
    size_t length = ouro_replay_encode(&buffer.replay, buffer.bytes);
    return app_open_file(app, (Span){(const char *)buffer.bytes, length});
}
