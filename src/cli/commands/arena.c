// `ouro arena`: runs bots over seeded games and compares them.
#include "arena/contest/folder.h"
#include "arena/contest/summary.h"
#include "cli/contest_options.h"
#include "cli/game_options.h"
#include "cli/study.h"
#include "os/interrupt.h"
#include "os/progress_bar.h"
#include "os/threads.h"
#include "term/watch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SPRT_MOST_GAMES = 20 * 1000,
    SPRT_USUAL_ELO = 20,
    SPRT_MOST_ELO = 1000,
    NOTE_SIZE = 64,
};

static const Option OPTIONS[] = {
    {"games", "N", "games to play [20; 1 with --watch or human; up to 20000 with --sprt]", NULL},
    {"jobs", "N", "games to play at once [1]", NULL},
    {"sprt", NULL, "play until it is clear whether the first bot beats the second", NULL},
    {"elo", "N", "the least gain that --sprt must not miss [20]", NULL},
    {"position", "FILE", "start from this request or bot line; the first bot is its \"you\"", NULL},
    CONTEST_OPTIONS,
    {"watch", NULL, "show the games in the terminal", NULL},
    {0},
};

static Contest contest;
static ArenaSummary summary;

// A shell command may have an "=" too, so a name is one plain word. Even then, "DEPTH=3 ./bot" sets
// a variable: its word is in one letter case, and a command follows its value.
static const char *end_of_name(const char *operand) {
    size_t length = strcspn(operand, "= \t\n;&|<>()'\"`$/");
    const char *equals = operand + length;
    if (length == 0 || *equals != '=') {
        return NULL;
    }
    bool is_one_case = strspn(operand, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789") == length ||
                       strspn(operand, "abcdefghijklmnopqrstuvwxyz_0123456789") == length;
    return is_one_case && strpbrk(equals, " \t\n") ? NULL : equals;
}

static void enter_bot(const Arguments *arguments, const char *operand) {
    Bot bot = contest_options_bot(arguments, operand, end_of_name(operand), &contest.settings);
    if (bot.kind == BOT_HUMAN && contest_human(&contest) != OURO_NOBODY) {
        fail_with("only one of the bots can be human");
    }
    if (bot.kind == BOT_HUMAN && contest.settings.start && contest.bot_count > 0) {
        fail_with("with --position, human must come first");
    }
    contest.bots[contest.bot_count++] = bot;
}

// Melee has a snake for each bot, unless more are asked for. Medium takes the seats that are left.
static void enter_bots(const Arguments *arguments) {
    OuroRules *rules = &contest.settings.setup.rules;
    int count = arguments->operand_count;
    bool any_seats = ouro_rules_have(rules, OURO_TRAIT_ANY_SEATS);
    arguments_expect_operands(arguments, 1, any_seats ? ARENA_MAX_BOTS : OURO_DUEL_SEATS,
                              "a bot: a command, a URL or a built-in one");
    bool seats_are_open = any_seats && ouro_rules_seats(rules) > 1 &&
                          !argument_given(arguments, "snakes") && !contest.settings.start;
    if (seats_are_open && count > rules->snakes) {
        rules->snakes = (uint8_t)count;
        game_options_check_map(&contest.settings.setup);
    }
    int seats = ouro_rules_seats(rules);
    if (seats > 1 && count > seats) {
        fail_with("%d bots are too many for %s %d", count,
                  contest.settings.start ? "the position's" : "--snakes", seats);
    }
    contest.bots = allocate(ARENA_MAX_BOTS, sizeof *contest.bots);
    for (int i = 0; i < count || i < seats; i++) {
        enter_bot(arguments, i < count ? arguments->operands[i]
                                       : ouro_difficulty_name(OURO_DIFFICULTY_MEDIUM));
    }
    contest_options_check_limits(arguments, &contest);
    if (contest_human(&contest) != OURO_NOBODY && !argument_given(arguments, "opening")) {
        contest.settings.opening = 0;
    }
}

// The position has the rules, so of the game's flags only the seed is left to give.
static void take_position(const Arguments *arguments) {
    static OuroGame start;
    for (const GivenOption *given = arguments->given;
         given < arguments->given + arguments->given_count; given++) {
        const char *name = given->option->name;
        bool is_own =
            given->option >= OPTIONS && given->option < OPTIONS + sizeof OPTIONS / sizeof *OPTIONS;
        if (is_own ? word_index("sprt opening map", span_of(name)) >= 0
                   : strcmp(name, "seed") != 0) {
            fail_with("--%s does not go with --position", name);
        }
    }
    study_read_position(argument_text(arguments, "position", ""), &start);
    if (start.snake_count > 1) {
        start.rules.rounds = 1;
    }
    contest.settings.start = &start;
    contest.settings.setup.rules = start.rules;
    contest.settings.opening = 0;
}

// The Elo for the test, or 0 if there is to be none.
static int sprt_elo(const Arguments *arguments) {
    if (!argument_given(arguments, "sprt")) {
        if (argument_given(arguments, "elo")) {
            fail_with("--elo goes with --sprt only");
        }
        return 0;
    }
    if (arguments->operand_count < 2 || contest_human(&contest) != OURO_NOBODY) {
        fail_with("--sprt compares two bots: give the new one and then the old");
    }
    return argument_int(arguments, "elo", 1, SPRT_MOST_ELO, SPRT_USUAL_ELO);
}

// A test has no set length, so its bar shows how near the evidence is to a verdict.
static bool add_game(void *bar, const PlayedGame *game) {
    bool goes_on = summary_add(&summary, game);
    double done = summary.game_count;
    char note[NOTE_SIZE];
    snprintf(note, sizeof note, "%d of %d games", summary.game_count, contest.game_count);
    if (summary.sprt.elo > 0) {
        done = fmax(done, contest.game_count * fmin(1, fabs(summary.sprt.evidence) / SPRT_BOUND));
        snprintf(note, sizeof note, "%d games, evidence %+.2f of %.2f", summary.game_count,
                 summary.sprt.evidence, SPRT_BOUND);
    }
    if (!contest.spectator) {
        progress_bar_show(bar, (int)done, note);
    }
    return goes_on;
}

static void play(bool watching) {
    ProgressBar bar = progress_bar_start(contest.game_count, 0);
    if (watching) {
        if (isatty(STDERR_FILENO)) {
            contest_silence_bots(&contest);
        }
        watch_open();
        contest.spectator = watch_step;
    }
    contest_run(&contest, add_game, &bar);
    if (watching) {
        watch_close();
    } else {
        progress_bar_erase();
    }
}

static int run(const Arguments *arguments) {
    contest.settings = contest_options_settings(arguments);
    contest.jobs = argument_int(arguments, "jobs", 1, THREADS_LIMIT, 1);
    contest.keeps_replays = argument_given(arguments, "record");
    if (argument_given(arguments, "position")) {
        take_position(arguments);
    }
    enter_bots(arguments);
    int elo = sprt_elo(arguments);
    bool watching = argument_given(arguments, "watch") || contest_human(&contest) != OURO_NOBODY;
    if (watching && contest.jobs > 1) {
        fail_with("--jobs does not go with --watch or human, which show one game at a time");
    }
    int usual_games = watching ? 1 : CONTEST_USUAL_GAMES;
    int games = argument_int(arguments, "games", 1, CONTEST_MAX_GAMES,
                             elo > 0 ? SPRT_MOST_GAMES : usual_games);
    contest_plan(&contest, games, games * contest.bot_count / contest_seats(&contest));

    interrupt_catch();
    contest_check_bots(&contest);
    static Path folder;
    if (contest.keeps_replays) {
        folder = folder_prepare_for_replays(argument_text(arguments, "record", ""));
    }
    summary_start(&summary, &contest, contest.keeps_replays ? folder.text : NULL,
                  argument_given(arguments, "json"));
    summary.sprt.elo = elo;
    play(watching);
    summary_print(&summary);
    interrupt_pass_on();
    fflush(stdout); // so that the results come before any reason for stopping
    if (summary.folder_failure) {
        fail_with("stopped, since a replay cannot be written in %s: %s", folder.text,
                  strerror(summary.folder_failure));
    }
    if (contest.lost_server) {
        fail_with("stopped, since %s has not come back", contest.lost_server);
    }
    return EXIT_SUCCESS;
}

const Command command_arena = {
    .name = "arena",
    .summary = "Run bots over seeded games and compare them",
    .operands = "[NAME=]BOT...",
    .help = "A BOT is a shell command that answers bot lines (see docs/bots/bots.md); the URL of a "
            "Battlesnake server, for Melee; human, for you at the keyboard; or a built-in "
            "one: lanes, cycle, shortcut or tail for a snake on its own; easy, medium, hard or "
            "champion for duels and Melee; expert for Reverse.\n\n"
            "In a duel two bots meet, and in Melee up to eight; medium takes any seat that is "
            "left. Otherwise each bot plays the "
            "same games alone. A command that hangs, crashes, floods or answers nonsense forfeits "
            "that game, and is started afresh for the next. A server's late or bad answer repeats "
            "its last move. Ctrl-C prints the results so far.\n\n"
            "  ouro arena 'python3 examples/bots/greedy.py' tail\n"
            "  ouro arena --mode blockade --games 100 hard medium\n"
            "  ouro arena --mode melee --record games http://localhost:8001 hard easy\n"
            "  ouro arena --mode melee --think 50 champion http://localhost:8001\n"
            "  ouro arena --mode melee --sprt --jobs 4 New=./new Old=./old\n"
            "  ouro arena --position turn.json ./my-bot champion\n"
            "  ouro arena --mode melee human ./my-bot\n",
    .options = OPTIONS,
    .shared_options = game_flags,
    .run = run,
};
