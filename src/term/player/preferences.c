// How the player likes the terminal game to look, speak and listen.
#include "term/player/preferences.h"

#include "term/screen/paint.h"
#include "term/words/charset.h"

static const struct {
    const char *name;
    const char *setting; // the browser game reads the first two as well
    const char *choices;
} SPECS[PREFERENCE_COUNT] = {
    [PREFERENCE_LANGUAGE] = {"language", "language", "auto " LANGUAGE_CODES},
    [PREFERENCE_THEME] = {"theme", "theme", THEME_NAMES},
    [PREFERENCE_GLYPHS] = {"glyphs", "terminal.glyphs", "auto ascii"},
    [PREFERENCE_BELL] = {"bell", "terminal.bell", "off on"},
    [PREFERENCE_KEYBOARD] = {"keyboard", "terminal.keyboard", "qwerty azerty"},
};

static const char KEYS_SETTING[] = "terminal.keys";

static Span value_of(const Preferences *preferences, Preference preference) {
    return word_at(SPECS[preference].choices, preferences->choices[preference]);
}

OptionRow preferences_row(const Preferences *preferences, Preference preference) {
    OptionRow row = {.name = SPECS[preference].name};
    Text value = text_in(row.value, sizeof row.value);
    Text choices = text_in(row.choices, sizeof row.choices);
    text_add_span(&value, value_of(preferences, preference));
    text_add(&choices, SPECS[preference].choices);
    return row;
}

bool preferences_has(const Preferences *preferences, Preference preference, const char *value) {
    return span_is(value_of(preferences, preference), value);
}

void preferences_set(Preferences *preferences, Preference preference, Span value) {
    int choice = word_index(SPECS[preference].choices, value);
    if (choice >= 0) {
        preferences->choices[preference] = choice;
    }
}

void preferences_recall(Preferences *preferences, const Profile *profile) {
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        const char *value = profile_setting(profile, SPECS[preference].setting);
        preferences_set(preferences, preference, span_of(value));
    }
    keys_read(&preferences->keys, span_of(profile_setting(profile, KEYS_SETTING)));
}

void preferences_remember(const Preferences *preferences, Preference preference, Profile *profile) {
    profile_set(profile, span_of(SPECS[preference].setting), value_of(preferences, preference));
}

void preferences_remember_keys(const Preferences *preferences, Profile *profile) {
    Phrase buffer;
    Text text = text_in(buffer.text, sizeof buffer.text);
    keys_write(&preferences->keys, &text);
    profile_set(profile, span_of(KEYS_SETTING), text_span(&text));
}

const Language *preferences_apply(const Preferences *preferences) {
    paint_choose_look(preferences_row(preferences, PREFERENCE_THEME).value,
                      preferences_has(preferences, PREFERENCE_GLYPHS, "ascii"));

    const Language *chosen = language_named(value_of(preferences, PREFERENCE_LANGUAGE));
    const Language *wanted = chosen ? chosen : language_of_environment();
    // No terminal tells whether it joins letters, so that takes the player's own word.
    bool readable = charset_has(wanted->letter) && (chosen || !wanted->joined);
    catalogue_open(readable ? wanted : language_english());
    return readable ? NULL : wanted;
}
