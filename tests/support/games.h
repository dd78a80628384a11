// Games for tests: from text boards, and played at random.
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include "ouro/board.h"
#include "ouro/replay.h"

OuroSetup usual_setup(OuroModeId mode);

bool mode_has_option(OuroModeId mode, const char *name);

// Classic with twists such as "portals,flip".
OuroSetup twisted_setup(const char *twists);

// Fails the test if the board is refused.
OuroGame game_of_board(OuroSetup setup, const char *board);

// Plays a step for each of the letters U, R, D, L and "." and returns the last step's events.
unsigned play_moves(OuroGame *game, const char *moves);

// The same for two seats, whose moves are equally many. Any further seats move as the second.
unsigned play_duel_moves(OuroGame *game, const char *first, const char *second);

void assert_board(const OuroGame *game, const char *expected);
void assert_same_game(const OuroGame *a, const OuroGame *b);

// A small board with random values for every option of the mode.
OuroSetup random_setup(uint64_t *random, OuroModeId mode);

// A random input for each seat that is nearly always safe, so that games get somewhere.
void careful_inputs(uint64_t *random, const OuroGame *game, OuroDirection *inputs);

// Records a game of careful inputs, to its end or for at most `steps`.
void record_random_game(uint64_t *random, const OuroSetup *setup, uint32_t steps,
                        OuroReplay *replay, OuroGame *game);

#endif
