// An app with a clock and a calendar that the test turns by hand.
#include "support/driver.h"

#include "levels/pack.h"
#include "support/test.h"

#include <string.h>

enum {
    FRAME_MS = 10
};

App *app;
const Play *play;
Profile profile;
double driver_now_ms;
uint64_t driver_unix_ms = 1769860800000U; // noon on 31 January 2026

static uint64_t read_calendar(void) {
    return driver_unix_ms++;
}

static void start(Span saved, const char *query) {
    static AppMemory memory;
    profile_clear(&profile);
    app = app_init(&memory, &profile, driver_unix_ms, read_calendar);
    play = app_play(app);
    assert_int_equal(save_merge(&profile, saved, NULL), OURO_OK);
    app_set_pack(app, shipped_pack());
    app_recall_options(app);
    driver_follow(query);
}

void driver_open(const char *query) {
    start(span_of(""), query);
}

void driver_reload(const char *query) {
    app_pause(app);
    driver_wait(0);
    start(driver_saved(), query);
}

unsigned driver_wait(double ms) {
    unsigned events = app_advance(app, driver_now_ms);
    while (ms > 0) {
        driver_now_ms += ms < FRAME_MS ? ms : FRAME_MS;
        ms -= FRAME_MS;
        events |= app_advance(app, driver_now_ms);
    }
    return events;
}

void driver_press(int player, const char *keys) {
    static const char letters[] = "URDL";
    for (; *keys; keys++) {
        app_press(app, player, (OuroDirection)(strchr(letters, *keys) - letters));
    }
}

void driver_score(uint32_t score) {
    static OuroPilot pilot;
    ouro_pilot_reset(&pilot, OURO_STRATEGY_SHORTCUT);
    while (play->runner.game.score < score) {
        assert_int_not_equal(play->runner.state, PLAY_OVER);
        app_press(app, 0, ouro_pilot_move(&pilot, &play->runner.game));
        for (uint32_t steps = play->runner.game.steps; play->runner.game.steps == steps;) {
            driver_wait(FRAME_MS);
        }
    }
}

unsigned driver_finish(void) {
    unsigned events = 0;
    for (int seconds = 0; play->runner.state != PLAY_OVER; seconds++) {
        assert_in_range(seconds, 0, 3600);
        events |= driver_wait(1000);
    }
    return events;
}

void driver_choose(const char *name, const char *value) {
    assert_string_equal(ouro_error_name(app_choose(app, span_of(name), span_of(value))), "ok");
}

void driver_follow(const char *link) {
    Span bad_name;
    assert_string_equal(ouro_error_name(app_open_link(app, span_of(link), &bad_name)), "ok");
}

const Hud *driver_hud(void) {
    static Hud hud;
    hud_describe(app, &hud);
    return &hud;
}

const Message *driver_badge(const char *key) {
    const Hud *hud = driver_hud();
    for (const Message *badge = hud->badges; badge < hud->badges + hud->badge_count; badge++) {
        if (strcmp(badge->key, key) == 0) {
            return badge;
        }
    }
    return NULL;
}

Span driver_link(LinkKind kind) {
    static char buffer[LINK_SIZE];
    Text text = text_in(buffer, sizeof buffer);
    app_write_link(app, kind, &text);
    return text_span(&text);
}

Span driver_saved(void) {
    static char buffer[SAVE_MAX_BYTES];
    Text text = text_in(buffer, sizeof buffer);
    save_write(&profile, &text);
    assert_false(text.overflowed);
    return text_span(&text);
}
