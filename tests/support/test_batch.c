// A batch with every output array.
#include "support/test_batch.h"

#include "os/fail.h"
#include "support/test.h"

#include <stdlib.h>

OuroBatchConfig test_batch_config(OuroModeId mode, int width, int height) {
    OuroBatchConfig config = {.setup = {.rules = ouro_default_rules(mode), .seed = 7}};
    config.setup.rules.width = (uint8_t)width;
    config.setup.rules.height = (uint8_t)height;
    return config;
}

TestBatch test_batch_start(const OuroBatchConfig *config, size_t games) {
    TestBatch test = {.batch = allocate(1, ouro_batch_size(config, games)), .games = games};
    assert_int_equal(ouro_batch_start(test.batch, config, games), OURO_OK);
    test.players = games * ouro_batch_players(test.batch);
    test.area = config->setup.rules.width * config->setup.rules.height;
    test.actions = allocate(test.players, 1);
    test.output = (OuroBatchOutput){
        .rewards = allocate(test.players, sizeof(float)),
        .terminated = allocate(test.players, sizeof(bool)),
        .truncated = allocate(test.players, sizeof(bool)),
        .windows = allocate(test.players, OURO_WINDOW_AREA),
        .boards = allocate(test.players, test.area),
        .safe_moves = allocate(test.players, OURO_DIRECTIONS * sizeof(bool)),
        .scores = allocate(test.players, sizeof(uint32_t)),
        .endings = allocate(test.players, 1),
        .healths = allocate(test.players, 1),
    };
    ouro_batch_observe(test.batch, 0, games, &test.output);
    return test;
}

size_t test_batch_step(TestBatch *test) {
    return ouro_batch_step(test->batch, 0, test->games, test->actions, &test->output);
}

void test_batch_free(TestBatch *test) {
    OuroBatchOutput *output = &test->output;
    void *blocks[] = {test->batch,       test->actions,   output->rewards, output->terminated,
                      output->truncated, output->windows, output->boards,  output->safe_moves,
                      output->scores,    output->endings, output->healths};
    for (size_t i = 0; i < sizeof blocks / sizeof blocks[0]; i++) {
        free(blocks[i]);
    }
}

void test_batch_choose(TestBatch *test, uint64_t *random) {
    for (size_t player = 0; player < test->players; player++) {
        const bool *safe = &test->output.safe_moves[player * OURO_DIRECTIONS];
        uint32_t action = test_random(random, OURO_DIRECTIONS);
        for (int tries = 0; tries < 4 && !safe[action]; tries++) {
            action = test_random(random, OURO_DIRECTIONS);
        }
        bool no_input = test_random(random, 20) == 0;
        test->actions[player] = no_input ? OURO_NO_INPUT + test_random(random, 252) : action;
    }
}

void assert_same_output(const TestBatch *a, size_t i, const TestBatch *b, size_t j) {
    const OuroBatchOutput *x = &a->output;
    const OuroBatchOutput *y = &b->output;
    assert_true(x->rewards[i] == y->rewards[j]);
    assert_int_equal(x->terminated[i], y->terminated[j]);
    assert_int_equal(x->truncated[i], y->truncated[j]);
    assert_int_equal(x->scores[i], y->scores[j]);
    assert_int_equal(x->endings[i], y->endings[j]);
    assert_int_equal(x->healths[i], y->healths[j]);
    assert_memory_equal(&x->windows[i * OURO_WINDOW_AREA], &y->windows[j * OURO_WINDOW_AREA],
                        OURO_WINDOW_AREA);
    assert_memory_equal(&x->boards[i * a->area], &y->boards[j * b->area], a->area);
    assert_memory_equal(&x->safe_moves[i * OURO_DIRECTIONS], &y->safe_moves[j * OURO_DIRECTIONS],
                        OURO_DIRECTIONS);
}
