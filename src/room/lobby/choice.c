// A room's options are those of any game, but the room picks the seed and the number of snakes.
#include "room/lobby/choice.h"

#include "base/query.h"

static bool has_any_seats(const Options *options) {
    return ouro_rules_have(&options->rules[options->mode], OURO_TRAIT_ANY_SEATS);
}

OuroError choice_change(Options *options, Span query) {
    Options changed = *options;
    Span culprit;
    OuroError error = options_apply(&changed, query, &culprit);
    if (!error && word_index(ROOM_MODES, span_of(ouro_mode_info(changed.mode)->name)) < 0) {
        error = OURO_BAD_MODE;
    }
    if (!error && changed.rules[changed.mode].ruleset == OURO_RULESET_SOLO) {
        error = OURO_BAD_SOLO;
    }
    if (!error) {
        changed.seeded = false; // whoever knew the seed would know where food falls
        if (changed.sized[changed.mode] == SIZING_FIT) {
            changed.sized[changed.mode] = SIZING_AUTO; // there is no one screen to fit
        }
        *options = changed;
    }
    return error;
}

OuroError choice_toggle_twist(Options *options, Span name) {
    int twist = word_index(OURO_TWIST_NAMES, name);
    if (twist < 0) {
        return OURO_BAD_TWISTS;
    }
    OuroRules rules = options->rules[options->mode];
    rules.twists ^= 1U << twist;
    OuroError error = ouro_rules_check(&rules);
    if (!error) {
        options->rules[options->mode] = rules;
    }
    return error;
}

OuroError choice_open(Options *options, Span query) {
    options_init_for_people(options);
    options->mode = OURO_MODE_MELEE;
    OuroError error = choice_change(options, query);
    Span mode;
    if (error == OURO_OPTION_NOT_IN_MODE && !query_find(query, "mode", &mode)) {
        options->mode = OURO_MODE_CLASSIC;
        error = choice_change(options, query);
    }
    return error;
}

int choice_seats(const Options *options) {
    int seats = ouro_mode_info(options->mode)->seats;
    return seats == 1 || has_any_seats(options) ? OURO_SEAT_LIMIT : seats;
}

// Melee has a snake for each player, and so a board that suits them unless one was chosen.
static Options for_players(const Options *options, int players) {
    Options filled = *options;
    if (has_any_seats(options)) {
        filled.rules[options->mode].snakes = (uint8_t)(players > 2 ? players : 2);
    }
    return filled;
}

OuroSetup choice_setup(const Options *options, int players, uint64_t seed) {
    Options filled = for_players(options, players);
    return options_setup(&filled, 0, seed);
}

int choice_menu(const Options *options, int players, OptionRow rows[OPTION_MAX_ROWS]) {
    rows[0] = (OptionRow){.name = option_name(OPTION_MODE), .choices = ROOM_MODES};
    Text mode = text_in(rows[0].value, sizeof rows[0].value);
    option_get(options, OPTION_MODE, &mode);

    Options filled = for_players(options, players);
    OptionRow all[OPTION_MAX_ROWS];
    int count = 1;
    for (int index = 0, end = options_menu(&filled, all); index < end; index++) {
        OptionId option = option_named(span_of(all[index].name));
        if (option_is_rule(option) && !span_is(span_of(all[index].name), "snakes")) {
            rows[count++] = all[index];
        }
    }
    return count;
}
