// One game in a player's records, and how it compares with another.
#include "play/records/run.h"

#include "base/query.h"
#include "play/records/daily.h"

const OuroModeInfo *run_mode(const Run *run) {
    Span name = {0};
    query_find(span_of(run->key), "mode", &name);
    for (int mode = 0; mode < OURO_MODE_COUNT; mode++) {
        if (span_is(name, ouro_mode_info(mode)->name)) {
            return ouro_mode_info(mode);
        }
    }
    return NULL;
}

// Of a key's options only the goal changes how its runs compare.
static OuroRules ranking_rules(const Run *run) {
    OuroRules rules = run_mode(run)->defaults;
    Span value;
    uint64_t goal = 0;
    if (query_find(span_of(run->key), "goal", &value) && span_number(value, OURO_MAX_GOAL, &goal)) {
        rules.goal = (uint16_t)goal;
    }
    return rules;
}

OuroRanking run_ranking(const Run *run) {
    OuroRules rules = ranking_rules(run);
    return ouro_rules_ranking(&rules);
}

uint32_t run_goal(const Run *run) {
    OuroRules rules = ranking_rules(run);
    return ouro_rules_goal(&rules);
}

bool run_is_finished(const Run *run) {
    return run->status != OURO_PLAYING;
}

Outcome run_outcome(const Run *run) {
    if (!run_is_finished(run)) { // its ending, if it has one, is only a round's
        return run->overtaken ? OUTCOME_PLAYED_ON
               : run->parked  ? OUTCOME_PARKED
                              : (Outcome)OURO_ENDING_NONE;
    }
    bool won_match = run->status == OURO_WON && run_ranking(run) == OURO_RANK_NONE;
    return won_match ? OUTCOME_WON : (Outcome)run->ending;
}

const char *outcome_name(Outcome outcome) {
    static const char *const names[OUTCOME_COUNT - OUTCOME_WON] = {"won", "parked", "played_on"};
    return outcome < OUTCOME_WON ? ouro_ending_name((OuroEnding)outcome)
                                 : names[outcome - OUTCOME_WON];
}

// Of equal runs the earlier stays the best, so the order of merging makes no difference.
bool run_beats(const Run *run, const Run *best) {
    OuroRanking ranking = run_ranking(run);
    bool by_time = ranking == OURO_RANK_BY_TIME;
    bool counts = by_time ? run->status == OURO_WON : run->score > 0;
    if (!counts || run->assisted || ranking == OURO_RANK_NONE) {
        return false;
    }
    if (!best) {
        return true;
    }
    int64_t lead =
        by_time ? (int64_t)best->elapsed_ms - run->elapsed_ms : (int64_t)run->score - best->score;
    return lead > 0 || (lead == 0 && run->started_at < best->started_at);
}

bool run_counts_for_streak(const Run *run) {
    uint32_t day = daily_of_key(run->key);
    return day > 0 && !run->assisted && daily_day(run->started_at) == day;
}
