// Seats a contest's bots for one game after another.
#include "arena/contest/contest.h"

#include "arena/report.h"
#include "os/fail.h"

#include <stdlib.h>

static int seat_count(const Contest *contest) {
    return ouro_rules_seats(&contest->settings.setup.rules);
}

// Or the first bot, if there is none.
static int human_of(const Contest *contest) {
    for (int bot = 0; bot < contest->bot_count; bot++) {
        if (contest->bots[bot].kind == BOT_HUMAN) {
            return bot;
        }
    }
    return 0;
}

bool contest_has_human(const Contest *contest) {
    return contest->bots[human_of(contest)].kind == BOT_HUMAN;
}

void contest_check_bots(Contest *contest) {
    OuroGame game;
    table_first_position(&contest->settings, &game);
    for (int place = 0; place < contest->bot_count; place++) {
        Bot *bot = &contest->bots[(human_of(contest) + place) % contest->bot_count];
        bot_check(bot, &game, place % seat_count(contest));
    }
}

static void add_to_tally(Tally *tally, const GameResult *outcome, int seat, int number) {
    const SeatResult *seat_result = &outcome->seats[seat];
    if (seat_result->result == RESULT_LOSS && tally->results[RESULT_LOSS] < LISTED_LOSSES) {
        tally->lost_games[tally->results[RESULT_LOSS]] = number;
    }
    tally->results[seat_result->result]++;
    samples_add(&tally->turns, outcome->turns);
    samples_add(&tally->scores, seat_result->score);
    timing_add(&tally->timing, seat_result->timing);
    if (seat_result->forfeit.fault.reason) {
        tally->forfeits[tally->forfeit_count++] =
            (GameFault){number, outcome->seed, seat_result->forfeit};
    }
    if (tally->missed == 0) {
        tally->first_miss = (GameFault){number, outcome->seed, seat_result->first_miss};
    }
    tally->missed += seat_result->missed;
}

Path contest_replay_path(const Contest *contest, int number, int bot) {
    bool shares_number = seat_count(contest) < contest->bot_count;
    return folder_replay_path(contest->folder, number, shares_number ? 'A' + bot : 0);
}

static void keep_game(Contest *contest, const GameResult *outcome, int number, const int *bots,
                      const OuroReplay *replay) {
    Path path;
    if (contest->folder) {
        path = contest_replay_path(contest, number, bots[0]);
        contest->folder_failure = folder_write_replay(&path, replay);
    }
    if (contest->played) {
        json_t *game = game_result_json(outcome, number, bots);
        if (contest->folder && !contest->folder_failure) {
            json_object_set_new(game, "file", json_string(path.text));
        }
        fputs(ftell(contest->played) > 0 ? "," : "", contest->played);
        json_dumpf(game, contest->played, REPORT_JSON_FORMAT);
        json_decref(game);
    }
}

// Plays game `index` with bot `first` in seat 0, and the next bots in the next seats. False if the
// contest is to end.
static bool play_game(Contest *contest, int index, int first, OuroReplay *replay) {
    int bots[OURO_SEAT_LIMIT] = {0};
    Bot *seats[OURO_SEAT_LIMIT] = {0};
    for (int seat = 0; seat < seat_count(contest); seat++) {
        bots[seat] = (first + seat) % contest->bot_count;
        seats[seat] = &contest->bots[bots[seat]];
    }
    int round = contest_has_human(contest) ? index : index / seat_count(contest);
    GameResult outcome = table_play(&contest->settings, round, seats, replay, contest->spectator);
    if (outcome.finished) {
        for (int seat = 0; seat < outcome.seat_count; seat++) {
            add_to_tally(&contest->tallies[bots[seat]], &outcome, seat, index + 1);
        }
        keep_game(contest, &outcome, index + 1, bots, replay);
    }
    return !outcome.abandoned && !contest->folder_failure;
}

void contest_run(Contest *contest) {
    for (int bot = 0; bot < contest->bot_count; bot++) {
        contest->tallies[bot].forfeits = allocate((size_t)contest->games, sizeof(GameFault));
    }
    OuroReplay *replay = allocate(1, sizeof *replay);
    bool meet = seat_count(contest) > 1;
    bool going = true;
    for (int index = 0; going && index < contest->games; index++) {
        int first = contest_has_human(contest) ? human_of(contest) : index % contest->bot_count;
        going = play_game(contest, index, meet ? first : 0, replay);
        for (int bot = 1; going && !meet && bot < contest->bot_count; bot++) {
            going = play_game(contest, index, bot, replay);
        }
    }
    free(replay);
    for (int bot = 0; bot < contest->bot_count; bot++) {
        bot_close(&contest->bots[bot]);
    }
}

void contest_free(Contest *contest) {
    for (int bot = 0; bot < contest->bot_count; bot++) {
        free(contest->tallies[bot].forfeits);
    }
}
