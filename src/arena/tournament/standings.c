// Adds up the games as the log has them, so that a resumed tournament ends like any other.
#include "arena/tournament/standings.h"

#include "arena/report.h"
#include "os/fail.h"

#include <math.h>

static double number_at(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static void add_to_totals(BotTotals *totals, const json_t *seat) {
    totals->games++;
    totals->wins += seat_has_won(seat);
    totals->forfeits += json_is_true(json_object_get(seat, "forfeit"));
    totals->missed += (int)number_at(seat, "missed");
    totals->score += number_at(seat, "score");
    totals->slowest_ms =
        fmax(totals->slowest_ms, number_at(json_object_get(seat, "answer_ms"), "max"));
}

Standings *standings_of(const GameLog *log) {
    const Contest *contest = log->contest;
    Standings *standings = allocate(1, sizeof *standings);
    standings->log = log;
    // Bots that play alone are compared once all of them have played a seed.
    int seat_count = contest_seats(contest);
    int field = seat_count > 1 ? seat_count : contest->bot_count;
    ratings_start(&standings->ratings, contest->bot_count, field);
    Placing placings[TOURNAMENT_MAX_BOTS];
    int placed = 0;
    for (int index = 0; index < contest->game_count; index++) {
        json_t *game = json_loads(log->lines[index], 0, NULL);
        for (int seat = 0; seat < seat_count; seat++) {
            const json_t *result = json_array_get(json_object_get(game, "seats"), (size_t)seat);
            int bot = contest->pairings[index].bots[seat];
            add_to_totals(&standings->totals[bot], result);
            placings[placed++] = (Placing){bot, seat_merit(game, seat)};
        }
        json_decref(game);
        if (placed == field) {
            ratings_add(&standings->ratings, placings);
            placed = 0;
        }
    }
    ratings_fit(&standings->ratings);
    return standings;
}

// The name comes last, where its width in the terminal does not matter.
void standings_print(const Standings *standings) {
    const Contest *contest = standings->log->contest;
    report_heading(&contest->settings.setup, contest->game_count);
    puts("\n\nrank  rating  95% interval  games   wins  mean score  forfeits  missed  bot");
    for (int row = 0; row < contest->bot_count; row++) {
        int bot = standings->ratings.best_first[row];
        Rating rating = standings->ratings.of[bot];
        BotTotals totals = standings->totals[bot];
        printf("%4d %7d %5d to %4d %6d %6d %11.1f %9d %7d  %s\n", rating.rank, rating.elo,
               rating.low, rating.high, totals.games, totals.wins, totals.score / totals.games,
               totals.forfeits, totals.missed, contest->bots[bot].name);
    }
}

static json_t *bot_json(const Standings *standings, int bot) {
    Rating rating = standings->ratings.of[bot];
    BotTotals totals = standings->totals[bot];
    json_t *against = json_array();
    for (int rival = 0; rival < standings->ratings.bot_count; rival++) {
        HeadToHead record = ratings_record(&standings->ratings, bot, rival);
        json_array_append_new(against,
                              json_pack("[iii]", record.ahead, record.level, record.behind));
    }
    return json_pack("{s:s, s:i, s:i, s:[ii], s:i, s:i, s:f, s:i, s:i, s:f, s:o}", //
                     "name", standings->log->contest->bots[bot].name,              //
                     "rank", rating.rank,                                          //
                     "rating", rating.elo,                                         //
                     "rating_ci", rating.low, rating.high,                         //
                     "games", totals.games,                                        //
                     "wins", totals.wins,                                          //
                     "mean_score", totals.score / totals.games,                    //
                     "forfeits", totals.forfeits,                                  //
                     "missed", totals.missed,                                      //
                     "slowest_ms", totals.slowest_ms,                              //
                     "against", against);
}

json_t *standings_json(const Standings *standings) {
    const Contest *contest = standings->log->contest;
    json_t *report = report_begin(&contest->settings.setup, contest->game_count);
    json_t *bots = json_array();
    for (int bot = 0; bot < contest->bot_count; bot++) {
        json_array_append_new(bots, bot_json(standings, bot));
    }
    json_object_set_new(report, "bots", bots);
    return report;
}
