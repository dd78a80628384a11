// `ouro arena`: runs bots over seeded games and compares them.
#include "arena/report.h"
#include "base/text.h"
#include "cli/game_options.h"
#include "term/watch.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_GAMES = 20,
    MAX_GAMES = 1000 * 1000,
    DEFAULT_TIMEOUT_MS = 1000,
    MAX_TIMEOUT_MS = 60 * 60 * 1000,
    DEFAULT_OPENING = 8,
    MAX_OPENING = 100,
    LAST_POSITION_MS = 1500,
    NAMES_SIZE = 120, // of all the bots in a caption
    CAPTION_SIZE = NAMES_SIZE + 8 * CONTEST_MAX_BOTS,
};

static const Option OPTIONS[] = {
    {"games", "N", "games to play [20; 1 with --watch]", NULL},
    {"timeout", "MS", "time for each answer; the first gets 2 s more [1000]", NULL},
    {"max-steps", "N", "stop a game at this step [when it goes nowhere]", NULL},
    {"opening", "N", "random moves that start each duel [8]", NULL},
    {"watch", NULL, "show the games in the terminal", NULL},
    {"json", NULL, "print JSON", NULL},
    {0},
};

// The signal handler needs it.
static Contest contest;

// The bots would be stopped a moment after our end anyway. This way they are gone before it.
static void stop_bots_and_end(int number) {
    for (int bot = 0; bot < contest.bot_count; bot++) {
        process_stop(&contest.bots[bot].process);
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

static bool show(const OuroGame *game, Entrant *const *seats) {
    char caption[CAPTION_SIZE];
    if (seats[1]) {
        Text text = text_in(caption, sizeof caption);
        int count = ouro_rules_seats(&game->rules);
        for (int seat = 0; seat < count; seat++) {
            text_add(&text, seat > 0 ? ", " : "");
            text_add_number(&text, seat + 1U);
            text_add(&text, ": ");
            text_add_span(&text, (Span){seats[seat]->name,
                                        strnlen(seats[seat]->name, NAMES_SIZE / (size_t)count)});
        }
    } else {
        snprintf(caption, sizeof caption, "%.120s: %" PRIu32, seats[0]->name, game->score);
    }
    return watch_show(game, caption,
                      game->status == OURO_PLAYING ? game->interval_ms : LAST_POSITION_MS);
}

static void enter_bot(const Arguments *arguments, const char *name) {
    if (name[strspn(name, " \t")] == '\0') {
        fail_with("a bot's command is empty");
    }
    Entrant *bot = &contest.bots[contest.bot_count++];
    bot->name = name;
    bot->is_builtin = builtin_choose(&bot->builtin, name, ouro_mode_info(contest.setup.rules.mode));
    bot->timeout_ms = argument_int(arguments, "timeout", 1, MAX_TIMEOUT_MS, DEFAULT_TIMEOUT_MS);
    bot->silent = argument_given(arguments, "watch") && isatty(STDERR_FILENO);
}

// Melee has a snake for each bot, unless more are asked for. Medium takes the seats that are left.
static void enter_bots(const Arguments *arguments) {
    OuroRules *rules = &contest.setup.rules;
    int count = arguments->operand_count;
    if (rules->snakes && !argument_given(arguments, "snakes") && count > rules->snakes) {
        rules->snakes = (uint8_t)count;
    }
    int seats = ouro_rules_seats(rules);
    if (seats > 1 && count > seats) {
        fail_with("%d bots are too many for --snakes %d", count, seats);
    }
    for (int i = 0; i < count || i < seats; i++) {
        enter_bot(arguments,
                  i < count ? arguments->operands[i] : ouro_level_name(OURO_LEVEL_MEDIUM));
    }
}

static int run(const Arguments *arguments) {
    contest.setup = game_options_setup(arguments, 1);
    arguments_expect_operands(arguments, 1,
                              contest.setup.rules.snakes ? CONTEST_MAX_BOTS : OURO_MAX_SEATS,
                              "a bot: a command, or a built-in one");
    if (argument_given(arguments, "rounds")) {
        fail_with("--rounds does not apply: a game here is one round, so use --games");
    }
    if (argument_given(arguments, "opening") && contest.setup.rules.mode == OURO_MODE_MELEE) {
        fail_with("--opening does not apply: in Melee each seed has a start of its own");
    }
    bool watching = argument_given(arguments, "watch");
    contest.games = argument_int(arguments, "games", 1, MAX_GAMES, watching ? 1 : DEFAULT_GAMES);
    contest.opening = argument_int(arguments, "opening", 0, MAX_OPENING, DEFAULT_OPENING);
    contest.max_turns = (uint32_t)argument_int(arguments, "max-steps", 1, INT32_MAX, 0);
    enter_bots(arguments);

    catch_signals();
    if (watching) {
        watch_open();
        contest.spectator = show;
    }
    contest_run(&contest);
    if (watching) {
        watch_close();
    }
    (argument_given(arguments, "json") ? report_json : report_table)(&contest);
    contest_free(&contest);
    return EXIT_SUCCESS;
}

const Command command_arena = {
    .name = "arena",
    .summary = "Run bots over seeded games and compare them",
    .operands = "BOT...",
    .help = "A BOT is a shell command that answers bot lines (see docs/bots.md), or a built-in "
            "one: lanes, cycle, shortcut or tail for a snake on its own; easy, medium or hard for "
            "duels and Melee; expert for Reverse.\n\n"
            "In a duel two bots meet, and in Melee up to eight; medium takes any seat that is "
            "left. Otherwise each bot plays the "
            "same games alone. A bot that hangs, crashes, floods or answers nonsense forfeits that "
            "game, and is started afresh for the next.\n\n"
            "  ouro arena 'python3 examples/bots/greedy.py' tail\n"
            "  ouro arena --mode blockade --games 100 hard medium\n"
            "  ouro arena --mode melee hard medium medium easy\n",
    .options = OPTIONS,
    .shared_options = game_flags,
    .run = run,
};
