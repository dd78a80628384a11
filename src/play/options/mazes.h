// The mazes that come with the game.
#ifndef PLAY_OPTIONS_MAZES_H
#define PLAY_OPTIONS_MAZES_H

#include "base/text.h"
#include "ouro/rules.h"

int maze_count(void);

// The file's name without folder or ending.
Span maze_name(int maze);

// Whether it was made for wrap: those lie in levels/wrap/, and the others in levels/walls/.
bool maze_wants_wrap(int maze);

// Gives `setup` that maze and its size.
void maze_apply(int maze, OuroSetup *setup);

// Whether a text has as many "#" as the setup has walls. Counting is far quicker than reading a
// board, so this comes first in any search among the boards that ship.
bool maze_could_be(Span text, const OuroSetup *setup);

// Which of them a setup has, or -1.
int maze_of(const OuroSetup *setup);

#endif
