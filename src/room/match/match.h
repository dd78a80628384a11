// A match as a room's server plays it. Melee and the duels have one board for all. A race has a
// board for each seat, all from one seed. Each board has a runner, and a time for its next step.
//
// A step never waits. A person's turns come over the network whenever they come, and a computer's
// move is worked out elsewhere: see computers.h.
#ifndef ROOM_MATCH_MATCH_H
#define ROOM_MATCH_MATCH_H

#include "play/game/runner.h"
#include "room/match/turns.h"
#include "room/wire/server_message.h"

enum {
    MATCH_LEAD_IN_MS = PACE_COUNTDOWN_MS + 900, // the countdown, and time to find your snake
    MATCH_IDLE_MS = 60 * 1000, // with no person steering for so long, the match is called off
    MATCH_LONGEST_MS = 20 * 60 * 1000,
    RACE_LONGEST_MS = 5 * 60 * 1000,
    NOT_A_COMPUTER = -1,
};

typedef struct {
    int difficulty; // an OuroDifficulty, or NOT_A_COMPUTER
    bool left;      // its player has left the room
    Turns turns;    // a person's
    bool thinking;  // a computer's move is being worked out
    int hurry;      // for so many more steps a computer must think less, as it has been late
} MatchSeat;

typedef struct {
    int64_t due_ms; // of the next step
    Runner runner;
} MatchBoard;

// Large, but a short match touches little of it.
typedef struct {
    bool running;
    int winner; // once it is over: a seat, or OURO_NOBODY
    int seat_count;
    int board_count;
    unsigned people; // a bit for each seat that is no computer's
    int64_t ends_ms;
    int64_t steered_ms;
    int asked_seat; // the computer that was last asked for a move
    MatchSeat seats[OURO_SEAT_LIMIT];
    MatchBoard boards[OURO_SEAT_LIMIT];
} Match;

// `difficulties` has one for each seat.
OuroError match_start(Match *match, const OuroSetup *setup, const int *difficulties, int seat_count,
                      int64_t now_ms);

bool match_is_race(const Match *match);
const OuroGame *match_game(const Match *match, int board);
bool match_is_in_play(const Match *match, int board);

// The board on which a seat plays, and which of that board's snakes it steers.
int match_board_of(const Match *match, int seat);
int match_snake_of(const Match *match, int seat);

void match_turn(Match *match, int seat, Turn turn, int64_t now_ms);

// The seat's snake leaves the match, which ends if there is then nobody to play against.
void match_leave(Match *match, int seat);

// Puts off every step, and the end.
void match_delay(Match *match, int64_t delay_ms);

// The board whose step comes first, of a match that is running.
int match_next_board(const Match *match);

// Plays that board's step, which may end the match, and describes it. The message points into
// `patch`. Pass NULL for that if nobody is to get the message, which saves most of the work.
ServerMessage match_step(Match *match, int board, uint8_t *patch);

// A whole board, as someone in `seat` or in OURO_NOBODY gets it.
ServerMessage match_show(const Match *match, int board, int seat, uint8_t patch[PATCH_MAX_BYTES]);

// How a race stands.
ServerMessage match_scores(const Match *match);

// The board to watch: the best of those still in play, else the winner's.
int match_best_board(const Match *match);

#endif
