// Games with students' bots in them. Each bot is a module of its own, which only the page can call.
#include "base/base64.h"
#include "wasm/bridge.h"
#include "wasm/lab/game.h"

__attribute__((import_module("page"), import_name("ask_bot"))) int
page_ask_bot(int seat, const BotView *view, size_t size);

static int ask_bot(const BotView *view, size_t size) {
    return page_ask_bot(view->you, view, size);
}

EXPORT(const char *, open_with_bots, size_t length, uint32_t seed_high, uint32_t seed_low) {
    return open_table(inbox(length), seed_high, seed_low, ask_bot);
}

// The game so far, as base64.
EXPORT(const char *, replay, void) {
    static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    Text *text = begin_answer();
    base64_encode(text, bytes, ouro_replay_encode(&table_game()->runner.replay, bytes));
    return text->bytes;
}
