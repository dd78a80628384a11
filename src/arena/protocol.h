// Bot lines: a position as one line of JSON, and a move as one word. docs/bots/bots.md specifies
// both.
#ifndef ARENA_PROTOCOL_H
#define ARENA_PROTOCOL_H

#include "ouro/game.h"

#include <stdio.h>

// The letters of "ways": each direction, and then each for a gap.
#define PROTOCOL_WAYS "URDLurdl"

enum {
    PROTOCOL_MAX_LINE = 1024 * 1024,
    PROTOCOL_ERROR_SIZE = 200,
};

// How many of the engine's steps one line and its answer cover.
uint32_t protocol_turn_steps(const OuroGame *game);

// Writes the position as `seat` is to see it, and a newline.
void protocol_write_position(FILE *out, const OuroGame *game, int seat);

// Rebuilds the position that a line shows. On failure, fills PROTOCOL_ERROR_SIZE bytes of `error`.
bool protocol_read_position(const char *line, size_t length, OuroGame *game, int *seat,
                            char *error);

const char *protocol_move_word(OuroDirection move);

// Whether the word, in any letter case, is a move in this game.
bool protocol_read_move(const OuroGame *game, const char *word, OuroDirection *move);

#endif
