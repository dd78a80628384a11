// The flags for the terminal game's look.
#include "cli/terminal_options.h"

#include <sodium.h>

static void apply_choice(Ui *ui, const Arguments *arguments, const char *flag,
                         Preference preference) {
    if (argument_choice(arguments, flag, -1) >= 0) {
        preferences_set(&ui->preferences, preference, span_of(argument_text(arguments, flag, "")));
    }
}

Ui *terminal_options_start(const Arguments *arguments) {
    static Ui ui;
    uint64_t entropy = 0;
    randombytes_buf(&entropy, sizeof entropy);
    ui_init(&ui, entropy);
    apply_choice(&ui, arguments, "lang", PREFERENCE_LANGUAGE);
    apply_choice(&ui, arguments, "theme", PREFERENCE_THEME);
    if (argument_given(arguments, "ascii")) {
        preferences_set(&ui.preferences, PREFERENCE_GLYPHS, span_of("ascii"));
    }
    return &ui;
}
