// The names by which the page's sounds know the engine's events. Two modules tell of them.
#ifndef WASM_EVENTS_H
#define WASM_EVENTS_H

#include "base/text.h"
#include "ouro/game.h"

// Adds those that mean the same to every seat, each followed by a space.
static inline void name_board_events(Text *names, unsigned events) {
    static const struct {
        unsigned bits;
        const char *name;
    } known[] = {
        {OURO_EVENT_CRASHED, "crashed "},     {OURO_EVENT_WARNED, "warned "},
        {OURO_EVENT_JUMPED, "jumped "},       {OURO_EVENT_FLIPPED, "flipped "},
        {OURO_EVENT_PUSHED, "pushed "},       {OURO_EVENT_UNLOCKED, "unlocked "},
        {OURO_EVENT_POISONED, "poisoned "},   {OURO_EVENT_RINGED, "ringed "},
        {OURO_EVENT_RESPAWNED, "respawned "}, {OURO_EVENT_ROUND_OVER, "round_over "},
    };
    for (size_t index = 0; index < sizeof known / sizeof *known; index++) {
        text_add(names, events & known[index].bits ? known[index].name : "");
    }
}

#endif
