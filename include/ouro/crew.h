// A crew is a pool of threads that step a batch together. It is the only part of the library that
// needs an operating system.
#ifndef OURO_CREW_H
#define OURO_CREW_H

#include "ouro/batch.h"

enum {
    OURO_MAX_THREADS = 256
};

typedef struct OuroCrew OuroCrew;

// The bytes that a crew needs. They must not move while it runs.
OURO_API size_t ouro_crew_size(int threads);

// Starts `threads` - 1 workers: whoever calls ouro_crew_step() is the last of them. False, with
// none running, if `threads` is not from 1 to OURO_MAX_THREADS or the system refuses a thread.
OURO_API bool ouro_crew_start(OuroCrew *crew, int threads);

// ouro_batch_step() for the first `games` games, with the very same results. One call at a time.
// After fork(), the child's caller does all the work.
OURO_API size_t ouro_crew_step(OuroCrew *crew, OuroBatch *batch, size_t games,
                               const uint8_t *actions, const OuroBatchOutput *output);

OURO_API void ouro_crew_stop(OuroCrew *crew);

#endif
