// The game on the board as a run in the profile: parked, finished or given up.
#ifndef PLAY_SESSION_RUNS_H
#define PLAY_SESSION_RUNS_H

#include "play/session/state.h"

// Whether the player has made a move in it, and it is not over.
bool runs_is_under_way(const Board *board);

// Records the game as far as it has come. One under way is then parked.
void runs_record(App *app);

// Records it, and parks it no longer.
void runs_give_up(App *app);

// The record of the game on the board that has gone furthest, in any window; or NULL.
const Run *runs_furthest(const App *app);

// That record if it has left the board behind, or else NULL.
const Run *runs_ahead(const App *app);

// The game that Continue would bring back, or NULL.
const Run *runs_parked(const App *app);

// Parks that game no longer. Its score stays.
void runs_end_parked(App *app);

// Adds the replay of the game under way, and the notes that bring back the rest of it.
void runs_write_parked(App *app, Text *text);

// Whether the game on the board is a daily one, and was begun on its own date.
RunTiming runs_timing(const App *app);

// What the game on the board has earned: 0 to 3, or -1 unless it is a level that was won.
int runs_stars(const Board *board);

#endif
