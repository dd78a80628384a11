// The lists of names that the page's menus offer, each with spaces between its words.
#include "play/records/listing.h"
#include "view/theme.h"
#include "wasm/bridge.h"

EXPORT(const char *, twist_names, void) {
    return OURO_TWIST_NAMES;
}

EXPORT(const char *, snake_names, void) {
    return SNAKE_COLOUR_NAMES;
}

EXPORT(const char *, food_names, void) {
    return FOOD_NAMES;
}

EXPORT(const char *, filter_names, void) {
    return RUN_FILTER_NAMES;
}

EXPORT(const char *, order_names, void) {
    return RUN_ORDER_NAMES;
}
