// Stars and a player's own levels, between tabs, devices and imports.
#include "support/driver.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static Profile other; // a second tab or device
static SaveReport report;

static Span text_of(const Profile *from) {
    static char buffer[SAVE_MAX_BYTES];
    Text text = text_in(buffer, sizeof buffer);
    save_write(from, &text);
    return text_span(&text);
}

static void merge(Profile *into, const Profile *from) {
    assert_int_equal(save_merge(into, text_of(from), NULL), OURO_OK);
}

static void import(Profile *into, const Profile *from) {
    assert_int_equal(save_import(into, text_of(from), &report), OURO_OK);
}

// How many levels hold that text, or any text for NULL.
static int count(const Profile *in, const char *text) {
    const LevelStore *store = &in->level_store;
    int found = 0;
    for (const StoredLevel *item = store->levels; item < store->levels + store->count; item++) {
        found += text ? span_equal(level_store_text(store, item), span_of(text)) : item->length > 0;
    }
    return found;
}

static uint32_t keep(Profile *in, uint32_t id, const char *text, uint64_t unix_ms) {
    id = level_store_keep(&in->level_store, id, span_of(text), unix_ms);
    assert_int_not_equal(id, 0);
    return id;
}

static void start(void) {
    driver_open("");
    profile_clear(&other);
}

static void the_most_stars_win_in_either_order(void **state) {
    (void)state;
    start();
    stars_award(&profile.stars, span_of("meadow"), 3);
    stars_award(&profile.stars, span_of("meadow"), 2);
    stars_award(&profile.stars, span_of("nook"), 1);
    stars_award(&other.stars, span_of("meadow"), 1);
    stars_award(&other.stars, span_of("nook"), 2);
    import(&other, &profile);
    merge(&profile, &other);
    assert_int_equal(stars_earned(&profile.stars, span_of("meadow")), 3);
    assert_int_equal(stars_earned(&profile.stars, span_of("nook")), 2);
    assert_int_equal(stars_earned(&other.stars, span_of("nook")), 2);
    assert_int_equal(report.figures[IMPORT_LEVELS], 0);
}

static void a_level_is_saved_as_it_was_typed_even_if_unfinished(void **state) {
    (void)state;
    static const char draft[] = "name: Zoë's ~ end\r\n\nend\n##  \n";
    start();
    app_keep_level(app, 0, span_of(draft));
    assert_true(driver_wait(0) & APP_EVENT_SAVE);
    driver_reload("");
    assert_int_equal(count(&profile, draft), 1);
}

static void a_stale_tab_brings_back_neither_an_old_text_nor_a_deleted_level(void **state) {
    (void)state;
    start();
    uint32_t edited = keep(&profile, 0, "first", 5);
    uint32_t deleted = keep(&profile, 0, "first", 5);
    merge(&other, &profile);
    for (int stroke = 0; stroke < 2 * LEVEL_STORE_MAX_ITEMS; stroke++) {
        keep(&profile, edited, stroke % 2 ? "last" : "next", 5); // all in one millisecond
    }
    level_store_delete(&profile.level_store, deleted, 4); // and by a clock that was put back
    merge(&profile, &other);
    merge(&other, &profile);
    assert_true(count(&other, NULL) == 1 && count(&other, "last") == 1);

    keep(&profile, deleted, "undone", 4);
    merge(&other, &profile);
    assert_int_equal(count(&other, "undone"), 1);
}

static void an_import_keeps_both_edits_of_one_level_however_often_it_is_made(void **state) {
    (void)state;
    for (uint64_t there = 1; there <= 3; there++) {
        start();
        keep(&other, keep(&profile, 0, "here", 2), "there", there);
        import(&profile, &other);
        assert_int_equal(report.figures[IMPORT_LEVELS], 1);
        import(&profile, &other);
        assert_int_equal(report.figures[IMPORT_LEVELS], 0);
        import(&other, &profile);
        assert_true(count(&other, "here") == 1 && count(&other, "there") == 1);
        assert_int_equal(count(&profile, NULL), 2);
    }
}

static void an_import_brings_a_deleted_level_back_and_deletes_none(void **state) {
    (void)state;
    start();
    uint32_t id = keep(&profile, 0, "backed up", 1);
    merge(&other, &profile);
    for (uint64_t now = 2; now < 5; now++) {
        level_store_delete(&profile.level_store, id, now);
        import(&other, &profile);
        assert_int_equal(count(&other, "backed up"), 1);
        import(&profile, &other);
        assert_int_equal(count(&profile, "backed up"), 1);
        assert_int_equal(report.figures[IMPORT_LEVELS], 1);
    }
}

static void an_import_keeps_both_own_mazes(void **state) {
    (void)state;
    static const char theirs[] = "#...#\n.....\n>>@..\n.....\n";
    start();
    assert_int_equal(app_choose_maze(app, span_of(theirs), NULL), OURO_OK);
    merge(&other, &profile);
    driver_open("");
    assert_int_equal(app_choose_maze(app, span_of("......\n>>@...\n......\n#....#\n"), NULL),
                     OURO_OK);
    import(&profile, &other);
    import(&profile, &other);
    driver_reload("");
    assert_int_equal(play->runner.game.rules.width, 6);
    assert_true(count(&profile, NULL) == 1 && count(&profile, theirs) == 1);
    assert_int_equal(app_open_level_text(app, span_of(theirs), false, NULL), OURO_OK);
}

static void fill(Profile *in, char filler) {
    char text[LEVEL_STORE_LEVEL_SPACE / LEVEL_STORE_MAX_LEVELS];
    memset(text, filler, sizeof text);
    for (int level = 0; level < LEVEL_STORE_MAX_LEVELS; level++) {
        assert_int_not_equal(level_store_keep(&in->level_store, 0, (Span){text, sizeof text}, 1),
                             0);
    }
}

static void a_full_store_refuses_a_level_but_takes_another_devices(void **state) {
    (void)state;
    start();
    fill(&profile, 'a');
    assert_int_equal(app_keep_level(app, 0, span_of("one more")), 0);
    fill(&other, 'b');
    import(&profile, &other);
    assert_int_equal(count(&profile, NULL), 2 * LEVEL_STORE_MAX_LEVELS);

    profile_clear(&other);
    fill(&other, 'c');
    import(&profile, &other);
    assert_int_equal(count(&profile, NULL),
                     2 * LEVEL_STORE_MAX_LEVELS + report.figures[IMPORT_LEVELS]);
    assert_true(report.figures[IMPORT_DROPPED_LINES] > 0);
    assert_int_equal(report.figures[IMPORT_LEVELS] + report.figures[IMPORT_DROPPED_LINES],
                     LEVEL_STORE_MAX_LEVELS);
}

// Two tabs that each stay within the limits must always be able to save.
static void editing_cannot_grow_levels_until_two_tabs_no_longer_merge(void **state) {
    (void)state;
    static char large[LEVEL_STORE_MAX_TEXT];
    memset(large, '#', sizeof large);
    start();
    for (uint32_t id = 1; id <= LEVEL_STORE_MAX_LEVELS; id++) {
        keep(&profile, id, "small", 1);
    }
    for (uint32_t id = 1; id <= LEVEL_STORE_MAX_LEVELS; id++) {
        app_keep_level(app, id, (Span){large, sizeof large});
    }
    fill(&other, 'b');
    merge(&other, &profile);
    assert_int_equal(count(&other, NULL), 2 * LEVEL_STORE_MAX_LEVELS);
}

static void the_fullest_profile_is_cut_to_a_text_that_opens_again(void **state) {
    (void)state;
    static char buffer[SAVE_MAX_BYTES];
    static char filler[8000];
    memset(filler, 'A', sizeof filler - 1);
    start();
    fill(&profile, 'a');
    for (int part = 0; part < 2; part++) {
        Text text = text_in(buffer, sizeof buffer);
        text_add(&text, "ouro-save 2");
        for (uint64_t run = 1; run < 128; run++) {
            text_add(&text, "\nrun ");
            text_add_number(&text, run);
            text_add(&text, part ? " mode=classic&interval=" : " mode=later&n=");
            text_add_number(&text, run);
            text_add(&text, " 5 900 dead edge own replay=");
            text_add(&text, filler);
        }
        text_add(&text, "\nend");
        assert_int_equal(save_merge(&profile, text_span(&text), NULL), OURO_OK);
    }
    fill(&other, 'b');
    import(&profile, &other);
    assert_true(report.figures[IMPORT_DROPPED_REPLAYS] > 0);
    assert_in_range(text_of(&profile).length, SAVE_MAX_BYTES / 10 * 9, SAVE_MAX_BYTES);

    profile_clear(&other);
    merge(&other, &profile);
    assert_true(other.run_count == 127 && other.unknown.count == 127);
    assert_int_equal(count(&other, NULL), 2 * LEVEL_STORE_MAX_LEVELS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_most_stars_win_in_either_order),
        cmocka_unit_test(a_level_is_saved_as_it_was_typed_even_if_unfinished),
        cmocka_unit_test(a_stale_tab_brings_back_neither_an_old_text_nor_a_deleted_level),
        cmocka_unit_test(an_import_keeps_both_edits_of_one_level_however_often_it_is_made),
        cmocka_unit_test(an_import_brings_a_deleted_level_back_and_deletes_none),
        cmocka_unit_test(an_import_keeps_both_own_mazes),
        cmocka_unit_test(a_full_store_refuses_a_level_but_takes_another_devices),
        cmocka_unit_test(editing_cannot_grow_levels_until_two_tabs_no_longer_merge),
        cmocka_unit_test(the_fullest_profile_is_cut_to_a_text_that_opens_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
