// What computer.wasm does for someone who studies a game: it reads Battlesnake's recordings, and
// finds the losing moves. web/js/study.js starts a fresh copy of the module for each such job.
#include "play/study/analysis.h"
#include "play/study/recording.h"
#include "wasm/bridge.h"

enum {
    PAGE_BYTES = 64 * 1024
};

static ReplayBuffer buffer;

// Grows the module's memory by so many bytes, and gives their address.
static void *grow(size_t bytes) {
    size_t pages_before = __builtin_wasm_memory_grow(0, bytes / PAGE_BYTES + 1);
    if (pages_before == SIZE_MAX) {
        __builtin_trap();
    }
    return (void *)(pages_before * PAGE_BYTES); // NOLINT(performance-no-int-to-ptr)
}

// One byte over the limit is enough to see that a file is too large.
EXPORT(size_t, recording_room, void) {
    return RECORDING_MAX_BYTES + 1;
}

// A recording may be far larger than the inbox.
EXPORT(char *, reserve, size_t bytes) {
    return grow(bytes);
}

EXPORT(const char *, read_recording, const char *file, size_t bytes) {
    OuroPlace place;
    OuroError error = recording_read(&buffer.replay, (Span){file, bytes}, &place);
    return answer_error(error, (OuroPlace){.line = place.line}, span_of(""));
}

// The replay that was made of it, as base64.
EXPORT(const char *, recording_replay, void) {
    Text *text = begin_answer();
    replay_text_write(&buffer, &buffer.replay, text);
    return text->bytes;
}

// Takes the link to a replay, and answers with a list of the bytes of its LossFindings.
EXPORT(const char *, analyse, size_t length) {
    static Analysis analysis;
    if (replay_file_read(&buffer, inbox(length)) == OURO_OK) {
        OuroChampion *champion = grow(ouro_champion_size());
        analysis_start(&analysis, &buffer.replay, ~0U, ANALYSIS_USUAL_POSITIONS);
        while (analysis_continue(&analysis, champion)) {
        }
    }
    Text *json = begin_json('[');
    for (size_t index = 0; index < sizeof analysis.found; index++) {
        json_number(json, NULL, ((const uint8_t *)&analysis.found)[index]);
    }
    return end_json(json);
}
