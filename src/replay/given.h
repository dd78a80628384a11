// Replays of games whose start, food and hazards did not all come from their seed: one that the
// arena began from a position, or one that Battlesnake's engine played.
//
// Such a replay opens with its first position. Each step then has every snake's move, and a list of
// the cells that must be changed after the engine has made the step with its own dice.
#ifndef REPLAY_GIVEN_H
#define REPLAY_GIVEN_H

#include "ouro/replay.h"

// Whether snakes, food, walls and hazards are all that there is to a position of this setup.
bool ouro_can_be_given(const OuroSetup *setup);

// As ouro_replay_begin(), for a game that starts at `start`. The seed decides what falls from then
// on. Call ouro_replay_rewind() for the game to record.
void ouro_replay_begin_at(OuroReplay *replay, uint64_t seed, const OuroGame *start);

// The same, but the snake of seat `first` changes places with that of seat 0.
void ouro_replay_begin_as(OuroReplay *replay, uint64_t seed, const OuroGame *start, int first);

// Call after ouro_replay_record(). Gives `game` the food and hazards of `wanted`, and records that.
void ouro_replay_amend(OuroReplay *replay, OuroGame *game, const OuroGame *wanted);

// Keeps as much of a text as fits OURO_NAME_SIZE and is safe to show.
void ouro_name_set(char *name, const char *text, size_t length);

// ---- The parts that inputs.c calls for such a replay.

OuroError ouro_given_rewind(const OuroReplay *replay, OuroReplayCursor *cursor, OuroGame *game);
void ouro_given_write_moves(OuroReplay *replay, const OuroGame *game, const OuroDirection *inputs);
void ouro_given_read_moves(const OuroReplay *replay, OuroReplayCursor *cursor,
                           OuroDirection *inputs);
void ouro_given_read_changes(const OuroReplay *replay, OuroReplayCursor *cursor, OuroGame *game);

#endif
