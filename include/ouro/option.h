// The options of the rules, as a table. Checks, flags, links, menus, the keys of records and the
// Python package loop over it, so a new row reaches them all. Code that gives an option a meaning
// of its own, such as the rules or a replay's fixed header, still names its field.
#ifndef OURO_OPTION_H
#define OURO_OPTION_H

#include "ouro/rules.h"

// Replays store a row's number, and the keys of records follow the rows' order.
enum {
    OURO_OPTION_RULESET = 12, // its words are the names of the rulesets
    OURO_OPTION_COUNT = 17
};

typedef enum {
    OURO_OPTION_SWITCH, // 0 or 1
    OURO_OPTION_NUMBER,
    OURO_OPTION_CHOICE, // the place of one of its words
    OURO_OPTION_SET,    // a bit for each of its words
} OuroOptionKind;

// An option's default is that of the mode: see ouro_default_rules().
typedef struct {
    const char *name;
    const char *words; // with spaces between; for a number, the values that a menu offers
    const char *help;  // a phrase in English
    OuroOptionKind kind;
    OuroError error; // for a value that it does not take
    int32_t least;
    int32_t most;
    uint16_t modes; // a bit for each OuroModeId that has it
    uint8_t offset; // of its field in OuroRules
    uint8_t size;
    uint8_t for_bots; // of a choice: so many of its last words are left out of menus
} OuroOption;

// The row with that number, or NULL past the last.
OURO_API const OuroOption *ouro_option(int index);

OURO_API bool ouro_option_applies(const OuroOption *option, int mode);

OURO_API int ouro_option_get(const OuroOption *option, const OuroRules *rules);

// Refuses a value out of range, or an option that the rules' mode lacks, and then changes nothing.
OURO_API OuroError ouro_option_set(const OuroOption *option, OuroRules *rules, int64_t value);

#endif
