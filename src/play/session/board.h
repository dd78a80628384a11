// How one game gives way to another. Each of these first parks a game under way.
#ifndef PLAY_SESSION_BOARD_H
#define PLAY_SESSION_BOARD_H

#include "play/session/state.h"

// From the player's options, for points if a seed is on offer.
void board_new_game(App *app);

void board_today(App *app);

// A game that a link describes.
void board_lend(App *app, const OuroSetup *setup, uint32_t score_to_beat);

// Both take a sound replay. A duel has no ghost, and is watched instead.
void board_race(App *app, const OuroReplay *replay);
void board_watch(App *app, const OuroReplay *replay);

// Leaves the viewer for what it covered.
void board_back(App *app);

// Practises from the position being watched.
void board_play_on(App *app);

// Brings back the parked game, which there must be.
void board_continue(App *app);

// Brings back the game of the resume link in `app->link`, unless it is finished or not this
// account's.
void board_resume(App *app);

// Gives a game under way up, and lays out the same kind again.
void board_restart(App *app);

// Lays out again a game that has not started, after something that it depends on has changed.
void board_refresh(App *app);

// Replaces a waiting game that midnight, or another window, has left behind. True if it did.
bool board_catch_up(App *app);

#endif
