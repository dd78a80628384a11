// What is kept of a player: settings and finished runs. Bests, streaks and statistics are all read
// off the runs, so that merging two profiles is a union and loses nothing.
#ifndef PLAY_RECORDS_PROFILE_H
#define PLAY_RECORDS_PROFILE_H

#include "play/options/options.h"

enum {
    PROFILE_MAX_RUNS = 4096,
    PROFILE_HISTORY = 500,       // the latest runs that are kept, besides every best
    PROFILE_RECENT_REPLAYS = 20, // the latest replays that are kept, besides every best's
    PROFILE_REPLAY_SPACE = 768 * 1024,
    PROFILE_MAX_SETTINGS = 64,
    SETTING_NAME_SIZE = 32,
    SETTING_VALUE_SIZE = OURO_BOARD_TEXT_SIZE, // room for a maze
};

// The last moment of the year 9999, after which dates cannot be written.
#define RUN_LATEST_MS UINT64_C(253402300799999)

typedef struct {
    char key[OPTIONS_KEY_SIZE]; // from options_key() or daily_key()
    uint64_t started_at;        // Unix time in ms
    uint32_t score;
    uint32_t elapsed_ms;
    OuroStatus status; // OURO_PLAYING for a run that was given up
    OuroEnding ending;
    bool assisted;
    bool best; // among the runs with its key
    uint32_t replay_offset;
    uint32_t replay_length; // 0 once its replay is no longer kept
} Run;

typedef struct {
    char name[SETTING_NAME_SIZE];
    bool changed; // here, since the last save: it then wins over the stored value
    char value[SETTING_VALUE_SIZE];
} Setting;

// Large, and empty when zeroed.
typedef struct {
    int run_count;
    int setting_count;
    uint32_t replay_bytes;
    Run runs[PROFILE_MAX_RUNS]; // the oldest first
    Setting settings[PROFILE_MAX_SETTINGS];
    char replays[PROFILE_REPLAY_SPACE]; // as base64
} Profile;

// Adds a run unless it is there already, drops what is no longer kept, and tells whether the run
// is now the best of its key.
bool profile_add_run(Profile *profile, const Run *run, Span replay);

// NULL if there is none.
const Run *profile_best(const Profile *profile, const char *key);

Span profile_replay(const Profile *profile, const Run *run);

// The mode that a run's key names, or NULL for one that this version does not know.
const OuroModeInfo *run_mode(const Run *run);

// Counts how the runs of a mode (NULL for all) ended, into OURO_ENDING_COUNT numbers. Assisted runs
// are left out.
void profile_count_endings(const Profile *profile, const OuroModeInfo *mode, int *counts);

// "" for one that was never set.
const char *profile_setting(const Profile *profile, const char *name);

// Front ends keep their own settings here too, such as "theme". A name is made of a-z, 0-9, "."
// and "_"; a value is one line. False if either is unfit, or there is no room.
bool profile_set(Profile *profile, Span name, Span value);

bool setting_is_fit(Span name, Span value);

// Takes a stored value of a fit setting, unless the setting has been changed here since.
void profile_take_stored(Profile *profile, Span name, Span value);

#endif
