// cmocka, after the headers that it needs first.
#ifndef OURO_TESTS_TEST_H
#define OURO_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// A repeatable number from 0 to `bound` - 1, for property tests. Any `*state` is a good seed.
uint32_t test_random(uint64_t *state, uint32_t bound);

#endif
