// A contest's results as a table for people, or as JSON for programs.
#include "arena/contest/summary.h"

#include "arena/contest/folder.h"
#include "arena/report.h"
#include "os/disk.h"
#include "os/fail.h"

#include <inttypes.h>
#include <math.h>

enum {
    LISTED_FORFEITS = 5,
    CELL_SIZE = 48,
    PERCENT = 100,
};

void summary_start(ArenaSummary *summary, const Contest *contest, const char *folder,
                   bool as_json) {
    *summary = (ArenaSummary){.contest = contest, .folder = folder};
    for (int bot = 0; bot < contest->bot_count; bot++) {
        summary->tallies[bot].forfeits = allocate((size_t)contest->game_count, sizeof(GameFault));
    }
    if (as_json) {
        summary->games = allocate((size_t)contest->game_count, sizeof(char *));
    }
}

static bool bots_meet(const Contest *contest) {
    return contest_seats(contest) > 1;
}

static void add_to_tally(Tally *tally, const GameResult *game, int seat_index, int number) {
    const SeatResult *seat = &game->seats[seat_index];
    if (seat->result == RESULT_LOSS && tally->results[RESULT_LOSS] < LISTED_LOSSES) {
        tally->lost_games[tally->results[RESULT_LOSS]] = number;
        tally->lost_seats[tally->results[RESULT_LOSS]] = seat_index;
    }
    tally->results[seat->result]++;
    int seed = (int)game->seed; // enough of it to tell it from the one before
    if (game->seat_count == 1 || seat->result == RESULT_WIN || seat->result == RESULT_LOSS) {
        samples_add_to_group(&tally->wins, seed, seat->result == RESULT_WIN);
    }
    samples_add_to_group(&tally->turns, seed, game->turns);
    samples_add_to_group(&tally->scores, seed, seat->score);
    timing_add(&tally->timing, seat->timing);
    if (seat->forfeit.fault.reason) {
        tally->forfeits[tally->forfeit_count++] = (GameFault){number, game->seed, seat->forfeit};
    }
    if (seat->missed > 0 && tally->missed == 0) {
        tally->first_miss = (GameFault){number, game->seed, seat->first_miss};
    }
    tally->missed += seat->missed;
}

// Bots that play alone share each game's number, so their letters tell the files apart.
static Path replay_path(const ArenaSummary *summary, int number, int bot) {
    bool shares_number = contest_seats(summary->contest) < summary->contest->bot_count;
    return folder_replay_path(summary->folder, number, shares_number ? 'A' + bot : 0);
}

bool summary_add(ArenaSummary *summary, const PlayedGame *game) {
    const int *bots = game->pairing->bots;
    int number = 1 + (bots_meet(summary->contest) ? game->index : game->pairing->round);
    for (int seat = 0; seat < game->result.seat_count; seat++) {
        add_to_tally(&summary->tallies[bots[seat]], &game->result, seat, number);
    }
    Path path;
    if (summary->folder) {
        path = replay_path(summary, number, bots[0]);
        Span replay = {(const char *)game->replay, game->replay_length};
        summary->folder_failure = disk_write(path.text, replay, DISK_NEW);
    }
    if (summary->games) {
        json_t *json = game_result_json(&game->result, number, bots);
        if (summary->folder && !summary->folder_failure) {
            json_object_set_new(json, "file", json_string(path.text));
        }
        summary->games[game->index] = json_dumps(json, REPORT_JSON_FORMAT);
        json_decref(json);
    }
    if (summary->sprt.elo > 0) {
        sprt_add(&summary->sprt, summary->contest, game);
    }
    summary->game_count++;
    return !summary->folder_failure && sprt_verdict(&summary->sprt) == SPRT_UNDECIDED;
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

static void print_fault(const GameFault *fault) {
    const TurnFault *at = &fault->at;
    printf("game %d (seed %" PRIu64 ") on turn %" PRIu32 ", %s: %s\n", fault->game, fault->seed,
           at->turn, at->fault.reason, at->fault.detail);
}

static void print_faults(int bot, const Tally *tally) {
    for (int i = 0; i < tally->forfeit_count && i < LISTED_FORFEITS; i++) {
        printf("%c forfeits ", 'A' + bot);
        print_fault(&tally->forfeits[i]);
    }
    if (tally->forfeit_count > LISTED_FORFEITS) {
        printf("%c forfeits %d more; --json lists them all\n", 'A' + bot,
               tally->forfeit_count - LISTED_FORFEITS);
    }
    if (tally->missed > 0) {
        printf("%c misses %d %s, first in ", 'A' + bot, tally->missed,
               tally->missed == 1 ? "move" : "moves");
        print_fault(&tally->first_miss);
    }
}

static void print_timing(int bot, Timing timing) {
    if (timing.count > 0) {
        printf("%c answers in %.1f ms on average, and %.1f ms at worst\n", 'A' + bot,
               timing.total_ms / timing.count, timing.slowest_ms);
    }
}

// Seats change from game to game, and a replay does not say who sat where.
static void print_losses(const ArenaSummary *summary, int bot) {
    const Tally *tally = &summary->tallies[bot];
    int losses = tally->results[RESULT_LOSS];
    if (losses > 0) {
        printf("%c loses %s", 'A' + bot, losses == 1 ? "game" : "games");
        for (int i = 0; i < losses && i < LISTED_LOSSES; i++) {
            printf("%s %d", i > 0 ? "," : "", tally->lost_games[i]);
            if (bots_meet(summary->contest)) {
                printf(" (seat %d)", tally->lost_seats[i]);
            }
        }
        puts(losses > LISTED_LOSSES ? " and more" : "");
    }
}

static void print_notes(const ArenaSummary *summary) {
    const Contest *contest = summary->contest;
    for (int bot = 0; bot < contest->bot_count; bot++) {
        if (contest->bots[bot].kind != BOT_BUILTIN) {
            print_timing(bot, summary->tallies[bot].timing);
        }
        print_faults(bot, &summary->tallies[bot]);
    }
    if (summary->folder && summary->tallies[0].turns.count > 0) {
        for (int bot = 0; bot < contest->bot_count; bot++) {
            print_losses(summary, bot);
        }
        int lost = summary->tallies[0].lost_games[0];
        printf("To watch a game: ouro replay play %s\n",
               replay_path(summary, lost ? lost : 1, 0).text);
    }
}

static void print_table(const ArenaSummary *summary) {
    const Contest *contest = summary->contest;
    report_heading(&contest->settings.setup, summary->tallies[0].turns.count);
    if (contest->settings.start) {
        printf(", from turn %" PRIu32 " of the position", contest->settings.start->steps);
    }
    puts(contest_rotates(contest) ? ", each seed from every seat" : "");
    for (int bot = 0; bot < contest->bot_count; bot++) {
        printf("%c: %s\n", 'A' + bot, contest->bots[bot].name);
    }
    puts("\n    wins  losses  draws  unfinished  forfeits");
    for (int bot = 0; bot < contest->bot_count; bot++) {
        const int *results = summary->tallies[bot].results;
        printf("%c %6d %7d %6d %11d %9d\n", 'A' + bot, results[RESULT_WIN], results[RESULT_LOSS],
               results[RESULT_DRAW], results[RESULT_UNFINISHED],
               summary->tallies[bot].forfeit_count);
    }
    printf("\n   %-20s  %-22s  mean steps\n", bots_meet(contest) ? "won % of decided" : "won %",
           "mean score");
    for (int bot = 0; bot < contest->bot_count; bot++) {
        const Tally *tally = &summary->tallies[bot];
        putchar('A' + bot);
        print_estimate(estimate_grouped_rate(&tally->wins), PERCENT, 20);
        print_estimate(estimate_mean(&tally->scores), 1, 22);
        print_estimate(estimate_mean(&tally->turns), 1, 0);
        putchar('\n');
    }
    puts("\nIn brackets: 95% confidence intervals.");
    print_notes(summary);
    if (summary->sprt.elo > 0) {
        sprt_print(&summary->sprt);
    }
}

// json_real() makes nothing of a NAN, and "o?" turns nothing into null.
static void add_estimate(json_t *object, const char *key, const char *interval_key,
                         Estimate estimate) {
    json_t *interval =
        isnan(estimate.low) ? NULL : json_pack("[f, f]", fmax(0, estimate.low), estimate.high);
    json_object_update_new(
        object, json_pack("{s:o?, s:o?}", key, json_real(estimate.value), interval_key, interval));
}

static json_t *bot_json(const ArenaSummary *summary, int bot) {
    const Contest *contest = summary->contest;
    const Tally *tally = &summary->tallies[bot];
    const int *results = tally->results;
    json_t *object = json_pack("{s:o?, s:i, s:i, s:i, s:i, s:i, s:i}", "name",
                               json_string(contest->bots[bot].name), "wins", results[RESULT_WIN],
                               "losses", results[RESULT_LOSS], "draws", results[RESULT_DRAW],
                               "unfinished", results[RESULT_UNFINISHED], "forfeits",
                               tally->forfeit_count, "missed", tally->missed);
    add_estimate(object, "win_rate", "win_rate_ci", estimate_grouped_rate(&tally->wins));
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

void summary_print(const ArenaSummary *summary) {
    if (!summary->games) {
        print_table(summary);
        return;
    }
    json_t *report =
        report_begin(&summary->contest->settings.setup, summary->tallies[0].turns.count);
    json_t *bots = json_array();
    for (int bot = 0; bot < summary->contest->bot_count; bot++) {
        json_array_append_new(bots, bot_json(summary, bot));
    }
    json_object_set_new(report, "bots", bots);
    if (summary->sprt.elo > 0) {
        json_object_set_new(report, "sprt", sprt_json(&summary->sprt));
    }
    report_end_with_games(stdout, report, summary->games, summary->game_count);
}
