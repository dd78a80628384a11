// What a link says there is to beat, and who sent it.
#ifndef PLAY_LINKS_DARE_H
#define PLAY_LINKS_DARE_H

#include "base/text.h"
#include "ouro/game.h"

enum {
    DARE_SENDER_SIZE = 48 + 1
};

// The setting that holds the name that the player's own links carry.
#define DARE_SENDER_SETTING "name"

// Each part is 0 or empty if there is none.
typedef struct {
    uint32_t score;
    uint32_t time_ms;
    char sender[DARE_SENDER_SIZE]; // whole characters of UTF-8 that are safe to show
} Dare;

// The result of a game, whichever way that is ranked.
void dare_set_result(Dare *dare, const OuroGame *game);

// Keeps what fits, and leaves out controls and whatever else could change the text around it.
void dare_set_sender(Dare *dare, Span name);

// Adds "&beat=31", "&time=61230" and "&from=U2Ft".
void dare_write(const Dare *dare, Text *query);

// On an error `culprit` is the name.
OuroError dare_read(Dare *dare, Span query, Span *culprit);

#endif
