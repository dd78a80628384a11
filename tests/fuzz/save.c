// Fuzzes the reader of saved data, and all that reads a profile afterwards.
#include "play/records/save.h"
#include "fuzz/fuzz.h"
#include "play/records/daily.h"
#include "play/session/link.h"
#include "term/labels.h"
#include "term/player/preferences.h"

#include <string.h>

static void use_profile(App *app) {
    Preferences preferences = {0};
    int endings[OURO_ENDING_COUNT] = {0};
    preferences_recall(&preferences, &app->profile);
    profile_count_endings(&app->profile, NULL, endings);
    daily_streak(&app->profile, daily_day(fuzz_unix_ms()));
    app_recall_options(app);
    assert(ouro_rules_check(&app->play.game.rules) == OURO_OK);
    for (int index = 0; index < app->profile.run_count; index++) {
        const Run *run = &app->profile.runs[index];
        label_key(run->key);
        label_result(run);
        label_date(run->started_at, true);
        link_open_run(app, run, index % 2);
    }
    fuzz_show(app);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char buffers[2][SAVE_MAX_BYTES + 1];
    if (!catalogue_next_key(NULL)) {
        catalogue_open(language_english());
    }
    App *app = fuzz_app();
    OuroPlace place;
    if (save_merge(&app->profile, (Span){(const char *)data, size}, &place) != OURO_OK) {
        assert(app->profile.run_count == 0 && app->profile.setting_count == 0);
        return 0;
    }

    // What is accepted is written so that it reads back, and merging it again adds nothing.
    Text first = text_in(buffers[0], sizeof buffers[0]);
    Text second = text_in(buffers[1], sizeof buffers[1]);
    save_write(&app->profile, &first);
    assert(!first.overflowed && save_merge(&app->profile, text_span(&first), &place) == OURO_OK);
    save_write(&app->profile, &second);
    assert(strcmp(first.bytes, second.bytes) == 0);
    use_profile(app);
    return 0;
}
