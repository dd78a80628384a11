// How one game gives way to another. Each of these first parks a game under way.
#ifndef PLAY_SESSION_BOARD_H
#define PLAY_SESSION_BOARD_H

#include "play/session/state.h"

// The player's own date, which decides the daily games.
uint32_t board_date(const App *app);

// Which game a setup from elsewhere is. `level` is a player's level that came with it, or NULL.
GameIdentity board_identify(const App *app, const OuroSetup *setup, const Level *level);

// From the player's options, for points if a seed is on offer.
void board_new_game(App *app);

// Whether the board has the game that those options describe, on whatever seed.
bool board_matches(const Board *board, const Options *options);

// `kind` is DAILY_MIX or 0.
void board_today(App *app, uint32_t kind);

// One try of a level. `kind` is SOURCE_LEVEL or SOURCE_TRIAL.
void board_level(App *app, SourceKind kind, const Level *level, bool shipped);

// On the offered seed it belongs to the account. With none, or no assignment, it is practice.
void board_assign(App *app, OuroSetup setup, uint32_t assignment, OuroDifficulty opponent);

// Takes back a puzzle's latest move.
void board_undo(App *app);

// A game that a link describes.
void board_open_setup(App *app, const OuroSetup *setup);

// Both take a sound replay. A duel or a puzzle has no ghost, and is watched instead.
void board_race(App *app, const OuroReplay *replay, GameIdentity identity);
void board_watch(App *app, const OuroReplay *replay, GameIdentity identity);

// Leaves the viewer, or practice that began there, for the game that it covered.
void board_back(App *app);

// Practises from the position being watched. In another's match that was given or has been
// analysed, the player takes the loser's snake, and the champion the rest.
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
