// The lab's one game, with a person, a student's bot or one of our own players in each seat.
#ifndef LAB_RUNNER_TABLE_H
#define LAB_RUNNER_TABLE_H

#include "base/text.h"
#include "lab/kit/bot_view.h"
#include "play/game/play.h"

// Asks the bot of seat `view->you`, which needs the first `size` bytes. An answer that is no
// direction is a forfeit: a game for one stops there, and in Melee the snake turns into itself.
typedef int BotCall(const BotView *view, size_t size);

// Reads options, as in "size=10x10&wrap=on", or an assignment's "setup=…".
OuroError table_read_board(Span query, OuroSetup *setup);

// `players` has a letter a seat: person, bot, easy, medium, hard or champion. The last takes any
// seats left.
OuroError table_open(const OuroSetup *setup, Span players, BotCall *call);

Play *table_game(void);

// Plays one step at once, and shows it as done.
void table_step(void);

// Whether a bot that plays alone has forfeited, or has gone too long without a meal.
bool table_is_halted(void);

#endif
