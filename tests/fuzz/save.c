// Fuzzes the reader of saved data, and all that reads a profile afterwards.
#include "play/records/save.h"
#include "fuzz/fuzz.h"
#include "play/records/listing.h"
#include "play/records/statistics.h"
#include "term/player/preferences.h"
#include "term/ui/labels.h"

#include <string.h>

static void use_profile(App *app) {
    Preferences preferences = {0};
    int outcomes[STATISTICS_OUTCOMES];
    preferences_recall(&preferences, &fuzz_profile);
    statistics_count_outcomes(&fuzz_profile, runner_mode(app_runner(app)), outcomes);
    statistics_streak(&fuzz_profile, app_today(app));
    uint16_t places[PROFILE_MAX_RUNS];
    RunQuery all = {-1, RUN_FILTER_ALL, (RunOrder)(fuzz_profile.run_count % RUN_ORDER_COUNT)};
    assert(run_list(&fuzz_profile, all, places) == fuzz_profile.run_count);
    app_recall_options(app);
    assert(ouro_rules_check(&app_runner(app)->game.rules) == OURO_OK);
    app_do(app, ACTION_CONTINUE);
    fuzz_show(app);
    for (int index = 0; index < fuzz_profile.run_count; index++) {
        const Run *run = &fuzz_profile.runs[index];
        label_run(&fuzz_profile, run);
        label_result(run);
        label_date(run->started_at, true);
        app_open_run(app, run, index % 2);
    }
    fuzz_show(app);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char buffers[2][SAVE_MAX_BYTES + 1];
    if (!catalogue_next_key(NULL)) {
        catalogue_open(language_english());
    }
    App *app = fuzz_app();
    SaveReport report;
    if (save_merge(&fuzz_profile, (Span){(const char *)data, size}, &report) != OURO_OK) {
        assert(fuzz_profile.run_count == 0 && fuzz_profile.setting_count == 0);
        return 0;
    }

    // What is accepted is written so that it reads back undamaged, and merging it again adds
    // nothing.
    Text first = text_in(buffers[0], sizeof buffers[0]);
    Text second = text_in(buffers[1], sizeof buffers[1]);
    save_write(&fuzz_profile, &first);
    assert(!first.overflowed && save_merge(&fuzz_profile, text_span(&first), &report) == OURO_OK);
    assert(save_lost_lines(&report) == 0);
    save_write(&fuzz_profile, &second);
    assert(strcmp(first.bytes, second.bytes) == 0);
    use_profile(app);

    // Whatever an import makes of it can be saved, and opened again.
    save_import(&fuzz_profile, (Span){(const char *)data, size}, &report);
    second = text_in(buffers[1], sizeof buffers[1]);
    save_write(&fuzz_profile, &second);
    assert(save_merge(&fuzz_profile, text_span(&second), &report) == OURO_OK);
    assert(save_lost_lines(&report) == 0);
    return 0;
}
