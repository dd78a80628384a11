// A player's choices in the menus. Each changes the app's options, is remembered as a setting in
// the profile, and lays out a new game if it changed the rules.
#include "play/options/mix.h"
#include "play/session/app.h"
#include "play/session/board.h"

#include <assert.h>
#include <string.h>

static OptionId wrap_option(void) {
    return option_named(span_of("wrap"));
}

// A maze that comes with the game suggests its own edges.
static bool maze_sets_wrap(const Options *options) {
    return options->maze >= 0 && ouro_mode_info(options->mode)->traits & OURO_TRAIT_MAZES;
}

// A rule is kept for each mode, as in "classic.wrap". The wrap of a maze is kept beside that, as
// "classic.maze.wrap", so that the player's own choice comes back without the maze.
static const char *setting_name(const Options *options, OptionId option, bool of_maze,
                                char *buffer) {
    Text name = text_in(buffer, SETTING_NAME_SIZE);
    if (option_is_rule(option)) {
        text_add(&name, ouro_mode_info(options->mode)->name);
        text_add(&name, of_maze ? ".maze." : ".");
    }
    text_add(&name, option_name(option));
    assert(!name.overflowed);
    return buffer;
}

static void remember(App *app, OptionId option) {
    char name[SETTING_NAME_SIZE];
    char buffer[OPTION_VALUE_SIZE];
    Text value = text_in(buffer, sizeof buffer);
    option_get(&app->options, option, &value);
    assert(!value.overflowed);
    bool of_maze = option == wrap_option() && maze_sets_wrap(&app->options);
    profile_set(app->profile, span_of(setting_name(&app->options, option, of_maze, name)),
                text_span(&value));
    app->must_save = true;
}

static void recall(App *app, OptionId option, bool of_maze) {
    char name[SETTING_NAME_SIZE];
    const char *value =
        profile_setting(app->profile, setting_name(&app->options, option, of_maze, name));
    if (value[0]) {
        // A value from a later version is passed over, and stays in the profile.
        option_set(&app->options, option, span_of(value));
    }
}

static void copy_option(Options *to, const Options *from, OptionId option) {
    char buffer[OPTION_VALUE_SIZE];
    Text value = text_in(buffer, sizeof buffer);
    option_get(from, option, &value);
    option_set(to, option, text_span(&value));
}

// Keeps the wrap that a new maze suggests, or brings the player's own back after such a maze.
static void follow_maze(App *app, bool maze_had_set_wrap) {
    if (maze_sets_wrap(&app->options)) {
        remember(app, wrap_option());
    } else if (maze_had_set_wrap) {
        Options usual;
        options_init(&usual);
        usual.mode = app->options.mode;
        copy_option(&app->options, &usual, wrap_option());
        recall(app, wrap_option(), false);
    }
}

// While a friend's game is on the board, the menu shows that game's rules, so that changing one of
// them keeps the rest. A maze that the friend drew is not among the menu's choices, and with one
// the menu shows the player's own rules.
static void take_board_rules(const App *app, Options *options) {
    const Board *board = app_own_board(app);
    if (!source_traits(board->source.kind)->rules_in_menu) {
        return;
    }
    char buffer[OPTIONS_KEY_SIZE];
    Text query = text_in(buffer, sizeof buffer);
    options_query(&board->play.runner.replay.setup, &query);
    Options of_board;
    Span bad_name;
    options_init_pinned(&of_board);
    if (options_apply(&of_board, text_span(&query), &bad_name) == OURO_OK &&
        of_board.mode == options->mode) {
        for (OptionId option = 0; option < OPTION_COUNT; option++) {
            if (option_is_rule(option)) {
                copy_option(options, &of_board, option);
            }
        }
    }
}

Options app_options(const App *app) {
    Options options = app->options;
    take_board_rules(app, &options);
    options.coach = app_own_board(app)->play.coached;
    return options;
}

OuroSetup app_setup_of(const App *app, OuroModeId mode) {
    Options options = app->options;
    options.mode = mode;
    return options_setup(&options, app->screen_side, 0);
}

void app_recall_options(App *app) {
    Options *options = &app->options;
    OuroModeId mode = options->mode;
    int maze = options->maze;
    char board[SETTING_VALUE_SIZE];
    Text text = text_in(board, sizeof board);
    text_add(&text, profile_setting(app->profile, OWN_MAZE_SETTING));
    replace_characters(board, text.length, '/', '\n');
    options->mode = OURO_MODE_CLASSIC;
    options_load_maze(options, text_span(&text), NULL);
    options->maze = maze;

    for (options->mode = 0; options->mode < OURO_MODE_COUNT; options->mode++) {
        for (OptionId option = OPTION_MODE + 1; option < OPTION_COUNT; option++) {
            recall(app, option, false);
        }
        if (maze_sets_wrap(options)) {
            recall(app, wrap_option(), true);
        }
    }
    options->mode = mode;
    recall(app, OPTION_MODE, false);
    board_refresh(app);
}

static void start_afresh(App *app) {
    app->options.seeded = false;
    board_new_game(app);
}

OuroError app_choose(App *app, Span name, Span value) {
    OptionId option = option_named(name);
    Options options = app->options;
    if (option != OPTION_COUNT && option_is_rule(option)) {
        take_board_rules(app, &options);
    }
    bool maze_had_set_wrap = maze_sets_wrap(&options);
    OuroError error = options_set(&options, name, value);
    if (error) {
        return error;
    }
    app->options = options;
    if (option == OPTION_SEED) {
        board_new_game(app);
        return OURO_OK;
    }

    remember(app, option);
    if (option == OPTION_MAZE) {
        follow_maze(app, maze_had_set_wrap);
    }
    if (option <= OPTION_PEOPLE) {
        start_afresh(app);
    } else if (option == OPTION_COACH) {
        app_set_coach(app, options.coach);
    } else {
        play_set_strategy(&app->board.play, options.strategy);
    }
    return OURO_OK;
}

// Starts from the rules that the menu shows, as any other change does.
static void choose_twists(App *app, uint32_t twists) {
    take_board_rules(app, &app->options);
    app->options.mode = OURO_MODE_CLASSIC;
    app->options.rules[OURO_MODE_CLASSIC].twists = twists;
    remember(app, OPTION_MODE);
    remember(app, option_named(span_of("twists")));
    start_afresh(app);
}

OuroError app_toggle_twist(App *app, Span name) {
    int twist = word_index(OURO_TWIST_NAMES, name);
    if (twist < 0) {
        return OURO_BAD_TWISTS;
    }
    choose_twists(app, (app_options(app).rules[OURO_MODE_CLASSIC].twists ^ 1U << twist));
    return OURO_OK;
}

void choices_surprise(App *app) {
    uint32_t mix = mix_draw(&app->random);
    while (mix == app->options.rules[OURO_MODE_CLASSIC].twists) {
        mix = mix_draw(&app->random);
    }
    choose_twists(app, mix);
}

OuroError app_choose_maze(App *app, Span text, OuroPlace *place) {
    Options options = app->options;
    options.mode = OURO_MODE_CLASSIC;
    bool maze_had_set_wrap = maze_sets_wrap(&options);
    OuroError error = options_load_maze(&options, text, place);
    if (error) {
        return error;
    }
    app->options = options;
    follow_maze(app, maze_had_set_wrap);

    OuroGame game;
    char board[OURO_BOARD_TEXT_SIZE];
    ouro_game_start(&game, &options.own_maze);
    ouro_board_write(&game, board);
    // A setting is one line, so the rows get slashes between them. A maze has no food.
    replace_characters(board, strlen(board), '\n', '/');
    replace_characters(board, strlen(board), '*', '.');
    profile_set(app->profile, span_of(OWN_MAZE_SETTING), span_of(board));
    remember(app, OPTION_MODE);
    remember(app, OPTION_MAZE);
    start_afresh(app);
    return OURO_OK;
}

void app_use_options(App *app, const Options *options) {
    app->options = *options;
    board_new_game(app);
}

void app_set_coach(App *app, bool coached) {
    play_set_coach(app->board.play.runner.watching ? &app->behind.play : &app->board.play, coached);
}

void app_mark_modified(App *app) {
    app->modified = true;
}

void app_fit_screen(App *app, int side) {
    bool changed = side != app->screen_side;
    app->screen_side = side;
    if (changed && runner_mode(&app->board.play.runner)->fits_screen) {
        board_refresh(app);
    }
}

void app_fit_board(App *app, int columns, int rows) {
    Options *options = &app->options;
    bool changed = columns != options->fit_columns || rows != options->fit_rows;
    options->fit_columns = columns;
    options->fit_rows = rows;
    if (changed && options->sized[options->mode] == SIZING_FIT) {
        board_refresh(app);
    }
}

void app_limit_side(App *app, int side) {
    bool changed = side != app->options.most_side;
    app->options.most_side = side;
    if (changed && options_grow_board(&app->options)) {
        board_refresh(app);
    }
}
