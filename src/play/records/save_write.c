// Writing a profile's text, in a form that the first release still opens.
//
// That release refuses any new kind of line, so an item of the shelf goes as a run that it would
// keep as a best. It also refuses a long key or a new ending, so such a run has stand-ins for
// them, and the real ones follow its replay: "REPLAY~ENDING~KEY".
#include "base/base64.h"
#include "play/records/save.h"

#include <assert.h>
#include <string.h>

enum {
    LINE_BYTES = 128, // more than a line has beside its keys and replay, or its value
    OLD_KEY_LENGTH = 127,
    OLD_LAST_ENDING = OURO_ENDING_GOAL,
};

static size_t most_bytes(const Profile *profile) {
    const ForeignRuns *foreign = &profile->foreign;
    size_t lines =
        2 + (size_t)(profile->run_count + profile->setting_count + profile->level_store.count);
    size_t bytes = lines * LINE_BYTES + profile->replay_bytes + profile->level_store.used / 3 * 4 +
                   foreign->offsets[foreign->count] + (size_t)foreign->count * strlen("\nrun ");
    for (int index = 0; index < profile->run_count; index++) {
        size_t length = strlen(profile->runs[index].key);
        bytes += length > OLD_KEY_LENGTH ? length + OLD_KEY_LENGTH : length;
    }
    for (int index = 0; index < profile->setting_count; index++) {
        bytes += strlen(profile->settings[index].value);
    }
    return bytes;
}

_Static_assert((2 + PROFILE_MAX_SETTINGS + LEVEL_STORE_MAX_ITEMS) * LINE_BYTES +
                       PROFILE_MAX_SETTINGS * SETTING_VALUE_SIZE + LEVEL_STORE_SPACE / 3 * 4 +
                       FOREIGN_SPACE + PROFILE_MAX_RUNS * sizeof "\nrun " <
                   SAVE_MAX_BYTES,
               "what is never shed must fit");

void save_fit(Profile *profile) {
    while (most_bytes(profile) > SAVE_MAX_BYTES) {
        profile_shed(profile);
    }
}

static void add_word(Text *text, Span word) {
    if (word.length > 0) {
        text_add_char(text, ' ');
        text_add_span(text, word);
    }
}

static void add_count(Text *text, uint64_t count) {
    text_add_char(text, ' ');
    text_add_number(text, count);
}

static void add_run(Text *text, const Run *run, Span replay) {
    Span key = span_of(run->key);
    bool long_key = key.length > OLD_KEY_LENGTH;
    bool new_ending = (int)run->ending > OLD_LAST_ENDING;
    OuroEnding stand_in = run->status == OURO_WON ? OURO_ENDING_GOAL : OURO_ENDING_WALL;
    text_add(text, "\nrun");
    add_count(text, run->started_at);
    add_word(text, (Span){key.start, long_key ? OLD_KEY_LENGTH : key.length});
    add_count(text, run->score);
    add_count(text, run->elapsed_ms);
    add_word(text, span_of(ouro_status_name(run->status)));
    add_word(text, span_of(ouro_ending_name(new_ending ? stand_in : run->ending)));
    add_word(text, span_of(run->assisted ? "assisted" : "own"));
    add_word(text, replay);
    if (long_key || new_ending) {
        text_add(text, replay.length > 0 ? "~" : " ~");
        text_add(text, ouro_ending_name(run->ending));
    }
    if (long_key) {
        text_add_char(text, '~');
        text_add_span(text, key);
    }
}

static void add_item(Text *text, const LevelStore *shelf, const StoredItem *item) {
    text_add(text, "\nrun");
    add_count(text, item->version);
    text_add(text, " " SAVE_SHELF_KEY);
    text_add(text, item->name);
    text_add(text, " 1 0 playing none own");
    text_add(text, item->length > 0 ? " " : "");
    base64_encode(text, (const uint8_t *)level_store_text(shelf, item).start, item->length);
}

void save_write(const Profile *profile, Text *text) {
    text_add(text, SAVE_SIGNATURE);
    add_count(text, SAVE_VERSION);
    for (int index = 0; index < profile->setting_count; index++) {
        text_add(text, "\nset");
        add_word(text, span_of(profile->settings[index].name));
        add_word(text, span_of(profile->settings[index].value));
    }
    for (int index = 0; index < profile->run_count; index++) {
        add_run(text, &profile->runs[index], profile_replay(profile, &profile->runs[index]));
    }
    for (int index = 0; index < profile->level_store.count; index++) {
        add_item(text, &profile->level_store, &profile->level_store.items[index]);
    }
    for (int index = 0; index < profile->foreign.count; index++) {
        text_add(text, "\nrun");
        add_word(text, foreign_line(&profile->foreign, index));
    }
    text_add(text, "\nend\n");
    assert(!text->overflowed);
}

void save_done(Profile *profile) {
    for (int index = 0; index < profile->setting_count; index++) {
        profile->settings[index].changed = false;
    }
}
