// The mazes that come with the game.
#ifndef PLAY_LEVELS_H
#define PLAY_LEVELS_H

#include "ouro/rules.h"
#include "play/text.h"

int level_count(void);

// The file's name without folder or ending.
Span level_name(int level);

// Whether it was made for wrap: those lie in levels/wrap/, and the others in levels/walls/.
bool level_wants_wrap(int level);

// Gives `setup` the level's size and maze.
void level_apply(int level, OuroSetup *setup);

// The level that has the size and maze of `setup`, or -1.
int level_of(const OuroSetup *setup);

#endif
