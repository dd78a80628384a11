// The list of modes, and which rules each accepts.
#include "engine/mode.h"

const OuroMode *const ouro_modes[OURO_MODE_COUNT] = {
    [OURO_MODE_CLASSIC] = &ouro_classic,     [OURO_MODE_REVERSE] = &ouro_reverse,
    [OURO_MODE_CHALLENGE] = &ouro_challenge, [OURO_MODE_BLOCKADE] = &ouro_blockade,
    [OURO_MODE_FEAST] = &ouro_feast,
};

const OuroModeInfo *ouro_mode_info(int mode) {
    return mode >= 0 && mode < OURO_MODE_COUNT ? &ouro_modes[mode]->info : NULL;
}

OuroRules ouro_default_rules(OuroModeId mode) {
    const OuroModeInfo *info = ouro_mode_info((int)mode);
    // For an unknown mode, rules that ouro_rules_check() refuses.
    return info ? info->defaults : (OuroRules){.mode = OURO_MODE_COUNT};
}

// The OURO_ALLOWS_ bits of the options in which two sets of rules differ.
static unsigned differences(const OuroRules *a, const OuroRules *b) {
    return (a->wrap != b->wrap ? OURO_ALLOWS_WRAP : 0U) |
           (a->pace != b->pace ? OURO_ALLOWS_PACE : 0U) |
           (a->interval_ms != b->interval_ms ? OURO_ALLOWS_INTERVAL : 0U) |
           (a->foods != b->foods ? OURO_ALLOWS_FOODS : 0U) |
           (a->move_every != b->move_every ? OURO_ALLOWS_MOVE_EVERY : 0U) |
           (a->rounds != b->rounds ? OURO_ALLOWS_ROUNDS : 0U) |
           (a->growing != b->growing ? OURO_ALLOWS_GROWING : 0U) |
           (a->erratic != b->erratic ? OURO_ALLOWS_ERRATIC : 0U);
}

bool ouro_rules_equal(const OuroRules *a, const OuroRules *b) {
    return a->mode == b->mode && a->revision == b->revision && a->width == b->width &&
           a->height == b->height && !differences(a, b);
}

static bool within(int value, int least, int most) {
    return value >= least && value <= most;
}

OuroError ouro_rules_check(const OuroRules *rules) {
    const OuroModeInfo *info = ouro_mode_info(rules->mode);
    if (!info) {
        return OURO_BAD_MODE;
    }
    if (!within(rules->revision, 1, info->defaults.revision)) {
        return OURO_BAD_REVISION;
    }
    if (!within(rules->width, OURO_MIN_SIDE, OURO_MAX_SIDE) ||
        !within(rules->height, OURO_MIN_SIDE, OURO_MAX_SIDE)) {
        return OURO_BAD_SIZE;
    }

    unsigned changed = differences(rules, &info->defaults);
    if (changed & ~info->allows) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    if (rules->pace >= OURO_PACE_COUNT) {
        return OURO_BAD_PACE;
    }
    if (changed & OURO_ALLOWS_INTERVAL &&
        !within(rules->interval_ms, OURO_MIN_INTERVAL_MS, OURO_MAX_INTERVAL_MS)) {
        return OURO_BAD_INTERVAL;
    }
    if (changed & OURO_ALLOWS_FOODS && !within(rules->foods, 1, OURO_MAX_FOODS)) {
        return OURO_BAD_FOODS;
    }
    if (changed & OURO_ALLOWS_MOVE_EVERY && !within(rules->move_every, 1, OURO_MAX_MOVE_EVERY)) {
        return OURO_BAD_MOVE_EVERY;
    }
    if (changed & OURO_ALLOWS_ROUNDS && !within(rules->rounds, 1, OURO_MAX_ROUNDS)) {
        return OURO_BAD_ROUNDS;
    }
    return OURO_OK;
}
