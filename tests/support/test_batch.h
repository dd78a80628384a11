// A batch with every output array, each in an allocation of its own for the sanitizers to guard.
#ifndef OURO_TESTS_TEST_BATCH_H
#define OURO_TESTS_TEST_BATCH_H

#include "ouro/batch.h"

typedef struct {
    OuroBatch *batch;
    size_t games;
    size_t players; // of the whole batch
    size_t area;
    uint8_t *actions;
    OuroBatchOutput output;
} TestBatch;

OuroBatchConfig test_batch_config(OuroModeId mode, int width, int height);
TestBatch test_batch_start(const OuroBatchConfig *config, size_t games);
size_t test_batch_step(TestBatch *test);
void test_batch_free(TestBatch *test);

// Picks every action at random, but mostly among the safe ones, so that snakes grow.
void test_batch_choose(TestBatch *test, uint64_t *random);

// Asserts that player `i` of `a` and player `j` of `b` have the same entry in every array.
void assert_same_output(const TestBatch *a, size_t i, const TestBatch *b, size_t j);

#endif
