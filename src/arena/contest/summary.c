// A contest's results as a table for people, or as JSON for programs.
#include "arena/contest/summary.h"

#include "arena/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum {
    LISTED_FORFEITS = 5,
    CELL_SIZE = 48,
    PERCENT = 100,
};

static const OuroModeInfo *mode_of(const Contest *contest) {
    return ouro_mode_info(contest->settings.setup.rules.mode);
}

// Where bots meet, of the decided games. Otherwise of all.
static Estimate win_rate(const Contest *contest, const Tally *tally) {
    int wins = tally->results[RESULT_WIN];
    return estimate_rate(wins, mode_of(contest)->seats > 1 ? wins + tally->results[RESULT_LOSS]
                                                           : tally->turns.count);
}

static void print_estimate(Estimate estimate, double scale, int width) {
    char cell[CELL_SIZE] = "-";
    if (!isnan(estimate.low)) {
        snprintf(cell, sizeof cell, "%.1f (%.1f-%.1f)", scale * estimate.value,
                 scale * fmax(0, estimate.low), scale * estimate.high);
    } else if (!isnan(estimate.value)) {
        snprintf(cell, sizeof cell, "%.1f", scale * estimate.value);
    }
    printf("  %-*s", width, cell);
}

static void print_game_fault(const GameFault *game_fault) {
    const TurnFault *at = &game_fault->at;
    printf("game %d (seed %" PRIu64 ") on turn %" PRIu32 ", %s: %s\n", game_fault->game,
           game_fault->seed, at->turn, at->fault.reason, at->fault.detail);
}

static void print_faults(int bot, const Tally *tally) {
    for (int i = 0; i < tally->forfeit_count && i < LISTED_FORFEITS; i++) {
        printf("%c forfeits ", 'A' + bot);
        print_game_fault(&tally->forfeits[i]);
    }
    if (tally->forfeit_count > LISTED_FORFEITS) {
        printf("%c forfeits %d more; --json lists them all\n", 'A' + bot,
               tally->forfeit_count - LISTED_FORFEITS);
    }
    if (tally->missed > 0) {
        printf("%c misses %d %s, first in ", 'A' + bot, tally->missed,
               tally->missed == 1 ? "move" : "moves");
        print_game_fault(&tally->first_miss);
    }
}

static void print_timing(int bot, Timing timing) {
    if (timing.count > 0) {
        printf("%c answers in %.1f ms on average, and %.1f ms at worst\n", 'A' + bot,
               timing.total_ms / timing.count, timing.slowest_ms);
    }
}

static void print_losses(int bot, const Tally *tally) {
    int losses = tally->results[RESULT_LOSS];
    if (losses > 0) {
        printf("%c loses %s", 'A' + bot, losses == 1 ? "game" : "games");
        for (int i = 0; i < losses && i < LISTED_LOSSES; i++) {
            printf("%s %d", i > 0 ? "," : "", tally->lost_games[i]);
        }
        puts(losses > LISTED_LOSSES ? " and more" : "");
    }
}

static void print_notes(const Contest *contest) {
    for (int bot = 0; bot < contest->bot_count; bot++) {
        if (contest->bots[bot].kind != BOT_BUILTIN) {
            print_timing(bot, contest->tallies[bot].timing);
        }
        print_faults(bot, &contest->tallies[bot]);
    }
    if (contest->folder && contest->tallies[0].turns.count > 0) {
        for (int bot = 0; bot < contest->bot_count; bot++) {
            print_losses(bot, &contest->tallies[bot]);
        }
        int lost = contest->tallies[0].lost_games[0];
        printf("To watch a game: ouro replay play %s\n",
               contest_replay_path(contest, lost ? lost : 1, 0).text);
    }
}

void summary_print(const Contest *contest) {
    report_heading(&contest->settings.setup, contest->tallies[0].turns.count);
    puts(mode_of(contest)->seats == 1 || contest_has_human(contest) ? ""
         : contest->settings.setup.rules.snakes                     ? ", each seed from every seat"
                                                : ", each opening from both sides");
    for (int bot = 0; bot < contest->bot_count; bot++) {
        printf("%c: %s\n", 'A' + bot, contest->bots[bot].name);
    }
    puts("\n    wins  losses  draws  unfinished  forfeits");
    for (int bot = 0; bot < contest->bot_count; bot++) {
        const int *results = contest->tallies[bot].results;
        printf("%c %6d %7d %6d %11d %9d\n", 'A' + bot, results[RESULT_WIN], results[RESULT_LOSS],
               results[RESULT_DRAW], results[RESULT_UNFINISHED],
               contest->tallies[bot].forfeit_count);
    }
    printf("\n   %-20s  %-22s  mean steps\n",
           mode_of(contest)->seats > 1 ? "won % of decided" : "won %", "mean score");
    for (int bot = 0; bot < contest->bot_count; bot++) {
        const Tally *tally = &contest->tallies[bot];
        putchar('A' + bot);
        print_estimate(win_rate(contest, tally), PERCENT, 20);
        print_estimate(estimate_mean(&tally->scores), 1, 22);
        print_estimate(estimate_mean(&tally->turns), 1, 0);
        putchar('\n');
    }
    puts("\nIn brackets: 95% confidence intervals.");
    print_notes(contest);
}

// json_real() makes nothing of a NAN, and "o?" turns nothing into null.
static void add_estimate(json_t *object, const char *key, const char *interval_key,
                         Estimate estimate) {
    json_t *interval =
        isnan(estimate.low) ? NULL : json_pack("[f, f]", fmax(0, estimate.low), estimate.high);
    json_object_update_new(
        object, json_pack("{s:o?, s:o?}", key, json_real(estimate.value), interval_key, interval));
}

static json_t *bot_json(const Contest *contest, int bot) {
    const Tally *tally = &contest->tallies[bot];
    const int *results = tally->results;
    json_t *object = json_pack("{s:o?, s:i, s:i, s:i, s:i, s:i, s:i}", "name",
                               json_string(contest->bots[bot].name), "wins", results[RESULT_WIN],
                               "losses", results[RESULT_LOSS], "draws", results[RESULT_DRAW],
                               "unfinished", results[RESULT_UNFINISHED], "forfeits",
                               tally->forfeit_count, "missed", tally->missed);
    add_estimate(object, "win_rate", "win_rate_ci", win_rate(contest, tally));
    add_estimate(object, "mean_score", "mean_score_ci", estimate_mean(&tally->scores));
    add_estimate(object, "mean_steps", "mean_steps_ci", estimate_mean(&tally->turns));
    json_t *forfeited = json_array();
    for (const GameFault *at = tally->forfeits; at < tally->forfeits + tally->forfeit_count; at++) {
        json_array_append_new(
            forfeited, json_pack("{s:i, s:o, s:I, s:s, s:s}", "game", at->game, "seed",
                                 report_seed(at->seed), "turn", (json_int_t)at->at.turn, "reason",
                                 at->at.fault.reason, "detail", at->at.fault.detail));
    }
    json_object_set_new(object, "forfeited", forfeited);
    return object;
}

void summary_print_json(const Contest *contest, const char *played) {
    json_t *report = report_begin(&contest->settings.setup, contest->tallies[0].turns.count);
    json_t *bots = json_array();
    for (int bot = 0; bot < contest->bot_count; bot++) {
        json_array_append_new(bots, bot_json(contest, bot));
    }
    json_object_set_new(report, "bots", bots);
    report_end_with_games(stdout, report, played);
}
