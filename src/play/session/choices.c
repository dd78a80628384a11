// A player's choices in the menus. Each changes the app's options, is remembered as a setting in
// the profile, and lays out a new game if it changed the rules.
#include "play/options/options.h"
#include "play/session/app.h"
#include "play/session/board.h"

#include <assert.h>
#include <string.h>

// Settings that remember what to go back to.
#define SIZE_BEFORE_FIT "size_before_fit"
#define GOAL_FOR_PEACEFUL "goal_for_peaceful"

enum {
    PEACEFUL_GOAL = 25
};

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

void choices_remember(App *app, OptionId option) {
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
        choices_remember(app, wrap_option());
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
    bool is_friends = board->source.kind == SOURCE_LINK || board->source.kind == SOURCE_RACE;
    if (!is_friends || board->identity.day || board->identity.level_id[0]) {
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

OuroSetup app_setup_of(const App *app, OuroModeId mode, bool with_twists) {
    Options options = app->options;
    options.mode = mode;
    OuroRules *classic = &options.rules[OURO_MODE_CLASSIC];
    if (!with_twists && classic->twists) {
        classic->twists = 0;
        if (profile_setting(app->profile, GOAL_FOR_PEACEFUL)[0]) {
            classic->goal = 0;
        }
    }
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

// Where nothing kills, only a goal puts an end within reach. So Peaceful brings one along, and
// takes it away again unless the player has chosen a goal since.
static void follow_twists(App *app, bool was_peaceful) {
    OuroRules *rules = &app->options.rules[OURO_MODE_CLASSIC];
    bool is_peaceful = ouro_has_twist(rules, OURO_TWIST_PEACEFUL);
    bool brings = is_peaceful && !was_peaceful && rules->goal == 0;
    bool takes = !is_peaceful && profile_setting(app->profile, GOAL_FOR_PEACEFUL)[0];
    if (brings || takes) {
        rules->goal = brings ? PEACEFUL_GOAL : 0;
        choices_remember(app, option_named(span_of("goal")));
        profile_set(app->profile, span_of(GOAL_FOR_PEACEFUL), span_of(brings ? "on" : ""));
    }
}

// What else a choice changes, or has to remember. `before` are the options before it.
static void follow_choice(App *app, OptionId option, const Options *before) {
    const Options *options = &app->options;
    if (option == OPTION_MAZE) {
        follow_maze(app, maze_sets_wrap(before));
    } else if (option == option_named(span_of("twists"))) {
        follow_twists(app, ouro_has_twist(&before->rules[OURO_MODE_CLASSIC], OURO_TWIST_PEACEFUL));
    } else if (option == option_named(span_of("goal")) &&
               profile_setting(app->profile, GOAL_FOR_PEACEFUL)[0]) {
        profile_set(app->profile, span_of(GOAL_FOR_PEACEFUL), span_of(""));
    } else if (option == OPTION_SIZE && options->mode == OURO_MODE_CLASSIC &&
               options->sized[options->mode] == SIZING_FIT &&
               before->sized[options->mode] != SIZING_FIT) {
        char buffer[OPTION_VALUE_SIZE];
        Text size = text_in(buffer, sizeof buffer);
        option_get(before, OPTION_SIZE, &size);
        profile_set(app->profile, span_of(SIZE_BEFORE_FIT), text_span(&size));
    }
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
    Options before = options;
    OuroError error = options_set(&options, name, value);
    if (error) {
        return error;
    }
    app->options = options;
    if (option == OPTION_SEED) {
        board_new_game(app);
        return OURO_OK;
    }

    choices_remember(app, option);
    follow_choice(app, option, &before);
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
    Options before = app->options;
    app->options.rules[OURO_MODE_CLASSIC].twists = twists;
    choices_remember(app, OPTION_MODE);
    choices_remember(app, option_named(span_of("twists")));
    follow_choice(app, option_named(span_of("twists")), &before);
    start_afresh(app);
}

void app_choose_classic(App *app) {
    app_choose(app, span_of("mode"), span_of("classic"));
    if (app->options.rules[OURO_MODE_CLASSIC].twists) {
        choose_twists(app, 0);
    }
}

void app_toggle_fit(App *app) {
    const char *before = profile_setting(app->profile, SIZE_BEFORE_FIT);
    if (app->options.sized[app->options.mode] != SIZING_FIT) {
        app_choose(app, span_of("size"), span_of("fit"));
    } else if (app_choose(app, span_of("size"), span_of(before)) != OURO_OK) {
        app_choose(app, span_of("size"), span_of("auto"));
    }
}

void app_play_chosen(App *app) {
    if (app->board.play.runner.watching) {
        board_back(app);
    }
    Options chosen = app_options(app);
    if (!board_matches(&app->board, &chosen)) {
        take_board_rules(app, &app->options);
        start_afresh(app);
    } else if (app->board.play.runner.state == PLAY_OVER) {
        board_restart(app);
    }
}

void app_write_chosen(const App *app, Text *query) {
    Options options = app_options(app);
    OuroSetup setup = options_setup(&options, app->screen_side, 0);
    options_query(&setup, query);
    seating_write(seating_of(&options, &setup.rules), &setup.rules, query);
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
    choices_remember(app, OPTION_MODE);
    choices_remember(app, OPTION_MAZE);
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
