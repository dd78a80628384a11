// `ouro play`: the game in the terminal.
#include "cli/game_options.h"
#include "cli/terminal_options.h"
#include "cli/user_files.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const Option OPTIONS[] = {
    {"autopilot", NULL, "let the computer play", NULL},
    {"daily", NULL, "play today's game", NULL},
    {"mix", NULL, "play today's mix of twists", NULL},
    {"level", "FILE", "play a level or a puzzle: a file, or an id from 'ouro level list'", NULL},
    {"ghost", "FILE", "race a replay, from a file or a link", NULL},
    {"record", "FILE", "write the replay of the last game played", NULL},
    LANGUAGE_OPTION,
    THEME_OPTION,
    ASCII_OPTION,
    {0},
};

// Better to hear of it now than after a good game.
static void check_writable(const char *path) {
    Phrase copy = phrase_of("%s", path);
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (*path == '\0' || strcmp(path, "-") == 0 || (exists && !S_ISREG(status.st_mode))) {
        fail_with("--record needs the name of a file, not '%s'", path);
    }
    if ((exists ? access(path, W_OK) != 0 : errno != ENOENT) ||
        access(dirname(copy.text), W_OK) != 0) {
        fail_with("cannot write %s: %s", path, strerror(errno));
    }
}

static void refuse_second_game(const Arguments *arguments) {
    static const char *const GAMES[] = {"daily", "mix", "level", "ghost"};
    Phrase game = phrase_of("%s", arguments->operand_count > 0 ? "a link" : "");
    for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++) {
        if (argument_given(arguments, GAMES[i]) && game.text[0]) {
            fail_with("choose one of --daily, --mix, --level, --ghost and a link");
        }
        if (argument_given(arguments, GAMES[i])) {
            game = phrase_of("--%s", GAMES[i]);
        }
    }
    for (const Option *option = game_flags(); game.text[0] && option->name; option++) {
        if (argument_given(arguments, option->name)) {
            fail_with("--%s does not go with %s, which brings its own rules", option->name,
                      game.text);
        }
    }
}

static void open_level(App *app, const char *name) {
    if (app_open_level(app, span_of(name)) == OURO_OK) {
        return;
    }
    if (access(name, F_OK) != 0) {
        fail_with("%s: no such file, nor the id of a level; `ouro level list` has those", name);
    }
    BoardFile file = board_file_open(name);
    board_file_close(&file, app_open_level_text(app, file.text, false, &file.place));
}

static void race(App *app, const char *source) {
    replay_source_open(app, source);
    if (!app_can(app, ACTION_RACE)) {
        fail_with(
            "a duel has no ghost, nor has a Melee or a puzzle; watch it with 'ouro replay play'");
    }
    app_do(app, ACTION_RACE);
}

static void open_link(App *app, const char *link) {
    if (!strpbrk(link, "=#")) {
        fail_with("'%s' is not a link to a game; for a file, use --level or 'ouro replay play'",
                  link);
    }
    Span bad_name;
    // Without a value it is "#daily" or no game at all.
    OuroError error =
        (strchr(link, '=') ? app_open_link : app_open_text)(app, span_of(link), &bad_name);
    if (error) {
        fail_with("the link's %.*s: %s", (int)bad_name.length, bad_name.start,
                  ouro_error_text(error));
    }
}

// Whether the command line asks for a game, and so skips the menu.
static bool choose_game(const Arguments *arguments, App *app) {
    Options options = app_options(app);
    bool has_options = game_options_apply(arguments, &options);
    app_use_options(app, &options);
    if (argument_given(arguments, "daily")) {
        app_do(app, ACTION_DAILY);
    } else if (argument_given(arguments, "mix")) {
        app_do(app, ACTION_MIX);
    } else if (argument_given(arguments, "level")) {
        open_level(app, argument_text(arguments, "level", ""));
    } else if (argument_given(arguments, "ghost")) {
        race(app, argument_text(arguments, "ghost", ""));
    } else if (arguments->operand_count > 0) {
        open_link(app, arguments->operands[0]);
    } else {
        return has_options || argument_given(arguments, "autopilot");
    }
    return true;
}

static int run(const Arguments *arguments) {
    arguments_expect_operands(arguments, 0, 1, "");
    refuse_second_game(arguments);
    Ui *ui = terminal_options_start(arguments);
    ui->record_path = argument_text(arguments, "record", NULL);
    if (ui->record_path) {
        check_writable(ui->record_path);
    }
    if (choose_game(arguments, ui->app)) {
        ui_show_game(ui);
    }
    ui_open(ui);
    if (argument_given(arguments, "coach")) {
        app_set_coach(ui->app, true); // even in a daily game, which otherwise starts without
    }
    if (argument_given(arguments, "autopilot")) {
        app_do(ui->app, ACTION_AUTOPILOT);
    }
    return ui_run(ui);
}

const Command command_play = {
    .name = "play",
    .summary = "Play in the terminal",
    .operands = "[LINK]",
    .help = "Opens the menu, or goes straight to the game that the options or a friend's link\n"
            "describe. Steer with the arrows, WASD or hjkl; p pauses, r restarts, ? helps and q\n"
            "quits. NO_COLOR turns colour off.\n\n"
            "  ouro --wrap --pace sprint\n"
            "  ouro --mode feast --opponent hard\n"
            "  ouro --twists portals,flip --goal 25\n"
            "  ouro --level meadow\n"
            "  ouro --seed 7 --record run.ouro\n"
            "  ouro --ghost run.ouro\n",
    .options = OPTIONS,
    .shared_options = game_and_player_flags,
    .run = run,
};
