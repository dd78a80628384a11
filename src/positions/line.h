// A position from a bot line that has been read already.
#ifndef POSITIONS_LINE_H
#define POSITIONS_LINE_H

#include "ouro/sketch.h"
#include "text/bot_line.h"

// How many of the engine's steps one line and its answer cover.
uint32_t ouro_turn_steps(const OuroRules *rules);

// As ouro_sketch_line().
OuroSketchError ouro_sketch_from_line(OuroGame *game, const OuroRules *rules, const BotLine *line);

// The rules that a line shows, which may be no game's. Returns NULL, or what is wrong.
const char *ouro_rules_of_line(const BotLine *line, OuroRules *rules);

// As ouro_sketch_from_line(), with those rules and the line's turn and score.
OuroSketchError ouro_game_of_line(OuroGame *game, const BotLine *line);

// As ouro_sketch_hazards(), for the line's.
OuroSketchError ouro_sketch_line_hazards(OuroGame *game, const BotLine *line);

#endif
