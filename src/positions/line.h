// A position from a bot line that has been read already.
#ifndef POSITIONS_LINE_H
#define POSITIONS_LINE_H

#include "ouro/sketch.h"
#include "text/bot_line.h"

// As ouro_sketch_line().
OuroSketchError ouro_sketch_from_line(OuroGame *game, const OuroRules *rules, const BotLine *line);

// The same with the rules, the turn and the score that the line itself shows.
OuroSketchError ouro_game_of_line(OuroGame *game, const BotLine *line);

#endif
