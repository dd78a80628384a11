// The one reader of Battlesnake's requests. It puts a request into the lists that a bot line has,
// so that both become a game in the same way.
#ifndef POSITIONS_REQUEST_H
#define POSITIONS_REQUEST_H

#include "positions/line.h"

// Its words point into the request's text. Their y runs upward, but here it runs downward, as ours.
typedef struct {
    BotLine line; // its `you` is OURO_NOBODY if that snake is not on the board
    bool has_board;
    LineWord ids[BOT_LINE_MAX_SNAKES];
    LineWord names[BOT_LINE_MAX_SNAKES];
    int latencies_ms[BOT_LINE_MAX_SNAKES];
    LineWord own_id;
    LineCells own_body; // of "you"

    LineWord game_id;
    int timeout_ms;
    int latency_ms; // how long "you" took over its last answer, or 0 if the request does not say

    LineWord ruleset; // as they name it; the line has ours
    LineWord map;
} SnakeRequest;

// Returns NULL, or in English why the text is no request. Unknown keys are passed over.
const char *ouro_request_read(SnakeRequest *request, const char *text, size_t length);

// The cells of an error are counted as the request counts them.
OuroSketchError ouro_game_of_request(OuroGame *game, const SnakeRequest *request);

bool ouro_same_word(LineWord a, LineWord b);

#endif
