// Watching a replay: the same play, with its inputs taken from a tape.
#ifndef PLAY_GAME_VIEWER_H
#define PLAY_GAME_VIEWER_H

#include "play/game/play.h"

// Shows `play->tape`, which is sound, paused at its start. It has `play->tape.steps` steps.
void viewer_open(Play *play);

// Shows the position after that many steps. Playback goes on if it was running.
void viewer_seek(Play *play, uint32_t step);

// Plays the last seconds in slow motion.
void viewer_review(Play *play);

// Whether the position shown is the last with a way out. `play->advice` then tells which.
bool viewer_shows_way_out(const Play *play);

// Leaves the tape and gives the present position to the players, paused.
void viewer_take_over(Play *play);

#endif
