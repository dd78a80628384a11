// The page's way in: starting up, keys, actions and the passing of time.
#include "wasm/bridge.h"
#include "wasm/events.h"

#include <string.h>

__attribute__((import_module("page"), import_name("now"))) double page_now(void);

enum {
    RIVALS_ATE = OURO_EVENT_RIVAL_ATE | 0x3F << 18 // see ouro_event_ate()
};

static uint64_t unix_ms(void) {
    return (uint64_t)page_now();
}

EXPORT(void, start, uint32_t entropy_high, uint32_t entropy_low) {
    static AppMemory memory;
    app = app_init(&memory, &profile, (uint64_t)entropy_high << 32U | entropy_low, unix_ms);
}

EXPORT(void, fit_screen, int side) {
    app_fit_screen(app, side);
}

EXPORT(void, fit_board, int columns, int rows) {
    app_fit_board(app, columns, rows);
}

EXPORT(void, press, int player, OuroDirection way) {
    app_press(app, player, way);
}

EXPORT(void, release, int player, OuroDirection way) {
    app_release(app, player, way);
}

// Unlike the action of the same name, this never resumes.
EXPORT(void, pause, void) {
    app_pause(app);
}

// Takes an action's name.
EXPORT(void, act, size_t length) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (span_is(inbox(length), action_name(action))) {
            app_do(app, action);
        }
    }
}

EXPORT(void, seek, uint32_t step) {
    app_seek(app, step);
}

// Takes the bytes of the LossFindings that computer.wasm has made, or nothing if it could not.
EXPORT(void, show_analysis, size_t length) {
    LossFindings found;
    memcpy(&found, inbox(length).start, sizeof found);
    app_show_analysis(app, length == sizeof found ? &found : NULL);
}

// Takes the number of the account that is signed in, in decimal, or nothing for a guest.
EXPORT(void, set_account, size_t length) {
    uint64_t account = 0;
    app_set_account(app, span_number(inbox(length), UINT64_MAX, &account) ? account : 0);
}

// Takes a seed in decimal, or nothing to withdraw it.
EXPORT(void, offer_seed, size_t length) {
    uint64_t seed = 0;
    app_offer_seed(app, span_number(inbox(length), UINT64_MAX, &seed) ? &seed : NULL);
}

// Answers with the names of what happened, each followed by a space.
EXPORT(const char *, advance, double now_ms) {
    unsigned events = app_advance(app, now_ms);
    Text *names = begin_answer();
    name_board_events(names, events);
    text_add(names, events & OURO_EVENT_ATE ? "ate " : "");
    text_add(names, events & RIVALS_ATE ? "rival_ate " : "");
    text_add(names, events & PLAY_EVENT_COUNTED ? "counted " : "");
    text_add(names, events & PLAY_EVENT_SPLIT ? "split " : "");
    text_add(names, events & OURO_EVENT_GAME_OVER ? "over " : "");
    text_add(names, events & APP_EVENT_NEW_BEST ? "best " : "");
    text_add(names, events & APP_EVENT_SAVE ? "save " : "");
    return names->bytes;
}

// Whether another frame is needed, even with no input.
EXPORT(bool, is_busy, void) {
    return runner_is_animating(app_runner(app)) || runner_wait_ms(app_runner(app)) >= 0;
}
