// The commonest work, for processors that have AVX2: plain games with walls, and their windows.
#ifndef BATCH_AVX2_H
#define BATCH_AVX2_H

#include "batch/layout.h"

#ifdef __x86_64__

static inline bool ouro_avx2_suits(const OuroBatch *batch, const OuroBatchOutput *output) {
    return batch->slides && !batch->opening.rules.wrap && output->windows &&
           !batch->config.portable && __builtin_cpu_supports("avx2");
}

// Steps and observes the games from `first` up to `end`, and returns how many episodes ended.
size_t ouro_avx2_step(OuroBatch *batch, size_t first, size_t end, const uint8_t *actions,
                      const OuroBatchOutput *output);

#endif
#endif
