// Every way of stepping a batch gives the same results: AVX2 or not, by a crew or alone.
#include "os/fail.h"
#include "ouro/crew.h"
#include "support/test.h"
#include "support/test_batch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// Steps one batch alone by the portable code, and another by the quickest, with `crew` if any.
static void compare(OuroBatchConfig config, size_t games, int steps, OuroCrew *crew) {
    TestBatch quick = test_batch_start(&config, games);
    config.portable = true;
    TestBatch plain = test_batch_start(&config, games);
    uint64_t random = games;
    while (steps-- > 0) {
        test_batch_choose(&plain, &random);
        memcpy(quick.actions, plain.actions, plain.players);
        memset(quick.output.windows, 0xFF, quick.players * OURO_WINDOW_AREA);
        size_t ended = crew ? ouro_crew_step(crew, quick.batch, games, quick.actions, &quick.output)
                            : test_batch_step(&quick);
        assert_int_equal(ended, test_batch_step(&plain));
        for (size_t player = 0; player < plain.players; player++) {
            assert_same_output(&quick, player, &plain, player);
        }
    }
    test_batch_free(&quick);
    test_batch_free(&plain);
}

// Without AVX2 both batches would take the portable path, and agree whatever it did.
static void skip_without_avx2(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return;
    }
#endif
    print_message("This processor has no AVX2, so there is nothing to compare.\n");
    skip();
}

static void avx2_agrees_on_every_width_and_count(void **state) {
    (void)state;
    skip_without_avx2();
    for (int width = OURO_MIN_SIDE; width <= OURO_MAX_SIDE; width++) {
        OuroBatchConfig config = test_batch_config(OURO_MODE_CLASSIC, width, 4 + width % 17);
        config.setup.rules.foods = 5;
        config.same_step_reset = width % 2;
        config.starvation_limit = 30;
        compare(config, 5 + width % 9, 60, NULL);
    }
    compare(test_batch_config(OURO_MODE_CLASSIC, 20, 20), 40, 300, NULL);
}

static void avx2_agrees_in_the_corners_of_the_largest_board(void **state) {
    (void)state;
    skip_without_avx2();
    OuroBatchConfig config = test_batch_config(OURO_MODE_CLASSIC, OURO_MAX_SIDE, OURO_MAX_SIDE);
    config.setup.maze = (OuroMaze){true, 1, 0, .heading = OURO_LEFT};
    compare(config, 12, 30, NULL);
    config.setup.maze =
        (OuroMaze){true, OURO_MAX_SIDE - 2, OURO_MAX_SIDE - 1, .heading = OURO_RIGHT};
    compare(config, 12, 30, NULL);
}

static OuroCrew *start_crew(int threads) {
    OuroCrew *crew = allocate(1, ouro_crew_size(threads));
    assert_true(ouro_crew_start(crew, threads));
    return crew;
}

static void stop_crew(OuroCrew *crew) {
    ouro_crew_stop(crew);
    free(crew);
}

static void any_crew_agrees_on_any_number_of_games(void **state) {
    (void)state;
    OuroBatchConfig classic = test_batch_config(OURO_MODE_CLASSIC, 6, 6);
    OuroBatchConfig melee = test_batch_config(OURO_MODE_MELEE, 7, 7);
    melee.same_step_reset = true;
    for (int threads = 1; threads <= 3; threads++) {
        OuroCrew *crew = start_crew(threads);
        compare(classic, 1, 20, crew);
        compare(classic, 1100, 12, crew);
        compare(melee, 37, 30, crew);
        stop_crew(crew);
    }
}

// They are asleep once a pause costs the process far less processor time than it lasts.
static void wait_for_workers_to_sleep(void) {
    for (int tries = 0; tries < 5000; tries++) {
        clock_t before = clock();
        usleep(2000);
        if (clock() - before < CLOCKS_PER_SEC / 2000) {
            return;
        }
    }
    fail_msg("the workers never fell asleep");
}

static void a_forked_child_works_alone(void **state) {
    (void)state;
    OuroCrew *crew = start_crew(3);
    OuroBatchConfig config = test_batch_config(OURO_MODE_CLASSIC, 6, 6);
    compare(config, 50, 3, crew);
    wait_for_workers_to_sleep(); // which is the harder case
    pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        compare(config, 50, 10, crew);
        stop_crew(crew);
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    assert_false(ouro_crew_start(crew, 0) || ouro_crew_start(crew, OURO_MAX_THREADS + 1));
    compare(config, 50, 3, crew);
    stop_crew(crew);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(avx2_agrees_on_every_width_and_count),
        cmocka_unit_test(avx2_agrees_in_the_corners_of_the_largest_board),
        cmocka_unit_test(any_crew_agrees_on_any_number_of_games),
        cmocka_unit_test(a_forked_child_works_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
