// A profile as text: the one format of browser storage, exports and the terminal's records.
// docs/saved-data.md specifies it.
#ifndef PLAY_RECORDS_SAVE_H
#define PLAY_RECORDS_SAVE_H

#include "play/records/profile.h"

enum {
    SAVE_MAX_BYTES = 2 * 1024 * 1024
};

// Adds the text's runs to the profile, and takes its settings but for those changed here. On an
// error the profile is unchanged. A text with nothing in it is an empty profile.
OuroError save_merge(Profile *profile, Span text, OuroPlace *place);

// Like save_merge(), but the text's settings win, and it must not be empty.
OuroError save_import(Profile *profile, Span text, OuroPlace *place);

// Never needs more than SAVE_MAX_BYTES.
void save_write(const Profile *profile, Text *text);

// Call once the text is stored: from then on, stored settings win again.
void save_done(Profile *profile);

#endif
