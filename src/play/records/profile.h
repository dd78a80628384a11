// All that is kept of a player: settings, runs, stars and their own levels.
//
// Bests, streaks and statistics are not stored, but worked out from the runs. So two tabs or two
// devices never disagree about them: merging two profiles just puts their runs together.
#ifndef PLAY_RECORDS_PROFILE_H
#define PLAY_RECORDS_PROFILE_H

#include "play/records/level_store.h"
#include "play/records/run.h"
#include "play/records/stars.h"

enum {
    PROFILE_MAX_RUNS = 12288,    // enough for the bests of three games a day for ten years
    PROFILE_HISTORY = 2000,      // the latest runs that are kept, besides bests and streaks
    PROFILE_RECENT_REPLAYS = 20, // the latest replays that are kept, besides bests and parked games
    PROFILE_REPLAY_SPACE = 768 * 1024,
    PROFILE_MAX_SETTINGS = 64,
    SETTING_NAME_SIZE = 32,
    SETTING_VALUE_SIZE = OURO_BOARD_TEXT_SIZE, // room for a maze
    UNKNOWN_MAX_LINES = 4096,
    UNKNOWN_SPACE = 1024 * 1024,
};

typedef struct {
    char name[SETTING_NAME_SIZE];
    bool changed; // here, since the last save: it then wins over the stored value
    char value[SETTING_VALUE_SIZE];
} Setting;

// The saved lines that only a later version understands, kept to be written back.
typedef struct {
    int count;
    uint32_t offsets[UNKNOWN_MAX_LINES + 1]; // line n lies between offsets n and n + 1
    char bytes[UNKNOWN_SPACE];
} UnknownLines;

static inline Span unknown_line(const UnknownLines *unknown, int index) {
    return (Span){unknown->bytes + unknown->offsets[index],
                  unknown->offsets[index + 1] - unknown->offsets[index]};
}

// The setting that holds the player's own maze, with slashes between its rows.
#define OWN_MAZE_SETTING "own_maze"

// Large, and empty when zeroed.
typedef struct {
    int run_count;
    int setting_count;
    uint32_t replay_bytes;
    int dropped_runs; // what the limits have cost since the latest merge began
    int dropped_replays;
    Run runs[PROFILE_MAX_RUNS]; // in the order of their starts
    Setting settings[PROFILE_MAX_SETTINGS];
    char replays[PROFILE_REPLAY_SPACE];
    LevelStore level_store;
    Stars stars;
    UnknownLines unknown;
} Profile;

// Empties it, much sooner than zeroing would.
void profile_clear(Profile *profile);

// Adds a run of a known mode and returns true, unless a record of the same game says as much
// already. `replay` is base64. Notes of the form "name=value" may follow it, which are kept for as
// long as it is, such as whose game it is and where it came from.
bool profile_add_run(Profile *profile, const Run *run, Span replay);

// Drops the runs and replays that are too old to keep. Call it after adding some.
void profile_prune(Profile *profile);

// Drops the least that it can: an old ordinary run, or else a replay, or else another run.
void profile_shed(Profile *profile);

// The highest place that a run has, or 0.
uint64_t profile_latest_place(const Profile *profile);

// Both give NULL if there is none.
const Run *profile_best(const Profile *profile, const char *key);
const Run *profile_furthest(const Profile *profile, const Run *game); // of that game's records

// Both are empty once the replay is no longer kept.
Span profile_replay(const Profile *profile, const Run *run);
Span profile_replay_with_notes(const Profile *profile, const Run *run);

// "" for one that was never set.
const char *profile_setting(const Profile *profile, const char *name);

// Front ends keep their own settings here too, such as "theme". A name is made of a-z, 0-9, "."
// and "_"; a value is one line. False if either is unfit, or there is no room.
bool profile_set(Profile *profile, Span name, Span value);

bool setting_is_fit(Span name, Span value);

// Takes a stored value of a fit setting, unless the setting has been changed here since.
// False if there is no room.
bool profile_take_stored(Profile *profile, Span name, Span value);

#endif
