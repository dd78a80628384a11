// The list of twists, and what holds for a set of them.
#include "engine/twists/common/twist.h"

extern const OuroTwist ouro_twist_gaps, ouro_twist_portals, ouro_twist_flip, ouro_twist_ring,
    ouro_twist_flying, ouro_twist_magnet, ouro_twist_crates, ouro_twist_keys, ouro_twist_poison,
    ouro_twist_mirror, ouro_twist_rubble, ouro_twist_hunters, ouro_twist_dark, ouro_twist_peaceful;

const OuroTwist *const ouro_twists[] = {
    [OURO_TWIST_GAPS] = &ouro_twist_gaps,     [OURO_TWIST_PORTALS] = &ouro_twist_portals,
    [OURO_TWIST_FLIP] = &ouro_twist_flip,     [OURO_TWIST_RING] = &ouro_twist_ring,
    [OURO_TWIST_FLYING] = &ouro_twist_flying, [OURO_TWIST_MAGNET] = &ouro_twist_magnet,
    [OURO_TWIST_CRATES] = &ouro_twist_crates, [OURO_TWIST_KEYS] = &ouro_twist_keys,
    [OURO_TWIST_POISON] = &ouro_twist_poison, [OURO_TWIST_MIRROR] = &ouro_twist_mirror,
    [OURO_TWIST_RUBBLE] = &ouro_twist_rubble, [OURO_TWIST_HUNTERS] = &ouro_twist_hunters,
    [OURO_TWIST_DARK] = &ouro_twist_dark,     [OURO_TWIST_PEACEFUL] = &ouro_twist_peaceful,
};

bool ouro_any_twist(const OuroRules *rules, unsigned trait) {
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, rules) {
        if (twist->traits & trait) {
            return true;
        }
    }
    return false;
}

bool ouro_every_twist(const OuroRules *rules, unsigned trait) {
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, rules) {
        if (!(twist->traits & trait)) {
            return false;
        }
    }
    return true;
}
