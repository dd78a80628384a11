// The name of a game, for every title, button, list and share in both front ends.
//
// A name is made from the game's key, such as "mode=classic&size=10x10&twists=gaps". So a game on
// the board, its record and the menu's choice that would start it are all called the same.
#ifndef VIEW_HUD_NAME_H
#define VIEW_HUD_NAME_H

#include "play/options/options.h"
#include "view/hud/message.h"

enum {
    NAME_MAX_DETAILS = OPTION_COUNT + OURO_TWIST_COUNT
};

typedef struct {
    Message title; // "Reverse", "Gaps + Flip", "Daily game", "Meadow"
    int detail_count;
    Message details[NAME_MAX_DETAILS]; // what tells it from others of that title: "10×10", a date
} GameName;

// `level_name` is what the player called the level, if the key is that of one of theirs; or "".
// Details have their words in the catalogue's part "listing".
void name_of_game(GameName *name, const char *key, const char *level_name);

// What follows "goal." in the key of the sentence that tells these rules.
const char *name_of_goal(const OuroRules *rules);

// Whether it is the id of a maze or a level that a player drew: "own-" and a checksum.
bool name_is_own(Span id);

#endif
