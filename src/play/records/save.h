// A profile as text: the one format of browser storage, exports and the terminal's records.
// docs/play/saved-data.md specifies it.
#ifndef PLAY_RECORDS_SAVE_H
#define PLAY_RECORDS_SAVE_H

#include "play/records/profile.h"

enum {
    SAVE_VERSION = 1,
    SAVE_MAX_BYTES = 2 * 1024 * 1024,
};

#define SAVE_SIGNATURE "ouro-save"
#define SAVE_SHELF_KEY "shelf=" // and then an item's name

// What an import did. Each number is told with the catalogue's "import.<name>".
typedef enum {
    IMPORT_ADDED, // runs
    IMPORT_LEVELS,
    IMPORT_KEPT_SETTINGS,
    IMPORT_DROPPED_RUNS,
    IMPORT_DROPPED_REPLAYS,
    IMPORT_DROPPED_SETTINGS,
    IMPORT_FIGURES
} ImportFigure;

typedef struct {
    int runs; // that were read
    int figures[IMPORT_FIGURES];
} ImportReport;

const char *import_figure_name(ImportFigure figure);

// Adds the text's runs to the profile, and takes its settings but for those changed here. A text
// with nothing in it is an empty profile. One that is refused changes nothing.
OuroError save_merge(Profile *profile, Span text, OuroPlace *place);

// Like save_merge(), but takes only the settings that the profile lacks, and refuses an empty text.
OuroError save_import(Profile *profile, Span text, OuroPlace *place, ImportReport *report);

// Sheds runs and replays until the text fits SAVE_MAX_BYTES, as every merge does.
void save_fit(Profile *profile);

// After a merge that was accepted, it needs no more than SAVE_MAX_BYTES.
void save_write(const Profile *profile, Text *text);

// Call once the text is stored: from then on, stored settings win again.
void save_done(Profile *profile);

#endif
