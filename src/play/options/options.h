// What a player can choose, by name. Menus, links, flags, saved settings and the keys of records
// all speak these same names and values; docs/play/rules.md lists them.
#ifndef PLAY_OPTIONS_OPTIONS_H
#define PLAY_OPTIONS_OPTIONS_H

#include "base/text.h"
#include "ouro/board.h"
#include "ouro/option.h"
#include "ouro/pilot.h"
#include <stdint.h>

enum {
    OPTION_VALUE_SIZE = 112,
    OPTION_CHOICES_SIZE = 256,
    OPTIONS_KEY_SIZE = 224,
    OPTIONS_NO_MAZE = -1,
    OPTIONS_OWN_MAZE = -2,
    OPTIONS_HUMAN = -1,
};

// In the order of menus and of keys, and in which they are applied: a maze suggests wrap or
// walls, which a later option may overrule.
typedef enum {
    OPTION_MODE,
    OPTION_REVISION,
    OPTION_MAZE,
    OPTION_SIZE,
    OPTION_FIRST_RULE, // the rows of ouro/option.h follow
    OPTION_SEED = OPTION_FIRST_RULE + OURO_OPTION_COUNT,
    OPTION_OPPONENT, // from here on, those of the player rather than of the game
    OPTION_PEOPLE,
    OPTION_CONTROLS,
    OPTION_COACH,
    OPTION_STRATEGY,
    OPTION_COUNT,
    OPTION_MAX_ROWS = OPTION_COUNT
} OptionId;

typedef enum {
    SIZING_AUTO, // the mode's own, which may follow the screen or the number of snakes
    SIZING_ASKED,
    SIZING_FIT,
} Sizing;

typedef struct {
    int opponent;    // an OuroDifficulty, or OPTIONS_HUMAN
    int people;      // who play a Melee here; the computer has the other seats
    int two_buttons; // left and right turn the snake, seen from its head
    int coach;
    int strategy; // an OuroStrategy
    OuroModeId mode;
    OuroRules rules[OURO_MODE_COUNT]; // each mode keeps its own
    Sizing sized[OURO_MODE_COUNT];
    bool for_people; // who need more room than bots do
    int fit_columns; // the board that the screen suits, or 0
    int fit_rows;
    int most_side;      // of a board that grows with the snakes, or 0
    int maze;           // one that ships, counted from 0, OPTIONS_NO_MAZE or OPTIONS_OWN_MAZE
    OuroSetup own_maze; // the size and maze of the player's own file
    bool seeded;        // every game uses `seed`
    uint64_t seed;
} Options;

// One line of a menu. Its label is the catalogue's "option.<name>". A value's label is
// "option.<name>.<value>" where the catalogue has that, then "value.<value>", then the value.
typedef struct {
    const char *name;
    char value[OPTION_VALUE_SIZE];
    char choices[OPTION_CHOICES_SIZE]; // separated by spaces; `value` is among them, unless `many`
    bool many; // any number of choices may be on, and `value` has commas between those
} OptionRow;

// Whether the coach and the autopilot's strategies apply.
static inline bool mode_has_one_snake(const OuroModeInfo *mode) {
    return mode->seats == 1 && !mode->walks;
}

// Whether the board's size follows the number of snakes.
static inline bool options_grow_board(const Options *options) {
    return options->for_people && options->rules[options->mode].snakes > 0 &&
           options->sized[options->mode] == SIZING_AUTO;
}

// Each mode at its defaults, and so at its newest revision.
void options_init(Options *options);

// The same at revision 1, which is what a seed, a key or a daily game means unless it names
// another.
void options_init_pinned(Options *options);

// As options_init(), but a Melee has more snakes, and a board that grows with their number.
void options_init_for_people(Options *options);

const OuroOption *option_row(OptionId option);
const char *option_name(OptionId option);

// OPTION_COUNT for an unknown name.
OptionId option_named(Span name);

// Whether it is part of a setup, so that each mode has its own value.
bool option_is_rule(OptionId option);

bool option_applies(OptionId option, OuroModeId mode);

// Adds the values to offer, with spaces between them.
void option_choices(OptionId option, Text *choices);

OuroError option_set(Options *options, OptionId option, Span value);
void option_get(const Options *options, OptionId option, Text *value);

// The value of a rule, as a setup has it.
void option_of_setup(const OuroSetup *setup, OptionId option, Text *value);

// Applies to the current mode, so set "mode" first. On an error nothing changes.
OuroError options_set(Options *options, Span name, Span value);

// Sets each option that a query such as "mode=classic&wrap=on" names. On an error `bad_name` is the
// name, and the options before it have been set.
OuroError options_apply(Options *options, Span query, Span *bad_name);

// Reads the player's own maze file and chooses it.
OuroError options_load_maze(Options *options, Span text, OuroPlace *place);

// The options worth showing for the current mode, "mode" itself aside. Returns their number.
int options_menu(const Options *options, OptionRow *rows);

// Rows as the pages read them: [{"name": …, "value": …, "choices": …, "many": …}].
typedef struct {
    char text[OPTION_MAX_ROWS * (sizeof(OptionRow) + 64)];
} OptionsJson;

OptionsJson options_json(const OptionRow *rows, int count);

// The game that the options describe. `screen_side` is for a mode that fits the screen, and
// `seed` is used unless the options have their own.
OuroSetup options_setup(const Options *options, int screen_side, uint64_t seed);

// The query that leads from the defaults to a setup, its seed aside.
void options_query(const OuroSetup *setup, Text *query);

// Names the games that share a best, such as "mode=classic&size=10x10&wrap=on": the mode and every
// option that is not at its default. The player's own maze reads "maze=own-<checksum>".
void options_key(const OuroSetup *setup, Text *key);

// The same for a level, whose id stands for all but the options that decide its ranking.
void options_level_key(const OuroSetup *setup, const char *id, Text *key);

// From mix.c: two or three twists that go well together, as bits, for the daily mix and for a
// surprise. Every device must agree on a day's mix: never change the draw.
uint32_t mix_draw(uint64_t *random);

#endif
