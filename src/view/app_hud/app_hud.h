// The HUD of a player's own game. It is the runner's HUD, with what only the App knows: the game's
// name, the player's best, a level's stars, a friend's score and the splits.
#ifndef VIEW_APP_HUD_APP_HUD_H
#define VIEW_APP_HUD_APP_HUD_H

#include "play/session/app.h"
#include "view/hud/hud.h"
#include "view/hud/name.h"

void hud_describe(const App *app, Hud *hud);

// name_of_game() for the game on the board, for a record, and for what app_play_chosen() readies.
void name_of_board(GameName *name, const App *app);
void name_of_run(GameName *name, const Profile *profile, const Run *run);
void name_of_chosen(GameName *name, const App *app);

// For a list of runs: the score, the time or the winner, whichever the mode is about.
Message hud_result_of(const Run *run);

// ---- The parts of hud_describe(), each in a file of its own.

void hud_add_best(Hud *hud, const App *app);
void hud_add_puzzle(Hud *hud, const App *app);
void hud_add_stars(Hud *hud, const App *app);
void hud_add_score_to_beat(Hud *hud, const App *app);
void hud_add_splits(Hud *hud, const App *app);

#endif
