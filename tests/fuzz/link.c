// Fuzzes the reader of links.
#include "play/session/link.h"
#include "fuzz/fuzz.h"

enum {
    STEPS = 12
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    App *app = fuzz_app();
    OuroSetup before = app->play.replay.setup;
    Span culprit;
    if (link_open(app, (Span){(const char *)data, size}, &culprit) != OURO_OK) {
        assert(app->play.state == PLAY_READY && app->play.replay.setup.seed == before.seed);
        assert(ouro_rules_equal(&app->play.game.rules, &before.rules));
        return 0;
    }
    assert(ouro_rules_check(&app->play.game.rules) == OURO_OK);
    for (int step = 0; step < STEPS; step++) {
        play_step(&app->play);
    }
    fuzz_show(app);

    // Whatever is on the board, the link to it opens.
    static char buffer[APP_LINK_SIZE];
    Text link = text_in(buffer, sizeof buffer);
    link_write(app, (LinkKind)(size % (LINK_RESUME + 1)), &link);
    assert(link_open(app, text_span(&link), &culprit) == OURO_OK);
    return 0;
}
