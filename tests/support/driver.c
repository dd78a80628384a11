// An app with a clock and a calendar that the test turns by hand.
#include "support/driver.h"

#include "support/test.h"

#include <string.h>

enum {
    FRAME_MS = 10
};

App app;
double driver_now_ms;
uint64_t driver_unix_ms = 1769860800000U; // noon on 31 January 2026

static uint64_t read_calendar(void) {
    return driver_unix_ms++;
}

void driver_open(const char *query) {
    memset(&app, 0, sizeof app);
    app_init(&app, driver_unix_ms, read_calendar);
    Span culprit;
    assert_string_equal(ouro_error_name(link_open(&app, span_of(query), &culprit)), "ok");
}

unsigned driver_wait(double ms) {
    unsigned events = app_advance(&app, driver_now_ms);
    while (ms > 0) {
        driver_now_ms += ms < FRAME_MS ? ms : FRAME_MS;
        ms -= FRAME_MS;
        events |= app_advance(&app, driver_now_ms);
    }
    return events;
}

void driver_press(int player, const char *keys) {
    static const char letters[] = "URDL";
    for (; *keys; keys++) {
        app_press(&app, player, (OuroDirection)(strchr(letters, *keys) - letters));
    }
}

void driver_score(uint32_t score) {
    static OuroPilot pilot;
    ouro_pilot_reset(&pilot, OURO_STRATEGY_SHORTCUT);
    while (app.play.game.score < score) {
        assert_int_not_equal(app.play.state, PLAY_OVER);
        app_press(&app, 0, ouro_pilot_move(&pilot, &app.play.game));
        for (uint32_t steps = app.play.game.steps; app.play.game.steps == steps;) {
            driver_wait(FRAME_MS);
        }
    }
}

unsigned driver_finish(void) {
    unsigned events = 0;
    for (int seconds = 0; app.play.state != PLAY_OVER; seconds++) {
        assert_in_range(seconds, 0, 3600);
        events |= driver_wait(1000);
    }
    return events;
}

Span driver_link(LinkKind kind) {
    static char buffer[APP_LINK_SIZE];
    Text text = text_in(buffer, sizeof buffer);
    link_write(&app, kind, &text);
    return text_span(&text);
}

Span driver_saved(void) {
    static char buffer[SAVE_MAX_BYTES];
    Text text = text_in(buffer, sizeof buffer);
    save_write(&app.profile, &text);
    assert_false(text.overflowed);
    return text_span(&text);
}
