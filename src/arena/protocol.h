// The arena's end of bot lines: it writes a position as one line of JSON, and reads a move as one
// word. docs/reference/bot-lines.md specifies both, and text/bot_line.h is the bot's end.
#ifndef ARENA_PROTOCOL_H
#define ARENA_PROTOCOL_H

#include "base/text.h"
#include "ouro/game.h"

#include <stdio.h>

enum {
    PROTOCOL_MAX_LINE = 1024 * 1024,
};

// As lines, requests and reports write it.
Span protocol_ruleset_name(const OuroRules *rules);

// Writes the position as `seat` is to see it, and a newline.
void protocol_write_position(FILE *out, const OuroGame *game, int seat);

const char *protocol_move_word(OuroDirection move);

// Whether the word, in any letter case, is a move in this game.
bool protocol_read_move(const OuroGame *game, const char *word, OuroDirection *move);

#endif
