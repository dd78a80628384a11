// The list of options, for the files that set, show and remember them.
#ifndef PLAY_OPTIONS_OPTION_TABLE_H
#define PLAY_OPTIONS_OPTION_TABLE_H

#include "play/options/options.h"

// In the order of menus and of keys, and in which they are applied: a maze suggests wrap or
// walls, which a later option may overrule. Keys are stored, so add new options at the end.
typedef enum {
    OPTION_MODE,
    OPTION_MAZE,
    OPTION_SIZE,
    OPTION_WRAP,
    OPTION_PACE,
    OPTION_INTERVAL,
    OPTION_FOODS,
    OPTION_MOVE_EVERY,
    OPTION_ROUNDS,
    OPTION_GROWING,
    OPTION_ERRATIC,
    OPTION_SEED,
    OPTION_OPPONENT,
    OPTION_CONTROLS,
    OPTION_COACH,
    OPTION_STRATEGY,
    OPTION_COUNT
} OptionId;

typedef struct {
    const char *name;
    const char *choices; // the words for 0, 1, 2…, or some usual values of a number or size
    OuroError error;     // for a value that it does not take
    uint16_t needs;      // the OURO_ALLOWS_ bit that a mode must have, if any
    bool is_number;
    bool is_rule; // it is part of a setup, and each mode has its own value
} OptionSpec;

extern const OptionSpec option_specs[OPTION_COUNT];

const char *option_name(OptionId option);

// Whether it is part of a setup, so that each mode has its own value.
bool option_is_rule(OptionId option);

// OPTION_COUNT for an unknown name.
OptionId option_named(Span name);

OuroError option_set(Options *options, OptionId option, Span value);
void option_get(const Options *options, OptionId option, Text *value);

// The value of a rule, as a setup has it.
void option_of_setup(const OuroSetup *setup, OptionId option, Text *value);

#endif
