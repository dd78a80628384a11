// Schedules, and ratings against bots whose strengths are known.
#include "engine/board/random.h"
#include "play/tournament/ratings.h"
#include "play/tournament/schedule.h"
#include "support/test.h"

#include <math.h>

enum {
    MOST_BOTS = 30,
    LIMIT = 10000,
};

static Schedule schedule;
static Ratings ratings;
static Pairing games[LIMIT];

static int list_games(Pairing *list, int bots, int seats, int meetings) {
    int count = 0;
    schedule_start(&schedule, bots, seats, meetings);
    while (schedule_next(&schedule, &list[count])) {
        assert_true(++count < LIMIT);
    }
    return count;
}

static void add_wins(int winner, int loser, int count) {
    for (int game = 0; game < count; game++) {
        ratings_add(&ratings, (Placing[]){{winner, 1}, {loser, 0}});
    }
}

static void check_schedule(int bots, int seats, int meetings) {
    int count = list_games(games, bots, seats, meetings);
    int met[MOST_BOTS][MOST_BOTS] = {0};
    int sat[MOST_BOTS][OURO_SEAT_LIMIT] = {0};
    for (const Pairing *game = games; game < games + count; game++) {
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
    static Pairing longer[LIMIT];
    assert_true(list_games(longer, bots, seats, meetings + seats) >= count);
    assert_memory_equal(longer, games, count * sizeof(Pairing));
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
    // There are 435 pairs, and six at a table.
    assert_in_range(list_games(games, MOST_BOTS, 4, 4) / 4, 73, 110);
}

static void three_wins_in_four_are_191_points(void **state) {
    (void)state;
    ratings_start(&ratings, 2, 2);
    add_wins(0, 1, 7500);
    add_wins(1, 0, 2500);
    ratings_fit(&ratings);
    // They are 190.85 apart, and the margin is half of 1.96 * 173.7 / sqrt(10000 * 3/4 * 1/4).
    assert_memory_equal(ratings.of, ((Rating[]){{1, 1595, 1591, 1599}, {2, 1405, 1401, 1409}}),
                        2 * sizeof(Rating));
}

static void bots_that_are_always_level_share_the_first_rank(void **state) {
    (void)state;
    ratings_start(&ratings, 3, 3);
    ratings_add(&ratings, (Placing[]){{0, -1}, {1, 0}, {2, 0}});
    ratings_fit(&ratings);
    assert_memory_equal(ratings.best_first, ((int[]){1, 2, 0}), 3 * sizeof(int));
    assert_true(ratings.of[1].rank == 1 && ratings.of[2].rank == 1 && ratings.of[0].rank == 3);
}

static void clean_sweeps_have_finite_ratings_in_order(void **state) {
    (void)state;
    for (int wins = 1; wins <= 100000; wins *= 10) {
        ratings_start(&ratings, MOST_BOTS, 2);
        for (int pair = 0; pair < MOST_BOTS * MOST_BOTS; pair++) {
            ratings.records[pair].ahead = pair / MOST_BOTS < pair % MOST_BOTS ? wins : 0;
            ratings.records[pair].behind = pair / MOST_BOTS > pair % MOST_BOTS ? wins : 0;
        }
        ratings_fit(&ratings);
        for (int bot = 1; bot < MOST_BOTS; bot++) {
            Rating rating = ratings.of[bot];
            assert_int_equal(rating.rank, bot + 1);
            assert_true(rating.low < rating.elo && rating.low > rating.elo - 1000);
        }
    }
}

// With Gumbel noise on each rating, any two finish in the order that Elo's formula expects.
static void play_made_up_game(const Pairing *game, int seats, const double *truth, uint64_t *dice) {
    Placing placings[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < seats; seat++) {
        int bot = game->bots[seat];
        double uniform = (ouro_random_below(dice, 30000) + 0.5) / 30000;
        placings[seat] = (Placing){bot, truth[bot] - 400 / M_LN10 * log(-log(uniform))};
    }
    ratings_add(&ratings, placings);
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
        int count = list_games(games, BOTS, seats, 20);
        int held = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            ratings_start(&ratings, BOTS, seats);
            for (int game = 0; game < count; game++) {
                play_made_up_game(&games[game], seats, truth, &dice);
            }
            ratings_fit(&ratings);
            for (int bot = 0; bot < BOTS; bot++) {
                held += ratings.of[bot].low < truth[bot] && truth[bot] < ratings.of[bot].high;
            }
        }
        assert_in_range(100 * held / (TRIALS * BOTS), 93, 97);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_two_bots_meet_from_every_seat),
        cmocka_unit_test(few_tables_are_needed),
        cmocka_unit_test(three_wins_in_four_are_191_points),
        cmocka_unit_test(bots_that_are_always_level_share_the_first_rank),
        cmocka_unit_test(clean_sweeps_have_finite_ratings_in_order),
        cmocka_unit_test(the_intervals_hold_the_truth_19_times_in_20),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
