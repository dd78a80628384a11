// The table of options. A new one is a field of OuroRules, a row here and its words in locales/.
#include "ouro/option.h"

#include "engine/help.h"
#include "ouro/twist.h"

#include <stddef.h>

#define FIELD(field) .offset = offsetof(OuroRules, field), .size = sizeof((OuroRules){0}.field)
#define SWITCH .kind = OURO_OPTION_SWITCH, .words = "off on", .most = 1, .error = OURO_BAD_VALUE
#define NUMBER(from, to) .kind = OURO_OPTION_NUMBER, .least = (from), .most = (to)

enum {
    CLASSIC = 1 << OURO_MODE_CLASSIC,
    REVERSE = 1 << OURO_MODE_REVERSE,
    CHALLENGE = 1 << OURO_MODE_CHALLENGE,
    MELEE = 1 << OURO_MODE_MELEE,
    MATCHES = 1 << OURO_MODE_BLOCKADE | 1 << OURO_MODE_FEAST | MELEE,
};

// Add at the end, and never reorder.
static const OuroOption options[] = {
    {"wrap", FIELD(wrap), SWITCH, .modes = CLASSIC | MATCHES,
     .help = OURO_HELP("join opposite edges")},
    {"pace", FIELD(pace), .kind = OURO_OPTION_CHOICE, .words = "classic sprint steady slow",
     .most = OURO_PACE_COUNT - 1, .error = OURO_BAD_PACE, .modes = CLASSIC,
     .help = OURO_HELP("how Classic speeds up")},
    {"interval", FIELD(interval_ms), NUMBER(OURO_MIN_INTERVAL_MS, OURO_MAX_INTERVAL_MS),
     .words = "400 300 200 140 120 100 80 60", .error = OURO_BAD_INTERVAL,
     .modes = CLASSIC | MATCHES,
     .help = OURO_HELP("ms a step, at the steady pace, in duels and in Melee")},
    {"foods", FIELD(foods), NUMBER(1, OURO_FOOD_LIMIT), .words = "1 3 5 10",
     .error = OURO_BAD_FOODS, .modes = CLASSIC, .help = OURO_HELP("foods at once in Classic")},
    {"move_every", FIELD(move_every), NUMBER(1, OURO_MAX_MOVE_EVERY), .words = "",
     .error = OURO_BAD_MOVE_EVERY, .modes = CHALLENGE,
     .help = OURO_HELP("ticks between moves in the Challenge")},
    {"rounds", FIELD(rounds), NUMBER(1, OURO_MAX_ROUNDS), .words = "1 2 3 5 7",
     .error = OURO_BAD_ROUNDS, .modes = MATCHES,
     .help = OURO_HELP("the rounds that win a duel or Melee")},
    {"growing", FIELD(growing), SWITCH, .modes = REVERSE,
     .help = OURO_HELP("in Reverse, new snakes are longer as the score rises")},
    {"erratic", FIELD(erratic), SWITCH, .modes = REVERSE,
     .help = OURO_HELP("in Reverse, yellow snakes turn at random moments")},
    {"twists", FIELD(twists), .kind = OURO_OPTION_SET, .words = OURO_TWIST_NAMES,
     .most = (1U << OURO_TWIST_COUNT) - 1, .error = OURO_BAD_TWISTS, .modes = CLASSIC,
     .help = OURO_HELP("changes to Classic's rules, with commas between")},
    {"goal", FIELD(goal), NUMBER(0, OURO_MAX_GOAL), .words = "0 25 50 100", .error = OURO_BAD_GOAL,
     .modes = CLASSIC, .help = OURO_HELP("win Classic at this score, against the clock")},
    {"snakes", FIELD(snakes), NUMBER(2, OURO_SEAT_LIMIT), .words = "2 3 4 5 6 7 8",
     .error = OURO_BAD_SNAKES, .modes = MELEE, .help = OURO_HELP("how many play Melee")},
    {"respawn", FIELD(respawn), SWITCH, .modes = MELEE,
     .help = OURO_HELP("in Melee, 90 seconds for points, and the dead come back")},
    [OURO_OPTION_RULESET] = {"ruleset", FIELD(ruleset), .kind = OURO_OPTION_CHOICE,
                             .words = "standard royale constrictor solo wrapped", .for_bots = 2,
                             .most = OURO_RULESET_COUNT - 1, .error = OURO_BAD_VALUE,
                             .modes = MELEE,
                             .help = OURO_HELP("which of Battlesnake's games Melee is")},
    {"food_chance", FIELD(food_chance), NUMBER(0, 100), .words = "", .error = OURO_BAD_VALUE,
     .modes = MELEE, .help = OURO_HELP("in Melee, the chance in 100 of a new food each turn")},
    {"minimum_food", FIELD(minimum_food), NUMBER(0, 100), .words = "", .error = OURO_BAD_VALUE,
     .modes = MELEE, .help = OURO_HELP("the food that Melee keeps on the board")},
    {"hazard_damage", FIELD(hazard_damage), NUMBER(-OURO_FULL_HEALTH, OURO_FULL_HEALTH),
     .words = "", .error = OURO_BAD_VALUE, .modes = MELEE,
     .help = OURO_HELP("the health that a hazard takes each turn, or below 0 gives")},
    {"shrink_every", FIELD(shrink_every), NUMBER(1, UINT8_MAX), .words = "",
     .error = OURO_BAD_VALUE, .modes = MELEE,
     .help = OURO_HELP("the turns from one shrinking of a royale to the next")},
};

_Static_assert(sizeof options / sizeof *options == OURO_OPTION_COUNT, "a row for each option");

const OuroOption *ouro_option(int index) {
    return index >= 0 && index < OURO_OPTION_COUNT ? &options[index] : NULL;
}

bool ouro_option_applies(const OuroOption *option, int mode) {
    return mode >= 0 && mode < OURO_MODE_COUNT && option->modes >> mode & 1U;
}

int ouro_option_get(const OuroOption *option, const OuroRules *rules) {
    const void *field = (const char *)rules + option->offset;
    if (option->size == sizeof(uint32_t)) {
        return *(const int32_t *)field;
    }
    if (option->least < 0) {
        return *(const int8_t *)field;
    }
    return option->size == sizeof(uint16_t) ? *(const uint16_t *)field : *(const uint8_t *)field;
}

OuroError ouro_option_set(const OuroOption *option, OuroRules *rules, int64_t value) {
    if (!ouro_option_applies(option, rules->mode)) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    if (value < option->least || value > option->most) {
        return option->error;
    }
    if (option == &options[OURO_OPTION_RULESET] && value == OURO_RULESET_WRAPPED) {
        rules->wrap = true;
        value = OURO_RULESET_STANDARD;
    }
    void *field = (char *)rules + option->offset;
    if (option->size == sizeof(uint32_t)) {
        *(uint32_t *)field = (uint32_t)value;
    } else if (option->size == sizeof(uint16_t)) {
        *(uint16_t *)field = (uint16_t)value;
    } else {
        *(uint8_t *)field = (uint8_t)value;
    }
    return OURO_OK;
}
