// A player's choices in the menus, remembered in the profile and recalled from it.
#include "play/options/option_table.h"
#include "play/session/games.h"

static const char own_maze_setting[] = "own_maze";

// A rule is kept for each mode, as in "classic.wrap".
static const char *setting_name(OuroModeId mode, OptionId option, char *buffer) {
    Text name = text_in(buffer, SETTING_NAME_SIZE);
    if (option_is_rule(option)) {
        text_add(&name, ouro_mode_info(mode)->name);
        text_add_char(&name, '.');
    }
    text_add(&name, option_name(option));
    return buffer;
}

static void remember(App *app, OptionId option) {
    char name[SETTING_NAME_SIZE];
    char buffer[OPTION_VALUE_SIZE];
    Text value = text_in(buffer, sizeof buffer);
    option_get(&app->options, option, &value);
    profile_set(&app->profile, span_of(setting_name(app->options.mode, option, name)),
                text_span(&value));
    app->events |= APP_EVENT_SAVE;
}

// A setting is one line, so a maze is kept with slashes between its rows.
static void replace_all(char *string, char from, char to) {
    for (; *string; string++) {
        *string = (char)(*string == from ? to : *string);
    }
}

static void recall(App *app, OptionId option) {
    char name[SETTING_NAME_SIZE];
    const char *value =
        profile_setting(&app->profile, setting_name(app->options.mode, option, name));
    if (value[0]) {
        // A value from a later version is passed over, and stays in the profile.
        option_set(&app->options, option, span_of(value));
    }
}

void app_recall_options(App *app) {
    Options *options = &app->options;
    OuroModeId mode = options->mode;
    int maze = options->maze;
    char board[SETTING_VALUE_SIZE];
    Text text = text_in(board, sizeof board);
    text_add(&text, profile_setting(&app->profile, own_maze_setting));
    replace_all(board, '/', '\n');
    options->mode = OURO_MODE_CLASSIC;
    options_load_maze(options, text_span(&text), NULL);
    options->maze = maze;

    for (options->mode = 0; options->mode < OURO_MODE_COUNT; options->mode++) {
        for (OptionId option = OPTION_MODE + 1; option < OPTION_COUNT; option++) {
            recall(app, option);
        }
    }
    options->mode = mode;
    recall(app, OPTION_MODE);
    app_refresh(app);
}

static void start_afresh(App *app) {
    app->options.seeded = false;
    app_new_game(app);
}

OuroError app_choose(App *app, Span name, Span value) {
    OuroError error = options_set(&app->options, name, value);
    if (error) {
        return error;
    }
    OptionId option = option_named(name);
    if (option == OPTION_SEED) {
        app_new_game(app);
        return OURO_OK;
    }

    remember(app, option);
    if (option == OPTION_MAZE) {
        remember(app, option_named(span_of("wrap")));
    }
    if (option == OPTION_MODE || option == OPTION_OPPONENT || option_is_rule(option)) {
        start_afresh(app);
    } else {
        play_set_strategy(&app->play, app->options.strategy);
        play_set_coach(&app->play, app->options.coach);
    }
    return OURO_OK;
}

OuroError app_choose_maze(App *app, Span text, OuroPlace *place) {
    Options options = app->options;
    options.mode = OURO_MODE_CLASSIC;
    OuroError error = options_load_maze(&options, text, place);
    if (error) {
        return error;
    }
    app->options = options;

    OuroGame game;
    char board[OURO_BOARD_TEXT_SIZE];
    ouro_game_start(&game, &options.own_maze);
    ouro_board_write(&game, board);
    replace_all(board, '\n', '/');
    replace_all(board, '*', '.');
    profile_set(&app->profile, span_of(own_maze_setting), span_of(board));
    remember(app, OPTION_MODE);
    remember(app, OPTION_MAZE);
    start_afresh(app);
    return OURO_OK;
}
