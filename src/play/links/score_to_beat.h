// What a link says there is to beat, and who sent it.
#ifndef PLAY_LINKS_SCORE_TO_BEAT_H
#define PLAY_LINKS_SCORE_TO_BEAT_H

#include "base/text.h"
#include "ouro/game.h"

enum {
    SENDER_NAME_SIZE = 48 + 1
};

// The setting that holds the name that the player's own links carry.
#define SENDER_NAME_SETTING "name"

// Each part is 0 or empty if there is none.
typedef struct {
    uint32_t score;
    uint32_t time_ms;
    char sender[SENDER_NAME_SIZE]; // whole characters of UTF-8 that are safe to show
} ScoreToBeat;

// The result of a game, whichever way that is ranked.
void score_to_beat_set_result(ScoreToBeat *to_beat, const OuroGame *game);

// Keeps what fits, and leaves out controls and whatever else could change the text around it.
void score_to_beat_set_sender(ScoreToBeat *to_beat, Span name);

// Adds "&beat=31", "&time=61230" and "&from=U2Ft".
void score_to_beat_write(const ScoreToBeat *to_beat, Text *query);

// False if a number is none. `bad_name` is then its name.
bool score_to_beat_read(ScoreToBeat *to_beat, Span query, Span *bad_name);

#endif
