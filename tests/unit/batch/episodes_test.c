// Limits, resets, saving and recording; and that a game's results depend on that game alone.
#include "support/test.h"
#include "support/test_batch.h"

#include <pthread.h>
#include <string.h>

static OuroEpisode episode;

// Goes round a square of four cells until the episode ends, and returns the number of steps.
static int circle(TestBatch *test) {
    int steps = 0;
    do {
        test->actions[0] = (OURO_DOWN + steps++) % OURO_DIRECTIONS;
    } while (test_batch_step(test) == 0);
    return steps;
}

static void starving_truncates_and_the_next_step_starts_again(void **state) {
    (void)state;
    OuroBatchConfig config = test_batch_config(OURO_MODE_CLASSIC, 20, 20);
    config.starvation_limit = 25;
    TestBatch test = test_batch_start(&config, 1);
    assert_int_equal(circle(&test), 25);
    assert_true(test.output.truncated[0] && !test.output.terminated[0]);
    assert_true(test.output.rewards[0] == 0);

    assert_int_equal(test_batch_step(&test), 0);
    assert_false(test.output.truncated[0]);
    ouro_batch_save(test.batch, 0, &episode);
    assert_int_equal(episode.game.steps, 0);
    assert_int_not_equal(episode.seed, config.setup.seed);
    test_batch_free(&test);
}

static void limits_count_from_the_last_reward_and_from_the_start(void **state) {
    (void)state;
    OuroBatchConfig config = test_batch_config(OURO_MODE_CLASSIC, 5, 5);
    config.starvation_limit = 15;
    config.step_limit = 40;
    TestBatch test = test_batch_start(&config, 1);
    uint64_t random = 3;
    int causes[2] = {0};
    for (int episodes = 0; episodes < 300; episodes++, test_batch_step(&test)) {
        int steps = 0;
        int hunger = 0;
        for (bool ended = false; !ended;) {
            test_batch_choose(&test, &random);
            ended = test_batch_step(&test);
            steps++;
            hunger = test.output.rewards[0] > 0 ? 0 : hunger + 1;
            bool due = (hunger == 15 || steps == 40) && !test.output.terminated[0];
            assert_int_equal(test.output.truncated[0], due);
            causes[steps == 40] += due;
        }
    }
    assert_true(causes[0] > 0 && causes[1] > 0);
    test_batch_free(&test);
}

typedef struct {
    TestBatch *test;
    size_t first;
    size_t count;
} Range;

static void *step_range(void *argument) {
    Range *range = argument;
    TestBatch *test = range->test;
    ouro_batch_step(test->batch, range->first, range->count, test->actions, &test->output);
    return NULL;
}

static void step_on_three_threads(TestBatch *test) {
    Range ranges[] = {{test, 0, 1}, {test, 1, 36}, {test, 37, test->games - 37}};
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, step_range, &ranges[i]), 0);
    }
    for (int i = 0; i < 3; i++) {
        pthread_join(threads[i], NULL);
    }
}

static void compare_sizes_and_threads(OuroModeId mode) {
    enum {
        GAMES = 70,
        CHOSEN = 41
    };
    OuroBatchConfig config = test_batch_config(mode, 7, 6);
    config.starvation_limit = 20;
    TestBatch whole = test_batch_start(&config, GAMES);
    TestBatch threaded = test_batch_start(&config, GAMES);
    TestBatch alone = test_batch_start(&config, 1);
    ouro_batch_reset(alone.batch, 0, config.setup.seed + CHOSEN);
    uint64_t random = 5;
    for (int step = 0; step < 150; step++) {
        test_batch_choose(&whole, &random);
        memcpy(threaded.actions, whole.actions, whole.players);
        memcpy(alone.actions, whole.actions + CHOSEN * alone.players, alone.players);
        test_batch_step(&whole);
        test_batch_step(&alone);
        step_on_three_threads(&threaded);
        for (size_t i = 0; i < whole.players; i++) {
            assert_same_output(&whole, i, &threaded, i);
        }
        assert_same_output(&whole, CHOSEN * alone.players, &alone, 0);
    }
    test_batch_free(&whole);
    test_batch_free(&threaded);
    test_batch_free(&alone);
}

static void results_depend_on_neither_batch_size_nor_threads(void **state) {
    (void)state;
    compare_sizes_and_threads(OURO_MODE_CLASSIC);
    compare_sizes_and_threads(OURO_MODE_REVERSE);
    compare_sizes_and_threads(OURO_MODE_FEAST);
}

static void a_restored_or_copied_game_has_the_same_future(void **state) {
    (void)state;
    OuroBatchConfig config = test_batch_config(OURO_MODE_CLASSIC, 6, 6);
    config.starvation_limit = 12;
    TestBatch original = test_batch_start(&config, 2);
    TestBatch other = test_batch_start(&config, 2);
    uint64_t random = 9;
    for (int step = 0; step < 600; step++) {
        if (step % 100 == 0) {
            ouro_batch_reset(other.batch, 0, 999);
            memcpy(other.batch, original.batch, ouro_batch_size(&config, 2));
            ouro_batch_save(original.batch, 0, &episode);
            assert_int_equal(ouro_batch_restore(other.batch, 1, &episode), OURO_OK);
        }
        test_batch_choose(&original, &random);
        other.actions[0] = other.actions[1] = original.actions[0];
        test_batch_step(&original);
        test_batch_step(&other);
        assert_same_output(&original, 0, &other, 0);
        assert_same_output(&original, 0, &other, 1);
    }
    episode.game.rules.width++;
    assert_int_equal(ouro_batch_restore(other.batch, 0, &episode), OURO_BAD_VALUE);
    test_batch_free(&original);
    test_batch_free(&other);
}

static void a_recorded_episode_replays_to_the_same_end(void **state) {
    (void)state;
    static OuroReplay replay;
    static OuroGame game;
    OuroBatchConfig config = test_batch_config(OURO_MODE_FEAST, 8, 8);
    config.seats = OURO_SEATS_SECOND;
    TestBatch test = test_batch_start(&config, 1);
    uint8_t actions[5000] = {0};
    uint64_t random = 2;
    for (size_t step = 0; !test.output.terminated[0]; step++) {
        test_batch_choose(&test, &random);
        actions[step] = test.actions[0];
        test_batch_step(&test);
    }
    ouro_batch_record(test.batch, config.setup.seed, actions, sizeof actions, &replay);
    assert_int_equal(ouro_replay_verify(&replay, &game), OURO_OK);
    ouro_batch_save(test.batch, 0, &episode);
    assert_memory_equal(&episode.game, &game, ouro_game_size(&game));
    assert_true(replay.assisted);
    test_batch_free(&test);
}

static void bad_configurations_are_refused(void **state) {
    (void)state;
    OuroBatchConfig good = test_batch_config(OURO_MODE_CLASSIC, 20, 20);
    TestBatch test = test_batch_start(&good, 1);
    OuroBatchConfig bad = test_batch_config(OURO_MODE_CLASSIC, 3, 20);
    assert_int_equal(ouro_batch_start(test.batch, &bad, 1), OURO_BAD_SIZE);
    bad = good;
    bad.seats = OURO_SEATS_SECOND;
    assert_int_equal(ouro_batch_start(test.batch, &bad, 1), OURO_OPTION_NOT_IN_MODE);
    bad = good;
    bad.opponent = OURO_DIFFICULTY_COUNT;
    assert_int_equal(ouro_batch_start(test.batch, &bad, 1), OURO_BAD_VALUE);
    assert_int_equal(ouro_batch_size(&good, SIZE_MAX / 2), 0);
    test_batch_free(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starving_truncates_and_the_next_step_starts_again),
        cmocka_unit_test(limits_count_from_the_last_reward_and_from_the_start),
        cmocka_unit_test(results_depend_on_neither_batch_size_nor_threads),
        cmocka_unit_test(a_restored_or_copied_game_has_the_same_future),
        cmocka_unit_test(a_recorded_episode_replays_to_the_same_end),
        cmocka_unit_test(bad_configurations_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
