// The names by which programs and catalogues know directions and statuses.
#include "ouro/game.h"

const char *ouro_direction_name(OuroDirection direction) {
    static const char *const names[] = {"up", "right", "down", "left"};
    return (unsigned)direction < OURO_DIRECTIONS ? names[direction] : "none";
}

const char *ouro_status_name(OuroStatus status) {
    static const char *const names[] = {"playing", "dead", "won", "draw"};
    return (unsigned)status <= OURO_DRAW ? names[status] : "unknown";
}
