// Twists that go well together.
#include "play/options/options.h"

#include "engine/board/random.h"
#include "ouro/twist.h"

enum {
    FAMILIES = 3
};

// Two of a family would compete for the same attention. Peaceful is in none, as it has no end.
static const struct {
    uint8_t count;
    uint8_t twists[5];
} families[FAMILIES] = {
    // how the snake moves
    {5, {OURO_TWIST_GAPS, OURO_TWIST_PORTALS, OURO_TWIST_RING, OURO_TWIST_FLIP, OURO_TWIST_MIRROR}},
    // how food is got
    {4, {OURO_TWIST_FLYING, OURO_TWIST_MAGNET, OURO_TWIST_CRATES, OURO_TWIST_KEYS}},
    // what is in the way
    {4, {OURO_TWIST_POISON, OURO_TWIST_RUBBLE, OURO_TWIST_HUNTERS, OURO_TWIST_DARK}},
};

uint32_t mix_draw(uint64_t *random) {
    // Half of the mixes leave one family out.
    int left_out = ouro_random_below(random, 2 * FAMILIES);
    unsigned mix = 0;
    for (int family = 0; family < FAMILIES; family++) {
        int twist = families[family].twists[ouro_random_below(random, families[family].count)];
        mix |= family == left_out ? 0 : 1U << twist;
        // These two take so much thought that a danger on top would be no fun.
        if (mix == 1U << OURO_TWIST_FLIP || mix == 1U << OURO_TWIST_MIRROR) {
            left_out = FAMILIES - 1;
        }
    }
    return mix;
}
