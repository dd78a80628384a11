// How the player likes the terminal game to look, speak and listen. Kept in the profile.
#ifndef TERM_PLAYER_PREFERENCES_H
#define TERM_PLAYER_PREFERENCES_H

#include "term/player/keys.h"

typedef enum {
    PREFERENCE_LANGUAGE,
    PREFERENCE_THEME,
    PREFERENCE_GLYPHS,
    PREFERENCE_BELL,
    PREFERENCE_KEYBOARD,
    PREFERENCE_COUNT
} Preference;

typedef struct {
    int choices[PREFERENCE_COUNT]; // each a place among the preference's choices; 0 is the usual
    Keys keys;
} Preferences;

// In the form of a game's option, so that menus treat both alike.
OptionRow preferences_row(const Preferences *preferences, Preference preference);

bool preferences_has(const Preferences *preferences, Preference preference, const char *value);

// For this visit. A value that is none of the choices is passed over.
void preferences_set(Preferences *preferences, Preference preference, Span value);

void preferences_recall(Preferences *preferences, const Profile *profile);
void preferences_remember(const Preferences *preferences, Preference preference, Profile *profile);
void preferences_remember_keys(const Preferences *preferences, Profile *profile);

// Puts the language and the look into effect. Returns the language that was wanted if English has
// to stand in for it, and otherwise NULL.
const Language *preferences_apply(const Preferences *preferences);

#endif
