// Turns a bot line back into a game, rules and all, for our own players to answer.
#ifndef ARENA_POSITION_H
#define ARENA_POSITION_H

#include "positions/request.h"

enum {
    POSITION_ERROR_SIZE = 200,
};

// `seat` gets the line's "you".
OuroSketchError position_read(const char *text, size_t length, OuroGame *game, int *seat);

// The same from a Battlesnake request. `request` gets its "you", and the rest of what it says.
OuroSketchError position_read_request(const char *text, size_t length, OuroGame *game,
                                      SnakeRequest *request);

// Fills POSITION_ERROR_SIZE bytes with a message, as in "two things lie on [3,4]".
void position_describe_error(OuroSketchError error, char *message);

#endif
