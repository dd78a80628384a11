// A run is one game in a player's records: when it began, of what kind it was, and how it ended.
//
// Its key says which games it competes with, such as "mode=classic&size=10x10". Everything about
// how two runs compare can be read off that key.
#ifndef PLAY_RECORDS_RUN_H
#define PLAY_RECORDS_RUN_H

#include "play/options/options.h"
#include "play/records/daily.h"

// The last moment of the year 9999, after which dates cannot be written.
#define RUN_LATEST_MS UINT64_C(253402300799999)

enum {
    RUN_UNKNOWN_SIZE = 64
};

// When a daily game was begun, by the player's own date. Where two records differ, the lower holds.
typedef enum {
    TIMING_UNSAID, // any other game, and a daily one from before there were medals
    TIMING_ON_ITS_DAY,
    TIMING_ANOTHER_DAY,
} RunTiming;

// A game is known by its start and its key. It has a second record if help began in mid-game, or
// if two windows played on from one pause without seeing each other.
typedef struct {
    char key[OPTIONS_KEY_SIZE]; // from options_key() or daily_key(); a duel's names the opponent
    uint64_t started_at;        // Unix time in ms
    // Its place among the others in the order of play. That is its start, unless the clock had been
    // put back behind an earlier game. With 0, the profile takes its start.
    uint64_t place;
    uint32_t score; // of a puzzle, its moves
    uint32_t elapsed_ms;
    OuroStatus status; // OURO_PLAYING for one that is parked or was given up
    OuroEnding ending;
    bool assisted;
    bool parked;   // it is unfinished, and waits to be continued
    bool given_up; // it is unfinished, and no copy of it may be parked again
    RunTiming timing;
    Medal puzzle_medal; // stored, since only the solver knows a daily puzzle's marks
    char unknown_fields[RUN_UNKNOWN_SIZE]; // that a later version saved, each after a space

    // The profile works these out.
    uint32_t day;     // of a daily game, mix or puzzle, or 0
    bool best;        // among the runs with its key
    bool overtaken;   // another record of this game went further
    uint64_t account; // the only one that may continue it, or 0 for anybody
    uint32_t replay_offset;
    uint32_t replay_length; // 0 once its replay is no longer kept
} Run;

// What became of a run: an OuroEnding, with OURO_ENDING_NONE for one given up, or one of these.
typedef enum {
    OUTCOME_WON = OURO_ENDING_COUNT, // a match
    OUTCOME_PARKED,
    OUTCOME_PLAYED_ON,
    OUTCOME_COUNT
} RunOutcome;

RunOutcome run_outcome(const Run *run);

// Its label is the catalogue's "ending.<name>".
const char *outcome_name(RunOutcome outcome);

// The mode that a run's key names, or NULL for one that this version does not know.
const OuroModeInfo *run_mode(const Run *run);

// Whether its key has that name, such as "level".
bool run_names(const Run *run, const char *name);

bool run_is_puzzle(const Run *run); // whose best is the win with the fewest moves
bool run_is_daily(const Run *run);  // game, mix or puzzle, once it is in a profile

// Both follow from its key. The goal is the score that wins, or 0 for none.
OuroRanking run_ranking(const Run *run);
uint32_t run_goal(const Run *run);

bool run_is_finished(const Run *run);

// Of two records of one game. A puzzle's hint takes no time, and still comes later.
bool run_is_further(const Run *run, const Run *other);

// Whether it takes the place of `best`, which is NULL if its key has none.
bool run_beats(const Run *run, const Run *best);

// Both are for a run in a profile. Help earns no medal.
Medal run_medal(const Run *run);

// It takes a medal, won on the game's own date. Before there were medals, any unassisted try of the
// daily game did, on its UTC date, and those still count.
bool run_counts_for_streak(const Run *run);

#endif
