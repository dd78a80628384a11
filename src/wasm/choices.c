// Modes, options and settings. What is set arrives as "name=value".
#include "view/app_hud/app_hud.h"
#include "wasm/bridge.h"
#include "wasm/hud_json.h"

// The modes' names in the order of their numbers, and the chosen game's name and options.
EXPORT(const char *, menu, void) {
    Options options = app_options(app);
    Text *json = begin_json('{');
    json_number(json, "chosen", options.mode);
    GameName name;
    name_of_chosen(&name, app);
    json_name(json, &name);
    json_open(json, "modes", '[');
    for (int mode = 0; mode < OURO_MODE_COUNT; mode++) {
        json_text(json, NULL, ouro_mode_info(mode)->name);
    }
    json_close(json, ']');
    OptionRow rows[OPTION_MAX_ROWS];
    int row_count = options_menu(&options, rows);
    text_add(json, ",\"options\":");
    text_add(json, options_json(rows, row_count).text);
    return end_json(json);
}

EXPORT(const char *, choose, size_t length) {
    Span value = inbox(length);
    Span name = span_split(&value, '=');
    return answer_plain_error(app_choose(app, name, value));
}

EXPORT(const char *, choose_maze, size_t length) {
    OuroPlace place = {0};
    OuroError error = app_choose_maze(app, inbox(length), &place);
    return answer_board_error(error, place, inbox(length));
}

EXPORT(void, choose_classic, void) {
    app_choose_classic(app);
}

EXPORT(void, toggle_fit, void) {
    app_toggle_fit(app);
}

EXPORT(void, play_chosen, void) {
    app_play_chosen(app);
}

// Takes a twist's name.
EXPORT(const char *, toggle_twist, size_t length) {
    return answer_plain_error(app_toggle_twist(app, inbox(length)));
}

// Sets options of the configured mode for this visit, whichever mode is chosen. They are joined by
// "&", and an error in one leaves all as they were.
EXPORT(const char *, configure, size_t length) {
    Options options = app_options(app);
    OuroModeId chosen = options.mode;
    options.mode = CONFIGURED_MODE;
    for (Span rest = inbox(length); rest.length > 0;) {
        Span value = span_split(&rest, '&');
        Span name = span_split(&value, '=');
        OuroError error = options_set(&options, name, value);
        if (error != OURO_OK) {
            return answer_plain_error(error);
        }
    }
    options.mode = chosen;
    app_use_options(app, &options);
    return answer_plain_error(OURO_OK);
}

// For a change that only the page knows of: the size of a cell.
EXPORT(void, mark_modified, void) {
    app_mark_modified(app);
}

// Takes a name that ends in a NUL.
EXPORT(const char *, setting, size_t length) {
    return profile_setting(&profile, inbox(length).start);
}

EXPORT(bool, set_setting, size_t length) {
    Span value = inbox(length);
    Span name = span_split(&value, '=');
    return profile_set(&profile, name, value);
}
