// A profile as text: the one format of browser storage, exports and the terminal's records.
// docs/reference/saved-data.md specifies it.
//
// Each line stands alone: a setting, a run, a level's stars or one of the player's levels. So a
// damaged line costs nothing but itself, and a line that only a later version understands can be
// kept as it is. Reading a text never replaces a profile, but merges the text into it.
#ifndef PLAY_RECORDS_SAVE_H
#define PLAY_RECORDS_SAVE_H

#include "play/records/profile.h"

enum {
    SAVE_VERSION = 2,
    SAVE_MAX_BYTES = 2 * 1024 * 1024,
    SAVE_MAX_LINES = 20000,
};

#define SAVE_SIGNATURE "ouro-save"

// What reading a text did. After an import, each number is told as the catalogue's "import.<name>".
typedef enum {
    IMPORT_ADDED, // runs
    IMPORT_LEVELS,
    IMPORT_KEPT_SETTINGS,
    IMPORT_DROPPED_RUNS,
    IMPORT_DROPPED_REPLAYS,
    IMPORT_DROPPED_LINES, // settings, levels or a later version's lines, for which there is no room
    IMPORT_DAMAGED,       // lines; a text that is cut off counts as one
    IMPORT_FIGURES
} ImportFigure;

typedef struct {
    int runs; // that were read
    int figures[IMPORT_FIGURES];
} SaveReport;

const char *import_figure_name(ImportFigure figure);

// How many of the text's lines the profile lacks. Whoever is about to write over a stored text with
// such lines must first keep a copy of it, and tell the player.
static inline int save_lost_lines(const SaveReport *report) {
    return report->figures[IMPORT_DAMAGED] + report->figures[IMPORT_DROPPED_LINES];
}

// Merges a stored text into the profile. Its settings win, except over those changed here since the
// last save. It is refused, and nothing changes, only if it is too large, in UTF-16 or in a newer
// format. `report` may be NULL.
OuroError save_merge(Profile *profile, Span text, SaveReport *report);

// The same for a backup, which only ever adds to the profile. A text in which nothing can be read
// is refused too.
OuroError save_import(Profile *profile, Span text, SaveReport *report);

// Sheds runs and replays until the text fits SAVE_MAX_BYTES, as every merge does.
void save_fit(Profile *profile);

// After a merge that was accepted, it needs no more than SAVE_MAX_BYTES.
void save_write(const Profile *profile, Text *text);

// Call once the text is stored: from then on, stored settings win again.
void save_done(Profile *profile);

#endif
