// The list of modes, and which rules each accepts.
#include "engine/mode.h"
#include "engine/twists/common/twist.h"
#include "ouro/option.h"

const OuroMode *const ouro_modes[OURO_MODE_COUNT] = {
    [OURO_MODE_CLASSIC] = &ouro_classic,     [OURO_MODE_REVERSE] = &ouro_reverse,
    [OURO_MODE_CHALLENGE] = &ouro_challenge, [OURO_MODE_BLOCKADE] = &ouro_blockade,
    [OURO_MODE_FEAST] = &ouro_feast,         [OURO_MODE_MELEE] = &ouro_melee,
};

const OuroModeInfo *ouro_mode_info(int mode) {
    return mode >= 0 && mode < OURO_MODE_COUNT ? &ouro_modes[mode]->info : NULL;
}

OuroRules ouro_default_rules(OuroModeId mode) {
    const OuroModeInfo *info = ouro_mode_info((int)mode);
    // For an unknown mode, rules that ouro_rules_check() refuses.
    return info ? info->defaults : (OuroRules){.mode = OURO_MODE_COUNT};
}

bool ouro_rules_equal(const OuroRules *a, const OuroRules *b) {
    bool equal = a->mode == b->mode && a->revision == b->revision && a->width == b->width &&
                 a->height == b->height;
    for (int index = 0; equal && index < OURO_OPTION_COUNT; index++) {
        equal = ouro_option_get(ouro_option(index), a) == ouro_option_get(ouro_option(index), b);
    }
    return equal;
}

static bool within(int value, int least, int most) {
    return value >= least && value <= most;
}

static OuroError check_ruleset(const OuroRules *rules, const OuroRules *defaults) {
    if (rules->ruleset == OURO_RULESET_SOLO &&
        (rules->snakes != defaults->snakes || rules->rounds > 1 || rules->respawn)) {
        return OURO_BAD_SOLO;
    }
    return rules->ruleset == OURO_RULESET_WRAPPED ? OURO_BAD_VALUE : OURO_OK;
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

    // The rules are sound if setting each option that differs would lead to them.
    OuroRules sound = info->defaults;
    OuroError first = OURO_OK;
    for (int index = 0; index < OURO_OPTION_COUNT; index++) {
        const OuroOption *option = ouro_option(index);
        int value = ouro_option_get(option, rules);
        OuroError error = value == ouro_option_get(option, &sound)
                              ? OURO_OK
                              : ouro_option_set(option, &sound, value);
        if (!first || error == OURO_OPTION_NOT_IN_MODE) {
            first = error;
        }
    }
    return first ? first : check_ruleset(rules, &info->defaults);
}

bool ouro_rules_have(const OuroRules *rules, unsigned trait) {
    unsigned traits = ouro_modes[rules->mode]->info.traits;
    if (rules->ruleset == OURO_RULESET_CONSTRICTOR) {
        traits |= OURO_TRAIT_KEEPS_TAIL;
    }
    return traits & trait;
}

int ouro_rules_seats(const OuroRules *rules) {
    if (rules->ruleset == OURO_RULESET_SOLO) {
        return 1;
    }
    return rules->snakes ? rules->snakes : ouro_modes[rules->mode]->info.seats;
}

uint32_t ouro_rules_goal(const OuroRules *rules) {
    return rules->goal ? rules->goal : ouro_modes[rules->mode]->info.goal;
}

uint32_t ouro_rules_time_limit_ms(const OuroRules *rules) {
    return rules->respawn ? OURO_RESPAWN_MATCH_MS : ouro_modes[rules->mode]->info.time_limit_ms;
}

// Where nothing kills, any score is a matter of patience.
OuroRanking ouro_rules_ranking(const OuroRules *rules) {
    bool timed = rules->goal || ouro_any_twist(rules, OURO_SPARES);
    return timed ? OURO_RANK_BY_TIME : ouro_modes[rules->mode]->info.ranking;
}
