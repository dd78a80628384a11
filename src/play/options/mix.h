// Twists that go well together, for the daily mix and for a surprise.
#ifndef PLAY_OPTIONS_MIX_H
#define PLAY_OPTIONS_MIX_H

#include <stdint.h>

// Two or three twists, as bits. Every device must agree on a day's mix: never change the draw.
uint32_t mix_draw(uint64_t *random);

#endif
