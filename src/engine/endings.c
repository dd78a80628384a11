// The table of endings.
#include "ouro/game.h"

static const OuroEndingInfo endings[] = {
    [OURO_ENDING_NONE] = {.name = "none"},
    [OURO_ENDING_EDGE] = {.name = "edge", .crash = true},
    [OURO_ENDING_WALL] = {.name = "wall", .crash = true},
    [OURO_ENDING_SELF] = {.name = "self", .crash = true},
    [OURO_ENDING_RIVAL] = {.name = "rival", .crash = true},
    [OURO_ENDING_HEAD_ON] = {.name = "head_on", .crash = true},
    [OURO_ENDING_GREEN] = {.name = "green", .crash = true},
    [OURO_ENDING_YELLOW] = {.name = "yellow", .crash = true},
    [OURO_ENDING_RED] = {.name = "red", .crash = true},
    [OURO_ENDING_TIME_UP] = {.name = "time_up"},
    [OURO_ENDING_FULL_BOARD] = {.name = "full_board"},
    [OURO_ENDING_GOAL] = {.name = "goal"},
    [OURO_ENDING_BOX] = {.name = "box", .crash = true},
    [OURO_ENDING_CRATE] = {.name = "crate", .crash = true},
    [OURO_ENDING_TWIN] = {.name = "twin", .crash = true},
    [OURO_ENDING_TWIN_CRASHED] = {.name = "twin_crashed"},
    [OURO_ENDING_SOLVED] = {.name = "solved"},
    [OURO_ENDING_STARVED] = {.name = "starved"},
    [OURO_ENDING_HAZARD] = {.name = "hazard"},
};

_Static_assert(sizeof endings / sizeof *endings == OURO_ENDING_COUNT, "a row for each ending");

const OuroEndingInfo *ouro_ending_info(int ending) {
    return ending >= 0 && ending < OURO_ENDING_COUNT ? &endings[ending] : NULL;
}

const char *ouro_ending_name(OuroEnding ending) {
    return (unsigned)ending < OURO_ENDING_COUNT ? endings[ending].name : "unknown";
}

OuroEnding ouro_hunter_ending(OuroHunterKind kind) {
    return (OuroEnding)(OURO_ENDING_GREEN + kind); // both list the colours in one order
}
