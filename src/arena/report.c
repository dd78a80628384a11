// A contest's results as a table for people, or as JSON for programs.
#include "arena/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    JSON_DIGITS = 8,
    LISTED_FORFEITS = 5,
    CELL_SIZE = 48,
    PERCENT = 100,
};

static const char *const result_names[RESULT_COUNT] = {"wins", "losses", "draws", "unfinished"};

static const OuroModeInfo *mode_of(const Contest *contest) {
    return ouro_mode_info(contest->setup.rules.mode);
}

// Where bots meet, of the decided games. Otherwise of all.
static Estimate win_rate(const Contest *contest, const Tally *tally) {
    int wins = tally->results[RESULT_WIN];
    return estimate_rate(wins, mode_of(contest)->seats > 1 ? wins + tally->results[RESULT_LOSS]
                                                           : tally->turns.count);
}

void report_heading(const OuroSetup *setup, int games) {
    const OuroRules *rules = &setup->rules;
    printf("%s %dx%d%s, %d %s from seed %" PRIu64, ouro_mode_info(rules->mode)->name, rules->width,
           rules->height, rules->wrap ? " with wrap" : "", games, games == 1 ? "game" : "games",
           setup->seed);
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

static void print_forfeits(int bot, const Tally *tally) {
    for (int i = 0; i < tally->forfeit_count && i < LISTED_FORFEITS; i++) {
        const Forfeit *forfeit = &tally->forfeits[i];
        printf("%c forfeits game %d (seed %" PRIu64 ") on turn %" PRIu32 ", %s: %s\n", 'A' + bot,
               forfeit->game, forfeit->seed, forfeit->turn, forfeit->fault.reason,
               forfeit->fault.detail);
    }
    if (tally->forfeit_count > LISTED_FORFEITS) {
        printf("%c forfeits %d more; --json lists them all\n", 'A' + bot,
               tally->forfeit_count - LISTED_FORFEITS);
    }
}

void report_table(const Contest *contest) {
    report_heading(&contest->setup, contest->tallies[0].turns.count);
    puts(contest_has_openings(contest) ? ", each opening from both sides"
         : mode_of(contest)->seats > 1 ? ", each seed from every seat"
                                       : "");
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
    for (int bot = 0; bot < contest->bot_count; bot++) {
        print_forfeits(bot, &contest->tallies[bot]);
    }
}

// Jansson's integers are signed, so the largest seeds are given as text.
static json_t *seed_json(uint64_t seed) {
    return seed <= INT64_MAX ? json_integer((json_int_t)seed) : json_sprintf("%" PRIu64, seed);
}

json_t *report_begin(const OuroSetup *setup, int games) {
    const OuroRules *rules = &setup->rules;
    return json_pack("{s:s, s:i, s:i, s:b, s:i, s:o}", "mode", ouro_mode_info(rules->mode)->name,
                     "width", rules->width, "height", rules->height, "wrap", rules->wrap, "games",
                     games, "seed", seed_json(setup->seed));
}

void report_end(json_t *report) {
    json_dumpf(report, stdout, JSON_COMPACT | JSON_REAL_PRECISION(JSON_DIGITS));
    putchar('\n');
    json_decref(report);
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
    json_t *object = json_pack("{s:o?}", "name", json_string(contest->bots[bot].name));
    for (int result = 0; result < RESULT_COUNT; result++) {
        json_object_set_new(object, result_names[result], json_integer(tally->results[result]));
    }
    json_object_set_new(object, "forfeits", json_integer(tally->forfeit_count));
    add_estimate(object, "win_rate", "win_rate_ci", win_rate(contest, tally));
    add_estimate(object, "mean_score", "mean_score_ci", estimate_mean(&tally->scores));
    add_estimate(object, "mean_steps", "mean_steps_ci", estimate_mean(&tally->turns));
    json_t *forfeited = json_array();
    for (const Forfeit *at = tally->forfeits; at < tally->forfeits + tally->forfeit_count; at++) {
        json_array_append_new(forfeited,
                              json_pack("{s:i, s:o, s:I, s:s, s:s}", "game", at->game, "seed",
                                        seed_json(at->seed), "turn", (json_int_t)at->turn, "reason",
                                        at->fault.reason, "detail", at->fault.detail));
    }
    json_object_set_new(object, "forfeited", forfeited);
    return object;
}

void report_json(const Contest *contest) {
    json_t *report = report_begin(&contest->setup, contest->tallies[0].turns.count);
    json_t *bots = json_array();
    for (int bot = 0; bot < contest->bot_count; bot++) {
        json_array_append_new(bots, bot_json(contest, bot));
    }
    json_object_set_new(report, "bots", bots);
    report_end(report);
}
