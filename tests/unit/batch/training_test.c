// Same-step resets, and channels that stay inside their arrays and agree with the board.
#include "os/fail.h"
#include "support/test.h"
#include "support/test_batch.h"

#include <stdlib.h>
#include <string.h>

// A same-step batch shows at once what the usual one shows in two steps.
static void compare_resets(OuroBatchConfig config) {
    config.starvation_limit = 15;
    TestBatch late = test_batch_start(&config, 1);
    TestBatch last = test_batch_start(&config, 1);
    config.same_step_reset = true;
    TestBatch prompt = test_batch_start(&config, 1);
    prompt.output.last = &last.output;
    uint64_t random = 4;
    for (int episodes = 0; episodes < 20;) {
        test_batch_choose(&late, &random);
        memcpy(prompt.actions, late.actions, late.players);
        size_t ended = test_batch_step(&late);
        assert_int_equal(test_batch_step(&prompt), ended);
        for (size_t i = 0; i < late.players; i++) {
            last.output.rewards[i] = prompt.output.rewards[i];
            last.output.terminated[i] = prompt.output.terminated[i];
            last.output.truncated[i] = prompt.output.truncated[i];
            assert_same_output(&late, i, ended ? &last : &prompt, i);
        }
        if (ended) {
            test_batch_step(&late);
            assert_memory_equal(late.output.boards, prompt.output.boards, late.players * late.area);
            episodes++;
        }
    }
    test_batch_free(&late);
    test_batch_free(&last);
    test_batch_free(&prompt);
}

static void a_same_step_reset_saves_the_step_between(void **state) {
    (void)state;
    compare_resets(test_batch_config(OURO_MODE_CLASSIC, 6, 5));
    compare_resets(test_batch_config(OURO_MODE_FEAST, 8, 8));
    compare_resets(test_batch_config(OURO_MODE_MELEE, 7, 7));
}

static int channel_of(int sight) {
    static const int channels[] = {
        -1,
        OURO_CHANNEL_FOOD,
        OURO_CHANNEL_WALLS,
        OURO_CHANNEL_OWN_BODY,
        OURO_CHANNEL_OTHER_BODIES,
        OURO_CHANNEL_WALLS,
        -1,
        OURO_CHANNEL_DANGER,
    };
    if (sight >= OURO_SEE_GAP) {
        return OURO_CHANNEL_COUNT + sight - OURO_SEE_GAP;
    }
    if (sight >= OURO_SEE_OWN_HEAD) {
        return sight < OURO_SEE_OTHER_HEAD ? OURO_CHANNEL_OWN_HEAD : OURO_CHANNEL_OTHER_HEADS;
    }
    return channels[sight];
}

static void check_channels(OuroBatchConfig config) {
    enum {
        SIZE = 3
    };
    config.cell_size = SIZE;
    const OuroRules *rules = &config.setup.rules;
    int planes = rules->twists ? OURO_CHANNEL_LIMIT : OURO_CHANNEL_COUNT;
    int row = (rules->width + 2) * SIZE;
    int plane = (rules->height + 2) * SIZE * row;
    TestBatch test = test_batch_start(&config, 1);
    test.output.channels = allocate(test.players * planes, plane);
    uint64_t random = 8;
    for (int step = 0; step < 400; step++) {
        test_batch_choose(&test, &random);
        test_batch_step(&test);
        for (size_t i = 0; i < test.players * test.area; i++) {
            int sight = test.output.boards[i];
            size_t x = i % test.area % rules->width;
            size_t y = i % test.area / rules->width;
            const uint8_t *pixel = test.output.channels + i / test.area * planes * plane +
                                   (y + 1) * SIZE * row + (x + 1) * SIZE;
            bool plain = sight == OURO_SEE_FREE || sight == OURO_SEE_DARK;
            for (int channel = 0; channel < planes; channel++, pixel += plane) {
                assert_int_equal(*pixel, pixel[(SIZE - 1) * (row + 1)]);
                assert_true(channel == channel_of(sight) ? *pixel > 0 : !plain || *pixel == 0);
            }
        }
    }
    free(test.output.channels);
    test_batch_free(&test);
}

static void channels_show_what_the_board_shows(void **state) {
    (void)state;
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        check_channels(test_batch_config(mode, 9, 7));
    }
    OuroBatchConfig config = test_batch_config(OURO_MODE_CLASSIC, 14, 9);
    for (OuroTwistId twist = 0; twist < OURO_TWIST_COUNT; twist += 2) {
        config.setup.rules.twists = (3U << twist);
        check_channels(config);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_same_step_reset_saves_the_step_between),
        cmocka_unit_test(channels_show_what_the_board_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
