// The names by which programs and catalogues know directions, statuses and endings.
#include "ouro/game.h"

const char *ouro_direction_name(OuroDirection direction) {
    static const char *const names[] = {"up", "right", "down", "left"};
    return (unsigned)direction < OURO_DIRECTIONS ? names[direction] : "none";
}

const char *ouro_status_name(OuroStatus status) {
    static const char *const names[] = {"playing", "dead", "won", "draw"};
    return (unsigned)status <= OURO_DRAW ? names[status] : "unknown";
}

const char *ouro_ending_name(OuroEnding ending) {
    static const char *const names[OURO_ENDING_COUNT] = {
        "none",  "edge",   "wall", "self",    "rival",      "head_on",
        "green", "yellow", "red",  "time_up", "full_board", "goal",
    };
    return (unsigned)ending < OURO_ENDING_COUNT ? names[ending] : "unknown";
}
