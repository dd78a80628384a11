// How one game gives way to another. For the files behind app.h and link.h, not for front ends.
#ifndef PLAY_SESSION_GAMES_H
#define PLAY_SESSION_GAMES_H

#include "play/session/app.h"

// Records the game on the board if need be, and forgets where it came from.
void app_leave_game(App *app);

// Readies the game in `app->play` to be played and recorded: its key, its opponent, its coach.
void app_seat_players(App *app);

// Lays out a game that the options do not describe. `daily` is its day, or 0.
void app_borrow_game(App *app, OuroSetup setup, uint32_t daily);

// The same, with the replay's setup and its ghost.
void app_race(App *app, const OuroReplay *replay, uint32_t daily);

void app_restart(App *app);

// Lays out again a game that has not started, after something that it depends on has changed.
void app_refresh(App *app);

// As base64, in `app->replay_text`.
Span app_encode_replay(App *app, const OuroReplay *replay);

#endif
