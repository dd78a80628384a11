// Writes a profile as text, and keeps it small enough for that.
#include "base/base64.h"
#include "play/records/save.h"

#include <assert.h>
#include <string.h>

enum {
    LINE_BYTES = 80, // no line has more, apart from the fields that most_bytes() adds
};

static size_t most_bytes(const Profile *profile) {
    const UnknownLines *unknown = &profile->unknown;
    size_t lines = 2 + (size_t)(profile->run_count + profile->setting_count + profile->stars.count +
                                profile->level_store.count);
    size_t bytes = lines * LINE_BYTES + profile->replay_bytes + profile->level_store.used / 3 * 4 +
                   unknown->offsets[unknown->count] + (size_t)unknown->count;
    for (const Run *run = profile->runs; run < profile->runs + profile->run_count; run++) {
        bytes += strlen(run->key) + strlen(run->unknown_fields);
        bytes += run->place > run->started_at ? sizeof " place=253402300799999" : 0;
        bytes += run->timing || run->puzzle_medal ? sizeof " day=other medal=3" : 0;
        bytes += run->replay_length > 0 ? sizeof " state=given_up replay=" : 0;
    }
    for (int index = 0; index < profile->setting_count; index++) {
        bytes += strlen(profile->settings[index].value);
    }
    return bytes;
}

_Static_assert((2 + PROFILE_MAX_SETTINGS + STARS_MAX_LEVELS + LEVEL_STORE_MAX_ITEMS) * LINE_BYTES +
                       PROFILE_MAX_SETTINGS * SETTING_VALUE_SIZE + LEVEL_STORE_SPACE / 3 * 4 +
                       UNKNOWN_SPACE + UNKNOWN_MAX_LINES <
                   SAVE_MAX_BYTES,
               "what is never shed must fit");
_Static_assert(2 + PROFILE_MAX_SETTINGS + STARS_MAX_LEVELS + LEVEL_STORE_MAX_ITEMS +
                       PROFILE_MAX_RUNS + UNKNOWN_MAX_LINES <=
                   SAVE_MAX_LINES,
               "whatever is written must be read again");

void save_fit(Profile *profile) {
    while (most_bytes(profile) > SAVE_MAX_BYTES) {
        profile_shed(profile);
    }
}

static void add_word(Text *text, const char *word) {
    text_add(text, word[0] ? " " : "");
    text_add(text, word);
}

static void add_count(Text *text, uint64_t count) {
    text_add_char(text, ' ');
    text_add_number(text, count);
}

static void add_run(Text *text, const Profile *profile, const Run *run) {
    text_add(text, "\nrun");
    add_count(text, run->started_at);
    add_word(text, run->key);
    add_count(text, run->score);
    add_count(text, run->elapsed_ms);
    add_word(text, ouro_status_name(run->status));
    add_word(text, ouro_ending_name(run->ending));
    add_word(text, run->assisted ? "assisted" : "own");
    if (run->place > run->started_at) {
        add_word(text, "place=");
        text_add_number(text, run->place);
    }
    if (run->timing != TIMING_UNSAID) {
        add_word(text, run->timing == TIMING_ON_ITS_DAY ? "day=own" : "day=other");
    }
    if (run->puzzle_medal != MEDAL_NONE) {
        add_word(text, "medal=");
        text_add_number(text, run->puzzle_medal);
    }
    text_add(text, run->unknown_fields);
    if (run->replay_length == 0) {
        return;
    }
    if (run->parked) {
        add_word(text, "state=parked");
    } else if (run->given_up && !run_is_finished(run)) {
        add_word(text, "state=given_up");
    }
    add_word(text, "replay=");
    text_add_span(text, profile_replay_with_notes(profile, run));
}

static void add_level(Text *text, const LevelStore *store, const StoredLevel *level) {
    text_add(text, "\nlevel");
    add_count(text, level->id);
    add_count(text, level->changed_at);
    if (level->length > 0) {
        add_word(text, "text=");
        base64_encode(text, (const uint8_t *)level_store_text(store, level).start, level->length);
    }
}

void save_write(const Profile *profile, Text *text) {
    text_add(text, SAVE_SIGNATURE);
    add_count(text, SAVE_VERSION);
    for (int index = 0; index < profile->setting_count; index++) {
        text_add(text, "\nset");
        add_word(text, profile->settings[index].name);
        add_word(text, profile->settings[index].value);
    }
    // What cannot be played again comes first, since a file that is cut off loses its end.
    for (int index = 0; index < profile->level_store.count; index++) {
        add_level(text, &profile->level_store, &profile->level_store.levels[index]);
    }
    for (int index = 0; index < profile->stars.count; index++) {
        text_add(text, "\nstars");
        add_word(text, profile->stars.levels[index].level);
        add_count(text, (uint64_t)profile->stars.levels[index].stars);
    }
    for (int index = 0; index < profile->run_count; index++) {
        add_run(text, profile, &profile->runs[index]);
    }
    for (int index = 0; index < profile->unknown.count; index++) {
        text_add_char(text, '\n');
        text_add_span(text, unknown_line(&profile->unknown, index));
    }
    text_add(text, "\nend\n");
    assert(!text->overflowed);
}

void save_done(Profile *profile) {
    for (int index = 0; index < profile->setting_count; index++) {
        profile->settings[index].changed = false;
    }
}
