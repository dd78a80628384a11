// Records, filtered and sorted.
#include "play/records/listing.h"
#include "support/driver.h"
#include "support/test.h"

// The starts of the runs, which are single digits, in the order listed.
static const char *listed(int mode, RunFilter filter, RunOrder order) {
    static char starts[16];
    uint16_t places[PROFILE_MAX_RUNS];
    Text text = text_in(starts, sizeof starts);
    int count = run_list(&profile, (RunQuery){mode, filter, order}, places);
    for (int index = 0; index < count; index++) {
        text_add_number(&text, profile.runs[places[index]].started_at);
    }
    return starts;
}

static void open_records(void) {
    static const char saved[] = "ouro-save 1\n"
                                "run 1 mode=classic 40 60000 dead self own T1VSTw\n"
                                "run 2 mode=classic 12 20000 dead edge own\n"
                                "run 3 mode=classic&twists=flip&goal=25 25 50000 won goal own\n"
                                "run 4 mode=classic&twists=flip&goal=25 25 45000 won goal own\n"
                                "run 5 mode=classic&mix=2026-01-31 12 30000 dead self own\n"
                                "run 6 mode=classic&level=nook&puzzle=on 99 900 won goal own\n"
                                "run 7 mode=reverse&size=20x20 30 31000 dead red assisted\n"
                                "end\n";
    driver_open("");
    assert_int_equal(save_merge(&profile, span_of(saved), NULL), OURO_OK);
}

static void each_filter_keeps_its_own_runs(void **state) {
    (void)state;
    static const char *const kept[RUN_FILTER_COUNT] = {"1234567", "1456", "346", "5",
                                                       "345",     "6",    "1"};
    open_records();
    for (RunFilter filter = 0; filter < RUN_FILTER_COUNT; filter++) {
        assert_string_equal(listed(-1, filter, RUN_ORDER_OLDEST), kept[filter]);
    }
    assert_string_equal(listed(OURO_MODE_REVERSE, RUN_FILTER_ALL, RUN_ORDER_OLDEST), "7");
    assert_string_equal(listed(OURO_MODE_REVERSE, RUN_FILTER_BESTS, RUN_ORDER_OLDEST), "");
}

static void a_puzzles_moves_are_no_score_and_only_a_win_is_quick(void **state) {
    (void)state;
    open_records();
    assert_string_equal(listed(-1, RUN_FILTER_ALL, RUN_ORDER_NEWEST), "7654321");
    assert_string_equal(listed(-1, RUN_FILTER_ALL, RUN_ORDER_SCORE), "1743526");
    assert_string_equal(listed(-1, RUN_FILTER_ALL, RUN_ORDER_TIME), "6431752");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_filter_keeps_its_own_runs),
        cmocka_unit_test(a_puzzles_moves_are_no_score_and_only_a_win_is_quick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
