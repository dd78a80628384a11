// Schedules, and ratings against bots whose strengths are known.
#include "arena/tournament/ratings.h"
#include "arena/tournament/schedule.h"
#include "engine/board/random.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_BOTS = 30,
    LIMIT = 10000,
};

static void check_schedule(int bots, int seats, int meetings) {
    Schedule schedule = schedule_make(bots, seats, meetings, LIMIT);
    int met[MOST_BOTS][MOST_BOTS] = {0};
    int sat[MOST_BOTS][OURO_SEAT_LIMIT] = {0};
    for (const Pairing *game = schedule.pairings; game < schedule.pairings + schedule.count;
         game++) {
        for (int seat = 0; seat < seats; seat++) {
            sat[game->bots[seat]][seat]++;
            for (int other = 0; other < seats; other++) {
                assert_true(other == seat || game->bots[other] != game->bots[seat]);
                met[game->bots[seat]][game->bots[other]]++;
            }
        }
    }
    for (int bot = 0; bot < bots; bot++) {
        for (int other = 0; other < bots; other++) {
            assert_true(met[bot][other] >= meetings || (seats == 1 && other != bot));
        }
        assert_int_equal(sat[bot][0], sat[bot][seats - 1]);
    }
    Schedule longer = schedule_make(bots, seats, meetings + seats, LIMIT);
    assert_true(longer.count >= schedule.count);
    assert_memory_equal(longer.pairings, schedule.pairings, schedule.count * sizeof(Pairing));
    free(schedule.pairings);
    free(longer.pairings);
}

static void every_two_bots_meet_from_every_seat(void **state) {
    (void)state;
    for (int seats = 1; seats <= OURO_SEAT_LIMIT; seats++) {
        check_schedule(seats, seats, 5);
        check_schedule(seats + 1, seats, 9);
        check_schedule(MOST_BOTS, seats, 6);
    }
}

static void few_tables_are_needed(void **state) {
    (void)state;
    Schedule schedule = schedule_make(MOST_BOTS, 4, 4, LIMIT);
    assert_in_range(schedule.count / 4, 73, 110); // 435 pairs, and six at a table
    free(schedule.pairings);
}

static void three_wins_in_four_are_191_points(void **state) {
    (void)state;
    Estimate ratings[2];
    ratings_fit((const double[]){0, 7500, 2500, 0}, 2, 2, ratings);
    assert_float_equal(ratings[0].value - ratings[1].value, 190.85, 0.1);
    assert_float_equal(ratings[0].value + ratings[1].value, 2 * MEAN_RATING, 0.001);
    // Half of 1.96 * 173.7 / sqrt(10000 * 3/4 * 1/4).
    assert_float_equal(ratings[0].high - ratings[0].value, 3.93, 0.01);
}

static void clean_sweeps_have_finite_ratings_in_order(void **state) {
    (void)state;
    for (int games = 1; games <= 100000; games *= 10) {
        double points[MOST_BOTS * MOST_BOTS] = {0};
        for (int pair = 0; pair < MOST_BOTS * MOST_BOTS; pair++) {
            points[pair] = pair / MOST_BOTS < pair % MOST_BOTS ? games : 0;
        }
        Estimate ratings[MOST_BOTS];
        ratings_fit(points, MOST_BOTS, 2, ratings);
        for (int bot = 1; bot < MOST_BOTS; bot++) {
            assert_true(ratings[bot].value < ratings[bot - 1].value);
            assert_true(isfinite(ratings[bot].low) && ratings[bot].low < ratings[bot].value);
        }
    }
}

// With Gumbel noise on each rating, any two finish in the order that Elo's formula expects.
static void play_made_up_game(const Pairing *game, int seats, const double *truth, int bots,
                              uint64_t *dice, double *points) {
    double form[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < seats; seat++) {
        double uniform = (ouro_random_below(dice, 30000) + 0.5) / 30000;
        form[seat] = truth[game->bots[seat]] - 400 / M_LN10 * log(-log(uniform));
    }
    for (int seat = 0; seat < seats; seat++) {
        for (int other = 0; other < seats; other++) {
            points[game->bots[seat] * bots + game->bots[other]] += form[seat] > form[other];
        }
    }
}

static void the_intervals_hold_the_truth_19_times_in_20(void **state) {
    (void)state;
    enum {
        BOTS = 8,
        TRIALS = 200
    };
    static const double truth[BOTS] = {1200, 1350, 1450, 1500, 1500, 1550, 1650, 1800};
    uint64_t dice = 1;
    for (int seats = 2; seats <= BOTS; seats *= 2) {
        Schedule schedule = schedule_make(BOTS, seats, 20, LIMIT);
        int held = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            double points[BOTS * BOTS] = {0};
            for (int game = 0; game < schedule.count; game++) {
                play_made_up_game(&schedule.pairings[game], seats, truth, BOTS, &dice, points);
            }
            Estimate ratings[BOTS];
            ratings_fit(points, BOTS, seats, ratings);
            for (int bot = 0; bot < BOTS; bot++) {
                held += ratings[bot].low < truth[bot] && truth[bot] < ratings[bot].high;
            }
        }
        assert_in_range(100 * held / (TRIALS * BOTS), 93, 97);
        free(schedule.pairings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_two_bots_meet_from_every_seat),
        cmocka_unit_test(few_tables_are_needed),
        cmocka_unit_test(three_wins_in_four_are_191_points),
        cmocka_unit_test(clean_sweeps_have_finite_ratings_in_order),
        cmocka_unit_test(the_intervals_hold_the_truth_19_times_in_20),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
