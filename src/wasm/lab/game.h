// The lab's game, for the page. A changed game is this module, linked in the browser with one of
// the engine's files replaced, and without bots.c. web/lab/runner/ is the other side.
#ifndef WASM_LAB_GAME_H
#define WASM_LAB_GAME_H

#include "lab/runner/table.h"

// Lays out the board that was last chosen, and answers as answer_plain_error() does.
const char *open_table(Span players, uint32_t seed_high, uint32_t seed_low, BotCall *call);

#endif
