// `ouro tournament`: any number of bots, with ratings and a web page.
#include "arena/contest/folder.h"
#include "arena/report.h"
#include "arena/tournament/game_log.h"
#include "arena/tournament/standings.h"
#include "base/base64.h"
#include "cli/contest_options.h"
#include "cli/game_options.h"
#include "os/disk.h"
#include "os/interrupt.h"
#include "os/progress_bar.h"
#include "os/threads.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

enum {
    LOGGED_PARTS = 10,
    NOTE_SIZE = 64,
};

static const Option OPTIONS[] = {
    {"games", "N", "games for every two bots, at least [20]", NULL},
    {"output", "DIR", "the folder for the results [tournament]", NULL},
    {"fresh", NULL, "drop the games that the folder has, rather than resume", NULL},
    {"jobs", "N", "games to play at once [one for each processor]", NULL},
    CONTEST_OPTIONS,
    {0},
};

static Contest tournament;
static GameLog game_log;

typedef struct {
    ProgressBar bar;
    int done;
    int failure; // the errno value with which the log has stopped the games, or 0
} TournamentProgress;

// The "=" of a URL's query or of a command's --option ends no name.
static const char *end_of_name(const char *operand) {
    const char *equals = bot_is_url(operand) ? NULL : strchr(operand, '=');
    const char *word = equals;
    while (word && word > operand && word[-1] != ' ') {
        word--;
    }
    return word && *word != '-' ? equals : NULL;
}

// Of a name that is UTF-8.
static bool has_controls(const char *name) {
    utf8proc_int32_t letter = 0;
    while (*name) {
        name += utf8proc_iterate((const uint8_t *)name, -1, &letter);
        if (utf8proc_category(letter) == UTF8PROC_CATEGORY_CC) {
            return true;
        }
    }
    return false;
}

static void check_name(const char *name, const char *operand) {
    if (*name == '\0' || has_controls(name)) {
        fail_with("'%s' needs a name of one line, as in NAME=BOT", operand);
    }
    for (int bot = 0; bot < tournament.bot_count; bot++) {
        if (strcmp(name, tournament.bots[bot].name) == 0) {
            fail_with("two bots are called '%s'; tell them apart with NAME=BOT", name);
        }
    }
}

static void enter_bot(const Arguments *arguments, const char *operand) {
    json_t *text = json_string(operand);
    if (!text) {
        fail_with("bot %d is not written in UTF-8", tournament.bot_count + 1);
    }
    json_decref(text);
    Bot bot = contest_options_bot(arguments, operand, end_of_name(operand), &tournament.settings);
    check_name(bot.name, operand);
    if (bot.kind == BOT_HUMAN) {
        fail_with("human plays in 'ouro arena' only");
    }
    tournament.bots[tournament.bot_count++] = bot;
}

static void plan(const Arguments *arguments) {
    int count = arguments->operand_count;
    tournament.settings = contest_options_settings(arguments);
    arguments_expect_operands(arguments, 2, TOURNAMENT_MAX_BOTS,
                              "a bot: a tournament takes two or more");
    int seats = contest_seats(&tournament);
    if (count < seats) {
        fail_with("%d bots are too few for --snakes %d", count, seats);
    }
    tournament.bots = allocate((size_t)count, sizeof *tournament.bots);
    for (int index = 0; index < count; index++) {
        enter_bot(arguments, arguments->operands[index]);
    }
    contest_options_check_limits(arguments, &tournament);
    int meetings = argument_int(arguments, "games", 1, CONTEST_MAX_GAMES, CONTEST_USUAL_GAMES);
    if (!contest_plan(&tournament, meetings, CONTEST_MAX_GAMES)) {
        fail_with("that would be more than %d games; lower --games", CONTEST_MAX_GAMES);
    }
    tournament.jobs = argument_int(arguments, "jobs", 1, THREADS_LIMIT, threads_usual_count());
    tournament.keeps_replays = true;
}

static void check_bots(void) {
    contest_check_bots(&tournament);
    for (const Bot *bot = tournament.bots; bot < tournament.bots + tournament.bot_count; bot++) {
        if (bot->early_answer.fault.reason) {
            fprintf(stderr, "%s is likely to forfeit: it %s.\n", bot->name,
                    bot->early_answer.fault.detail);
        }
    }
    contest_silence_bots(&tournament); // many games would write at once
}

// A terminal gets a bar, and a file a line for each tenth of the games.
static bool save_game(void *context, const PlayedGame *game) {
    TournamentProgress *progress = context;
    int total = tournament.game_count;
    int done = ++progress->done;
    char note[NOTE_SIZE];
    snprintf(note, sizeof note, "%d of %d games", done, total);
    progress_bar_show(&progress->bar, done, note);
    if (done * LOGGED_PARTS / total > (done - 1) * LOGGED_PARTS / total && !isatty(STDERR_FILENO)) {
        fprintf(stderr, "%s\n", note);
    }
    progress->failure = game_log_add(&game_log, game);
    return !progress->failure;
}

// Nothing is written until the bots have been checked, and a finished tournament needs no bots.
// Returns how many of its games an earlier run had played.
static int play(const char *folder, bool fresh) {
    Path path = folder_path(folder, "games.jsonl");
    bool resumes = !fresh && access(path.text, F_OK) == 0;
    if (resumes) {
        game_log_open(&game_log, &tournament, path.text, false);
    }
    int total = tournament.game_count;
    int done = total - contest_games_left(&tournament);
    if (done < total) {
        check_bots();
    }
    if (done > 0) {
        fprintf(stderr, "%d of %d games are in %s already; --fresh would play them again.\n", done,
                total, path.text);
    }
    folder_prepare(folder);
    if (!resumes) {
        game_log_open(&game_log, &tournament, path.text, fresh);
    }
    interrupt_catch();
    TournamentProgress progress = {.bar = progress_bar_start(total, done), .done = done};
    contest_run(&tournament, save_game, &progress);
    progress_bar_erase();
    if (progress.failure) {
        fail_with("cannot write %s: %s; the same command goes on from here", path.text,
                  strerror(progress.failure));
    }
    if (interrupt_has_come()) {
        fputs("Stopped. The same command goes on from here.\n", stderr);
        interrupt_pass_on();
    }
    if (tournament.lost_server) {
        fail_with("%s has not come back; once it has, the same command goes on from here",
                  tournament.lost_server);
    }
    return done;
}

// Ouro cannot tell whether a bot's code has changed, so it says which results are not new.
static void print_reminder(int earlier_games) {
    if (earlier_games == tournament.game_count) {
        puts("\nNothing was played: these are the results of an earlier run.");
    } else if (earlier_games > 0) {
        printf("\nOf these games, an earlier run played %d.\n", earlier_games);
    }
    if (earlier_games > 0) {
        puts("If a bot has changed since then, use --fresh.");
    }
}

static void write_replays(const char *wanted_folder) {
    static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    Path folder = folder_prepare_for_replays(wanted_folder);
    for (int index = 0; index < tournament.game_count; index++) {
        json_t *game = json_loads(game_log.lines[index], 0, NULL);
        Span text = span_of(json_string_value(json_object_get(game, "replay")));
        Span replay = {(const char *)bytes, 0};
        OuroError error = base64_decode(text, bytes, sizeof bytes, &replay.length);
        json_decref(game);
        Path path = folder_replay_path(folder.text, index + 1, 0);
        int failure = error ? 0 : disk_write(path.text, replay, DISK_NEW);
        if (error || failure) {
            fail_with("cannot write %s: %s", path.text,
                      error ? ouro_error_text(error) : strerror(failure));
        }
    }
}

static int run(const Arguments *arguments) {
    plan(arguments);
    const char *folder = argument_text(arguments, "output", "tournament");
    int earlier_games = play(folder, argument_given(arguments, "fresh"));

    Standings *standings = standings_of(&game_log);
    Path page = folder_path(folder, "index.html");
    page_write(standings, page.text);
    if (argument_given(arguments, "json")) {
        json_t *report = standings_json(standings);
        json_object_set_new(report, "earlier_games", json_integer(earlier_games));
        report_end_with_games(stdout, report, game_log.lines, tournament.game_count);
    } else {
        standings_print(standings);
        print_reminder(earlier_games);
        printf("\nThe cross-table and every game: %s\n", page.text);
    }
    free(standings);
    if (argument_given(arguments, "record")) {
        write_replays(argument_text(arguments, "record", ""));
    }
    return EXIT_SUCCESS;
}

const Command command_tournament = {
    .name = "tournament",
    .summary = "Rate any number of bots, and write a page of their games",
    .operands = "[NAME=]BOT...",
    .help =
        "A BOT is a shell command, the URL of a Battlesnake server or a built-in one, as for "
        "ouro arena. In a duel or Melee every two bots meet; --snakes sets how many share a "
        "board. In the other modes all play the same games alone, and are compared by score.\n\n"
        "Each game is saved as it ends, so the same command resumes after an interruption, and "
        "a larger --games adds to what there is. After changing a bot, use --fresh. The "
        "ratings, a cross-table and every replay go to index.html in the output folder. See "
        "docs/bots/tournaments.md.\n\n"
        "  ouro tournament --mode melee Ada=./ada Bo=http://localhost:8001 hard\n"
        "  ouro tournament --size 10x10 -o solo 'Cy=python3 cy.py' tail cycle\n",
    .options = OPTIONS,
    .shared_options = game_flags,
    .run = run,
};
