// `ouro arena`: runs bots over seeded games and compares them.
#include "arena/contest/folder.h"
#include "arena/contest/summary.h"
#include "cli/contest_options.h"
#include "cli/game_options.h"
#include "term/watch.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Option OPTIONS[] = {
    {"games", "N", "games to play [20; 1 with --watch or human]", NULL},
    CONTEST_OPTIONS,
    {"watch", NULL, "show the games in the terminal", NULL},
    {0},
};

// The signal handler needs it.
static Contest contest;

// The bots would be stopped a moment after our end anyway. This way they are gone before it.
static void stop_bots_and_end(int number) {
    for (int bot = 0; bot < contest.bot_count; bot++) {
        process_stop(&contest.bots[bot].program.process);
    }
    raise(number);
}

static void catch_signals(void) {
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    struct sigaction action = {.sa_handler = stop_bots_and_end, .sa_flags = SA_RESETHAND};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction before;
        sigaction(signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) { // as under nohup
            sigaction(signals[i], &action, NULL);
        }
    }
}

static void enter_bot(const Arguments *arguments, const char *text) {
    Bot bot = contest_options_bot(arguments, text, &contest.settings);
    if (bot.kind == BOT_HUMAN && contest_human(&contest) != OURO_NOBODY) {
        fail_with("only one of the bots can be human");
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
    if (any_seats && !argument_given(arguments, "snakes") && count > rules->snakes) {
        rules->snakes = (uint8_t)count;
    }
    int seats = ouro_rules_seats(rules);
    if (seats > 1 && count > seats) {
        fail_with("%d bots are too many for --snakes %d", count, seats);
    }
    contest.bots = allocate(ARENA_MAX_BOTS, sizeof *contest.bots);
    for (int i = 0; i < count || i < seats; i++) {
        enter_bot(arguments, i < count ? arguments->operands[i]
                                       : ouro_difficulty_name(OURO_DIFFICULTY_MEDIUM));
    }
    if (contest_human(&contest) != OURO_NOBODY && !argument_given(arguments, "opening")) {
        contest.settings.opening = 0;
    }
}

static bool add_game(void *summary, const PlayedGame *game) {
    return summary_add(summary, game);
}

static void play(ArenaSummary *summary, bool watching) {
    if (watching) {
        if (isatty(STDERR_FILENO)) {
            contest_silence_bots(&contest);
        }
        watch_open();
        contest.spectator = watch_step;
    }
    contest_run(&contest, add_game, summary);
    if (watching) {
        watch_close();
    }
}

static int run(const Arguments *arguments) {
    const char *folder = argument_text(arguments, "record", NULL);
    contest.settings = contest_options_settings(arguments);
    contest.jobs = 1;
    contest.keeps_replays = folder != NULL;
    enter_bots(arguments);
    bool watching = argument_given(arguments, "watch") || contest_human(&contest) != OURO_NOBODY;
    int games = contest_options_games(arguments, watching ? 1 : CONTEST_USUAL_GAMES);
    contest_plan(&contest, games, games * contest.bot_count / contest_seats(&contest));

    catch_signals();
    contest_check_bots(&contest);
    if (folder) {
        folder_prepare(folder);
    }
    static ArenaSummary summary;
    summary_start(&summary, &contest, folder, argument_given(arguments, "json"));
    play(&summary, watching);
    summary_print(&summary);
    if (summary.folder_failure) {
        fail_with("stopped, since a replay cannot be written in %s: %s", folder,
                  strerror(summary.folder_failure));
    }
    return EXIT_SUCCESS;
}

const Command command_arena = {
    .name = "arena",
    .summary = "Run bots over seeded games and compare them",
    .operands = "BOT...",
    .help = "A BOT is a shell command that answers bot lines (see docs/bots/bots.md); the URL of a "
            "Battlesnake server, for Melee; human, for you at the keyboard; or a built-in "
            "one: lanes, cycle, shortcut or tail for a snake on its own; easy, medium or hard for "
            "duels and Melee; expert for Reverse.\n\n"
            "In a duel two bots meet, and in Melee up to eight; medium takes any seat that is "
            "left. Otherwise each bot plays the "
            "same games alone. A command that hangs, crashes, floods or answers nonsense forfeits "
            "that game, and is started afresh for the next. A server's late or bad answer repeats "
            "its last move.\n\n"
            "  ouro arena 'python3 examples/bots/greedy.py' tail\n"
            "  ouro arena --mode blockade --games 100 hard medium\n"
            "  ouro arena --mode melee --record games http://localhost:8001 hard easy\n"
            "  ouro arena --mode melee human ./my-bot\n",
    .options = OPTIONS,
    .shared_options = game_flags,
    .run = run,
};
