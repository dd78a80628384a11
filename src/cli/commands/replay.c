// `ouro replay`: watch, check, describe, link to, animate or study a recorded game.
#include "arena/report.h"
#include "cli/animation/animation.h"
#include "cli/study.h"
#include "cli/terminal_options.h"
#include "cli/user_files.h"
#include "cli/verbs.h"
#include "os/clock.h"
#include "os/files.h"
#include "term/player/site.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

enum {
    USUAL_SIZE = 400,
    SMALLEST_SIZE = 64,
    LARGEST_SIZE = 1280,
    USUAL_FPS = 20,
    MOST_FPS = 50, // browsers slow down a GIF that is any faster
};

static const double SLOWEST = 0.1;
static const double FASTEST = 1000;

static const Option OPTIONS[] = {
    {"json", NULL, "info, analyse: print JSON", NULL},
    {"ghost", NULL, "link: one that races the game rather than shows it", NULL},
    {"output", "FILE", "export: the GIF to write, or - for standard output", NULL},
    {"size", "PIXELS", "export: the longer side, from 64 to 1280 [400]", NULL},
    {"speed", "TIMES", "export: from 0.1 to 1000 times as fast as it was played [1]", NULL},
    {"fps", "N", "export: frames a second, from 1 to 50 [20]", NULL},
    {"from", "STEP", "play, export: the step to start at [0]", NULL},
    {"to", "STEP", "export: the step to end at [the last]", NULL},
    {"turn", "N", "position: the turn to print", NULL},
    {"seat", "SEAT", "position, analyse: a snake's name, or number from 0 [0; every loser]", NULL},
    {"request", NULL, "position: print a Battlesnake request rather than a bot line", NULL},
    {"positions", "N", "analyse: how many the champion visits for a turn [30000]", NULL},
    THEME_OPTION,
    LANGUAGE_OPTION,
    ASCII_OPTION,
    {0},
};

static uint64_t unix_ms(void) {
    return (uint64_t)clock_wall_ms();
}

// Has played the replay to its end: what it tells is worked out, never read from the file.
static App *open_replay(const Arguments *arguments) {
    static AppMemory memory;
    static Profile no_records;
    App *app = app_init(&memory, &no_records, 0, unix_ms);
    replay_source_open(app, arguments->operands[1]);
    app_seek(app, UINT32_MAX);
    return app;
}

static uint32_t argument_step(const Arguments *arguments, const char *name, uint32_t least,
                              const Play *play, uint32_t fallback) {
    return (uint32_t)argument_int(arguments, name, (int)least, (int)play->runner.replay.steps,
                                  (int)fallback);
}

static int run_play(const Arguments *arguments) {
    Ui *ui = terminal_options_start(arguments);
    replay_source_open(ui->app, arguments->operands[1]);
    app_seek(ui->app, argument_step(arguments, "from", 0, app_play(ui->app), 0));
    ui_show_game(ui);
    ui_open(ui);
    return ui_run(ui);
}

static int run_verify(const Arguments *arguments) {
    const Runner *runner = app_runner(open_replay(arguments));
    printf("ok mode=%s status=%s score=%" PRIu32 " steps=%" PRIu32 " assisted=%s\n",
           runner_mode(runner)->name, ouro_status_name(runner->game.status), runner->game.score,
           runner->game.steps, runner->replay.assisted ? "yes" : "no");
    return EXIT_SUCCESS;
}

static void describe_given(json_t *facts, const OuroReplay *replay) {
    json_t *names = json_array();
    json_t *guessed = json_array();
    for (int seat = 0; seat < ouro_rules_seats(&replay->setup.rules); seat++) {
        json_array_append_new(names, json_string(replay->names[seat]));
        if (replay->guessed[seat]) {
            json_array_append_new(guessed, json_integer(seat));
        }
    }
    json_object_update_new(facts,
                           json_pack("{si so so ss}", "first_step", (int)replay->first_step,
                                     "names", names, "guessed", guessed, "map", replay->map_name));
}

static json_t *describe(App *app) {
    const Runner *runner = app_runner(app);
    const OuroGame *game = &runner->game;
    char buffer[OPTIONS_KEY_SIZE];
    Text options = text_in(buffer, sizeof buffer);
    options_query(&runner->replay.setup, &options);
    // The seed is a string, as JSON's numbers lose digits past 2^53.
    json_t *facts = json_pack(
        "{ss si ss si si sb so ss ss si si si si sb si}", "mode", runner_mode(runner)->name,
        "revision", game->rules.revision, "options", options.bytes, "width", game->rules.width,
        "height", game->rules.height, "wrap", game->rules.wrap, "seed",
        json_sprintf("%" PRIu64, runner->replay.setup.seed), "status",
        ouro_status_name(game->status), "ending", ouro_ending_name(game->snakes[0].ending), "score",
        (int)game->score, "length", game->snakes[0].length, "steps", (int)game->steps, "elapsed_ms",
        (int)game->elapsed_ms, "assisted", runner->replay.assisted, "bytes",
        (int)app_write_file(app).length);
    if (runner_genre(runner)->has_rival) {
        json_t *wins = json_array();
        for (int seat = 0; seat < ouro_rules_seats(&game->rules); seat++) {
            json_array_append_new(wins, json_integer(game->match.wins[seat]));
        }
        json_object_set_new(facts, "wins", wins);
    }
    if (runner->replay.given) {
        describe_given(facts, &runner->replay);
    }
    return facts;
}

static void print_facts(json_t *facts) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(facts, name, value) {
        printf("%-11s", name);
        if (json_is_string(value)) {
            fputs(json_string_value(value), stdout);
        } else {
            json_dumpf(value, stdout, JSON_ENCODE_ANY);
        }
        putchar('\n');
    }
}

static int run_info(const Arguments *arguments) {
    json_t *facts = describe(open_replay(arguments));
    if (argument_given(arguments, "json")) {
        report_end(facts);
    } else {
        print_facts(facts);
        json_decref(facts);
    }
    return EXIT_SUCCESS;
}

static int run_link(const Arguments *arguments) {
    LinkKind kind = argument_given(arguments, "ghost") ? LINK_GHOST : LINK_REPLAY;
    char *link = site_link(open_replay(arguments), kind, "");
    puts(link);
    free(link);
    return EXIT_SUCCESS;
}

static double argument_speed(const Arguments *arguments) {
    const char *text = argument_text(arguments, "speed", "1");
    char *end = NULL;
    double speed = strtod(text, &end);
    if (*end != '\0' || !(speed >= SLOWEST && speed <= FASTEST)) {
        fail_with("--speed must be a number from %g to %g, not '%s'", SLOWEST, FASTEST, text);
    }
    return speed;
}

static int run_export(const Arguments *arguments) {
    const char *path = argument_text(arguments, "output", NULL);
    if (!path) {
        fail_with("missing -o FILE, the GIF to write");
    }
    const Play *play = app_play(open_replay(arguments));
    uint32_t first = play->runner.replay.first_step;
    AnimationSettings settings = {
        .size = argument_int(arguments, "size", SMALLEST_SIZE, LARGEST_SIZE, USUAL_SIZE),
        .frames_per_second = argument_int(arguments, "fps", 1, MOST_FPS, USUAL_FPS),
        .speed = argument_speed(arguments),
        .theme = theme_named(word_at(THEME_NAMES, argument_choice(arguments, "theme", 0)), true),
        .first_step = argument_step(arguments, "from", first, play, first),
    };
    settings.last_step =
        argument_step(arguments, "to", settings.first_step, play, play->runner.replay.steps);

    static char *bytes; // file_write() may not return
    size_t length = 0;
    FILE *memory = require_memory(open_memstream(&bytes, &length));
    double speed = animation_write(memory, &play->runner.replay, settings);
    fclose(memory);
    file_write(path, bytes, length);
    free(bytes);
    if (speed > settings.speed) {
        fprintf(stderr, "ouro: played %.1f times as fast, to keep the GIF short\n", speed);
    }
    return EXIT_SUCCESS;
}

static int run_position(const Arguments *arguments) {
    study_print_position(arguments, &app_runner(open_replay(arguments))->replay);
    return EXIT_SUCCESS;
}

static int run_analyse(const Arguments *arguments) {
    study_print_analysis(arguments, &app_runner(open_replay(arguments))->replay);
    return EXIT_SUCCESS;
}

static int run(const Arguments *arguments) {
    static const Verb VERBS[] = {
        {"play", "from theme lang ascii", run_play},
        {"verify", "", run_verify},
        {"info", "json", run_info},
        {"link", "ghost", run_link},
        {"export", "output size speed fps from to theme", run_export},
        {"position", "turn seat request", run_position},
        {"analyse", "seat positions json", run_analyse},
        {0},
    };
    arguments_expect_operands(arguments, 2, 2,
                              "the action and the replay, as in 'ouro replay play run.ouro'");
    return verbs_run(VERBS, arguments->operands[0], arguments);
}

const Command command_replay = {
    .name = "replay",
    .summary = "Watch, check, animate or analyse a recorded game",
    .operands = "play|verify|info|link|export|position|analyse FILE",
    .help =
        "FILE is a .ouro file, a link, a text file that holds a link, a game that Battlesnake's "
        "command line recorded with --output, or - for standard input.\n\n"
        "play shows it in the terminal. verify plays it through and prints the result; a\n"
        "replay that is not sound gets the cause and exit status 2. info describes it. link\n"
        "prints a link to it, for the site that OURO_SITE names. export writes a GIF.\n"
        "position prints a turn as a bot sees it. analyse has the champion name the move that\n"
        "lost the game, and a better one: see docs/bots/study.md.\n\n"
        "  ouro replay verify run.ouro\n"
        "  ouro replay export run.ouro -o run.gif --speed 2 --theme light\n"
        "  ouro replay analyse game.jsonl --seat Mine\n"
        "  ouro replay position game.jsonl --turn 57 --seat Mine --request\n",
    .options = OPTIONS,
    .run = run,
};
