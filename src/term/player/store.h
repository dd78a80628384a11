// The player's records and settings, under the XDG directories.
#ifndef TERM_PLAYER_STORE_H
#define TERM_PLAYER_STORE_H

#include "os/folders.h"
#include "play/session/app.h"

// A load or a save has worked unless store_failed() says otherwise.
typedef struct {
    int system_error; // an errno value
    OuroError error;  // why the stored text was refused
    int lost_lines;   // that could not be read; the file is then kept as it was, at `original`
    Path original;
} StoreResult;

static inline bool store_failed(StoreResult result) {
    return result.system_error != 0 || result.error != OURO_OK;
}

// Of the records and settings.
const char *store_path(void);

// Merges what is stored into the profile.
StoreResult store_load(Profile *profile);

// Merges too, and stores the union. A stored text that is refused is left as it is.
StoreResult store_save(Profile *profile);

// Earlier versions kept the game under way in a file of its own. Parks that game in the app's
// profile, and removes the file once the profile is stored.
void store_adopt_unfinished(App *app, Profile *profile);

#endif
