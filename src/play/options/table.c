// Every option as a row: the engine's own, and those around them.
#include "engine/help.h"
#include "play/options/mazes.h"
#include "play/options/options.h"

#include <stddef.h>

#define CHOICE(field, choices)                                                                     \
    .kind = OURO_OPTION_CHOICE, .words = (choices), .error = OURO_BAD_VALUE,                       \
    .offset = offsetof(Options, field)

// The options from "opponent" on are each an int in Options. The others have readers of their own.
static const OuroOption rows[OPTION_COUNT] = {
    [OPTION_MODE] = {"mode", "", OURO_HELP("the game to play"), OURO_OPTION_CHOICE,
                     .error = OURO_BAD_MODE},
    [OPTION_REVISION] = {"revision", "", OURO_HELP("which release of the mode's rules"),
                         OURO_OPTION_NUMBER, .error = OURO_BAD_REVISION},
    [OPTION_MAZE] = {"maze", "none", OURO_HELP("a maze's name, or a text board of your own"),
                     OURO_OPTION_CHOICE, .error = OURO_MAZE_UNKNOWN},
    [OPTION_SIZE] = {"size", "10x10 14x14 20x20 30x30 fit", OURO_HELP("the board, each side"),
                     OURO_OPTION_NUMBER, OURO_BAD_SIZE, OURO_MIN_SIDE, .most = OURO_MAX_SIDE},
    [OPTION_SEED] = {"seed", "", OURO_HELP("the number that decides where food falls"),
                     OURO_OPTION_NUMBER, .error = OURO_BAD_SEED},
    [OPTION_OPPONENT] = {"opponent", CHOICE(opponent, "human easy medium hard champion"),
                         .help = OURO_HELP(
                             "the second player of a duel, or how well Melee's computers play")},
    [OPTION_PEOPLE] = {"people", CHOICE(people, "1 2 3 4 5 6 7 8"), .modes = 1 << OURO_MODE_MELEE,
                       .help = OURO_HELP("how many of Melee's snakes people steer")},
    [OPTION_CONTROLS] = {"controls", CHOICE(two_buttons, "directions turns"),
                         .help = OURO_HELP("with turns, left and right turn the snake")},
    [OPTION_COACH] = {"coach", "off on", OURO_HELP("mark the moves that lead into a trap"),
                      OURO_OPTION_SWITCH, OURO_BAD_VALUE, .offset = offsetof(Options, coach)},
    [OPTION_STRATEGY] = {"strategy", CHOICE(strategy, "lanes cycle shortcut tail"),
                         .help = OURO_HELP("how the autopilot plays")},
};

const OuroOption *option_row(OptionId option) {
    const OuroOption *rule = ouro_option((int)option - OPTION_FIRST_RULE);
    return rule ? rule : &rows[option];
}

const char *option_name(OptionId option) {
    return option_row(option)->name;
}

OptionId option_named(Span name) {
    OptionId option = 0;
    while (option < OPTION_COUNT && !span_is(name, option_name(option))) {
        option++;
    }
    return option;
}

bool option_is_rule(OptionId option) {
    return option > OPTION_MODE && option < OPTION_SEED;
}

bool option_applies(OptionId option, OuroModeId mode) {
    if (option == OPTION_MAZE) {
        return ouro_mode_info(mode)->traits & OURO_TRAIT_MAZES;
    }
    return !option_row(option)->modes || ouro_option_applies(option_row(option), mode);
}

void option_choices(OptionId option, Text *choices) {
    text_add(choices, option_row(option)->words);
    for (int mode = 0; option == OPTION_MODE && mode < OURO_MODE_COUNT; mode++) {
        text_add(choices, mode > 0 ? " " : "");
        text_add(choices, ouro_mode_info(mode)->name);
    }
    for (int maze = 0; option == OPTION_MAZE && maze < maze_count(); maze++) {
        text_add_char(choices, ' ');
        text_add_span(choices, maze_name(maze));
    }
}
