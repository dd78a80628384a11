// Many games between bots, played on one thread or several. Both `ouro arena` and `ouro tournament`
// are a contest, and differ in what they do with its results.
#ifndef ARENA_CONTEST_CONTEST_H
#define ARENA_CONTEST_CONTEST_H

#include "arena/contest/bot_game.h"
#include "play/tournament/schedule.h"

typedef struct {
    GameSettings settings;
    int bot_count;
    Bot *bots;
    int game_count;
    Pairing *pairings;       // for each game
    bool *is_played;         // for each game; one that is set beforehand is skipped
    int jobs;                // games to play at once
    bool keeps_replays;      // whether a PlayedGame needs one
    Spectator *spectator;    // may be NULL unless there is a human; needs `jobs` to be 1
    const char *lost_server; // the name of one that went away for good and so ended it, or NULL
} Contest;

typedef struct {
    int index; // among the contest's games
    const Pairing *pairing;
    GameResult result;
    uint8_t *replay; // as a file holds it
    size_t replay_length;
    const char *lost_server;
} PlayedGame;

// Gets one game at a time, in the order of the schedule. Returns false to end the contest.
typedef bool GameHandler(void *context, const PlayedGame *game);

static inline int contest_seats(const Contest *contest) {
    return ouro_rules_seats(&contest->settings.setup.rules);
}

// The bot that is a person at the keyboard, or OURO_NOBODY.
int contest_human(const Contest *contest);

// Whether each seed is played from every seat.
bool contest_rotates(const Contest *contest);

// Schedules games until every two bots have had that many meetings, but no more than `most_games`.
// Returns whether they all fit.
bool contest_plan(Contest *contest, int meetings, int most_games);

// Asks each bot one question, and fails if any is not there.
void contest_check_bots(Contest *contest);

// Hides the programs' standard error from now on, for which they have to start afresh.
void contest_silence_bots(Contest *contest);

int contest_games_left(const Contest *contest);

// Plays the games that are left, or stops early at Ctrl-C, and closes the bots.
void contest_run(Contest *contest, GameHandler *handler, void *context);

#endif
