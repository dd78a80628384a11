// The list of twists, and what holds for a set of them.
#include "engine/twists/common/twist.h"

static const OuroTwist *const twists[] = {
    [OURO_TWIST_PORTALS] = &ouro_twist_portals, [OURO_TWIST_GAPS] = &ouro_twist_gaps,
    [OURO_TWIST_FLIP] = &ouro_twist_flip,       [OURO_TWIST_RING] = &ouro_twist_ring,
    [OURO_TWIST_FLYING] = &ouro_twist_flying,   [OURO_TWIST_MAGNET] = &ouro_twist_magnet,
    [OURO_TWIST_CRATES] = &ouro_twist_crates,   [OURO_TWIST_KEYS] = &ouro_twist_keys,
    [OURO_TWIST_POISON] = &ouro_twist_poison,   [OURO_TWIST_MIRROR] = &ouro_twist_mirror,
    [OURO_TWIST_RUBBLE] = &ouro_twist_rubble,   [OURO_TWIST_HUNTERS] = &ouro_twist_hunters,
    [OURO_TWIST_DARK] = &ouro_twist_dark,       [OURO_TWIST_PEACEFUL] = &ouro_twist_peaceful,
};

_Static_assert(sizeof twists / sizeof(OuroTwist *) == OURO_TWIST_COUNT, "a row for each twist");

const OuroTwist *ouro_twists_next(unsigned *bits) {
    if (*bits == 0) {
        return NULL;
    }
    const OuroTwist *first = twists[__builtin_ctz(*bits)];
    *bits &= *bits - 1;
    return first;
}

bool ouro_twists_keep_moves(const OuroRules *rules) {
    bool kept = true;
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, rules) {
        kept &= twist->keeps_moves;
    }
    return kept;
}

bool ouro_twists_spare(const OuroRules *rules) {
    bool spared = false;
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, rules) {
        spared |= twist->wait != NULL;
    }
    return spared;
}

int ouro_twists_foods_a_serving(const OuroRules *rules) {
    int foods = 1;
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, rules) {
        foods += twist->pairs_food;
    }
    return foods;
}
