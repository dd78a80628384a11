// Fuzzes the reader of links.
#include "fuzz/fuzz.h"
#include "levels/pack.h"
#include "play/records/save.h"

enum {
    STEPS = 12
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    App *app = fuzz_app();
    app_set_pack(app, shipped_pack());
    OuroSetup before = app_runner(app)->replay.setup;
    Span bad_name;
    if (app_open_link(app, (Span){(const char *)data, size}, &bad_name) != OURO_OK) {
        assert(app_runner(app)->state == PLAY_READY &&
               app_runner(app)->replay.setup.seed == before.seed);
        assert(ouro_rules_equal(&app_runner(app)->game.rules, &before.rules));
        return 0;
    }
    assert(ouro_rules_check(&app_runner(app)->game.rules) == OURO_OK);
    for (int step = 0; step < STEPS; step++) {
        app_press(app, 0, (OuroDirection)((size + (size_t)step) % OURO_DIRECTIONS));
        app_advance(app, step * (double)OURO_MAX_INTERVAL_MS);
    }
    fuzz_show(app);
    app_do(app, size % 2 ? ACTION_UNDO : ACTION_SKIP);
    app_advance(app, STEPS * (double)OURO_MAX_INTERVAL_MS);

    // Whatever is on the board, the link to it opens.
    static char buffer[LINK_SIZE];
    Text link = text_in(buffer, sizeof buffer);
    app_write_link(app, (LinkKind)(size % (LINK_RESUME + 1)), &link);
    assert(app_open_link(app, text_span(&link), &bad_name) == OURO_OK);

    // No link leaves anything in the records that would keep them from opening.
    static char saved[SAVE_MAX_BYTES + 1];
    Text save = text_in(saved, sizeof saved);
    app_pause(app);
    app_advance(app, STEPS * (double)OURO_MAX_INTERVAL_MS);
    save_write(&fuzz_profile, &save);
    assert(save_merge(&fuzz_profile, text_span(&save), NULL) == OURO_OK);
    return 0;
}
