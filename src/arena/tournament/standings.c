// Adds up the games as the log has them, so that a resumed tournament ends like any other.
#include "arena/tournament/standings.h"

#include "arena/report.h"
#include "arena/tournament/ratings.h"
#include "os/fail.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// One bot's part in a heat: a game, or where bots play alone, all their games of one seed.
typedef struct {
    int bot;
    double merit; // the higher, the better
} Entry;

static double number_at(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static bool has_won(const json_t *seat) {
    const char *result = json_string_value(json_object_get(seat, "result"));
    return result && strcmp(result, "win") == 0;
}

// Alone, the higher score is better, and then the quicker win.
static double merit_of(const json_t *seat, int seat_count) {
    if (seat_count > 1) {
        return -number_at(seat, "place");
    }
    return json_is_true(json_object_get(seat, "forfeit"))
               ? -1
               : number_at(seat, "score") + has_won(seat) / (2 + number_at(seat, "turns"));
}

static void add_to_totals(BotTotals *own, const json_t *seat) {
    own->wins += has_won(seat);
    own->forfeits += json_is_true(json_object_get(seat, "forfeit"));
    own->missed += (int)json_integer_value(json_object_get(seat, "missed"));
    samples_add(&own->scores, number_at(seat, "score"));
    own->slowest_ms = fmax(own->slowest_ms, number_at(json_object_get(seat, "answer_ms"), "max"));
}

static void add_heat(Standings *standings, const Entry *entries, int count) {
    for (const Entry *own = entries; own < entries + count; own++) {
        HeadToHead *row = &standings->head_to_head[own->bot * standings->tournament->bot_count];
        for (const Entry *other = entries; other < entries + count; other++) {
            row[other->bot].ahead += own->merit > other->merit;
            row[other->bot].level += own->merit == other->merit && other != own;
            row[other->bot].behind += own->merit < other->merit;
        }
    }
}

static int heat_size(const Tournament *tournament) {
    return tournament_seats(tournament) > 1 ? tournament_seats(tournament) : tournament->bot_count;
}

static void add_games(Standings *standings) {
    const Tournament *tournament = standings->tournament;
    int seat_count = tournament_seats(tournament);
    Entry *entries = allocate((size_t)heat_size(tournament), sizeof *entries);
    int count = 0;
    for (int index = 0; index < tournament->schedule.count; index++) {
        json_t *game = json_loads(tournament->games[index], 0, NULL);
        for (int seat = 0; seat < seat_count; seat++) {
            const json_t *seat_result =
                json_array_get(json_object_get(game, "seats"), (size_t)seat);
            int bot = tournament->schedule.pairings[index].bots[seat];
            add_to_totals(&standings->totals[bot], seat_result);
            entries[count++] = (Entry){bot, merit_of(seat_result, seat_count)};
        }
        json_decref(game);
        if (count == heat_size(tournament)) {
            add_heat(standings, entries, count);
            count = 0;
        }
    }
    free(entries);
}

static void rate(Standings *standings) {
    int count = standings->tournament->bot_count;
    double *points = allocate((size_t)count * (size_t)count, sizeof *points);
    Estimate *ratings = allocate((size_t)count, sizeof *ratings);
    for (int pair = 0; pair < count * count; pair++) {
        points[pair] =
            standings->head_to_head[pair].ahead + standings->head_to_head[pair].level / 2.0;
    }
    ratings_fit(points, count, heat_size(standings->tournament), ratings);
    for (int bot = 0; bot < count; bot++) {
        Estimate rating = {round(ratings[bot].value), round(ratings[bot].low),
                           round(ratings[bot].high)};
        standings->totals[bot].rating = rating;
        int place = bot;
        for (; place > 0 &&
               standings->totals[standings->order[place - 1]].rating.value < rating.value;
             place--) {
            standings->order[place] = standings->order[place - 1];
        }
        standings->order[place] = bot;
    }
    free(ratings);
    free(points);
}

Standings standings_of(const Tournament *tournament) {
    size_t count = (size_t)tournament->bot_count;
    Standings standings = {tournament, allocate(count, sizeof(BotTotals)),
                           allocate(count * count, sizeof(HeadToHead)),
                           allocate(count, sizeof(int))};
    add_games(&standings);
    rate(&standings);
    return standings;
}

// Bots of equal rating share a rank.
static int rank_of(const Standings *standings, const BotTotals *own) {
    int rank = 1;
    for (int bot = 0; bot < standings->tournament->bot_count; bot++) {
        rank += standings->totals[bot].rating.value > own->rating.value;
    }
    return rank;
}

// The name comes last, where its width in the terminal does not matter.
void standings_print(const Standings *standings) {
    const Tournament *tournament = standings->tournament;
    report_heading(&tournament->settings.setup, tournament->schedule.count);
    puts("\n\nrank  rating  95% interval  games   wins  mean score  forfeits  missed  bot");
    for (const int *bot = standings->order; bot < standings->order + tournament->bot_count; bot++) {
        const BotTotals *own = &standings->totals[*bot];
        printf("%4d %7.0f %5.0f to %4.0f %6d %6d %11.1f %9d %7d  %s\n", rank_of(standings, own),
               own->rating.value, own->rating.low, own->rating.high, own->scores.count, own->wins,
               estimate_mean(&own->scores).value, own->forfeits, own->missed,
               tournament->names[*bot]);
    }
}

static json_t *bot_json(const Standings *standings, int bot) {
    const BotTotals *own = &standings->totals[bot];
    int count = standings->tournament->bot_count;
    json_t *against = json_array();
    for (int other = 0; other < count; other++) {
        const HeadToHead *record = &standings->head_to_head[bot * count + other];
        json_array_append_new(against,
                              json_pack("[iii]", record->ahead, record->level, record->behind));
    }
    return json_pack("{s:s, s:i, s:i, s:[ii], s:i, s:i, s:f, s:i, s:i, s:f, s:o}", //
                     "name", standings->tournament->names[bot],                    //
                     "rank", rank_of(standings, own),                              //
                     "rating", (int)own->rating.value,                             //
                     "rating_ci", (int)own->rating.low, (int)own->rating.high,     //
                     "games", own->scores.count,                                   //
                     "wins", own->wins,                                            //
                     "mean_score", estimate_mean(&own->scores).value,              //
                     "forfeits", own->forfeits,                                    //
                     "missed", own->missed,                                        //
                     "slowest_ms", own->slowest_ms,                                //
                     "against", against);
}

void standings_write_json(const Standings *standings, FILE *out) {
    const Tournament *tournament = standings->tournament;
    json_t *report = report_begin(&tournament->settings.setup, tournament->schedule.count);
    json_t *bots = json_array();
    for (int bot = 0; bot < tournament->bot_count; bot++) {
        json_array_append_new(bots, bot_json(standings, bot));
    }
    json_object_set_new(report, "bots", bots);
    char *games = NULL;
    size_t length = 0;
    FILE *list = report_open_text(&games, &length);
    for (int index = 0; index < tournament->schedule.count; index++) {
        fprintf(list, "%s%s", index > 0 ? "," : "", tournament->games[index]);
    }
    fclose(list);
    report_end_with_games(out, report, games);
    free(games);
}

void standings_free(Standings *standings) {
    free(standings->totals);
    free(standings->head_to_head);
    free(standings->order);
}
