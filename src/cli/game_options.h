// The flags that choose a game, for every command that plays one.
#ifndef CLI_GAME_OPTIONS_H
#define CLI_GAME_OPTIONS_H

#include "cli/arguments.h"
#include "play/options/options.h"

// For Command.shared_options, each made from the table of options.
const Option *game_flags(void); // --mode, --size, --wrap, --seed and the rest
const Option *game_and_player_flags(void);
const Option *classic_flags(void);
const Option *rule_flags(void); // for a board that is given: no --size or --maze

// A row for a command's own list of options, which game_options_setup() then reads.
#define MAP_OPTION                                                                                 \
    { "map", "FILE", "a text board of hazards, for Melee", NULL }

// Applies whichever flags are named after an option, whether they come from those lists or from
// the command's own list (such as --opponent or --coach). With --seed the rules start from their
// defaults, so that a seed names the same game everywhere. Returns whether there was any such flag.
// A bad one ends the program.
bool game_options_apply(const Arguments *arguments, Options *options);

// The game that the flags describe, from the defaults. `seed` is for when --seed is absent.
OuroSetup game_options_setup(const Arguments *arguments, uint64_t seed);

// Fails unless the setup's map still has room, after its number of snakes has changed.
void game_options_check_map(const OuroSetup *setup);

#endif
