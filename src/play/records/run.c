// One game in a player's records, and how it compares with another.
#include "play/records/run.h"

#include "base/query.h"
#include "base/values.h"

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

bool run_names(const Run *run, const char *name) {
    Span value;
    return query_find(span_of(run->key), name, &value);
}

static uint16_t option_in(const Run *run, const char *name) {
    Span value;
    uint64_t number = 0;
    bool named = query_find(span_of(run->key), name, &value) &&
                 value_read(option_row(option_named(span_of(name))), value, &number);
    return named ? (uint16_t)number : 0;
}

// Of a key's options only these change how its runs compare.
static OuroRules ranking_rules(const Run *run) {
    OuroRules rules = run_mode(run)->defaults;
    rules.goal = option_in(run, "goal");
    rules.twists = option_in(run, "twists");
    return rules;
}

OuroRanking run_ranking(const Run *run) {
    OuroRules rules = ranking_rules(run);
    return run_is_puzzle(run) ? OURO_RANK_BY_TIME : ouro_rules_ranking(&rules);
}

bool run_is_puzzle(const Run *run) {
    return run_names(run, "puzzle");
}

bool run_is_daily(const Run *run) {
    return run->day != 0;
}

uint32_t run_goal(const Run *run) {
    OuroRules rules = ranking_rules(run);
    // An open board may be full before the score reaches the goal.
    Span size;
    uint64_t width = 0;
    uint64_t height = 0;
    if (rules.goal && query_find(span_of(run->key), "size", &size) &&
        span_number(span_split(&size, 'x'), OURO_MAX_SIDE, &width) &&
        span_number(size, OURO_MAX_SIDE, &height) &&
        width * height < (uint64_t)rules.goal + OURO_START_LENGTH &&
        width * height > run->score + OURO_START_LENGTH) {
        return (uint32_t)(width * height - OURO_START_LENGTH);
    }
    return ouro_rules_goal(&rules);
}

bool run_is_finished(const Run *run) {
    return run->status != OURO_PLAYING;
}

bool run_is_further(const Run *run, const Run *other) {
    if (run_is_finished(run) != run_is_finished(other)) {
        return run_is_finished(run);
    }
    return run->elapsed_ms != other->elapsed_ms ? run->elapsed_ms > other->elapsed_ms
                                                : run->assisted && !other->assisted;
}

RunOutcome run_outcome(const Run *run) {
    if (!run_is_finished(run)) { // its ending, if it has one, is only a round's
        if (run->overtaken) {
            return OUTCOME_PLAYED_ON;
        }
        return run->parked ? OUTCOME_PARKED : (RunOutcome)OURO_ENDING_NONE;
    }
    bool won_match = run->status == OURO_WON && run_ranking(run) == OURO_RANK_NONE;
    return won_match ? OUTCOME_WON : (RunOutcome)run->ending;
}

const char *outcome_name(RunOutcome outcome) {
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
    int64_t lead = (int64_t)run->score - best->score;
    if (run_is_puzzle(run)) {
        lead = -lead; // its score is its moves
    } else if (by_time) {
        lead = (int64_t)best->elapsed_ms - run->elapsed_ms;
    }
    return lead > 0 || (lead == 0 && run->started_at < best->started_at);
}

Medal run_medal(const Run *run) {
    if (!run->day || run->assisted) {
        return MEDAL_NONE;
    }
    if (run->day & DAILY_PUZZLE) {
        return run->puzzle_medal;
    }
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && run->score < daily_mark(run->day, medal)) {
        medal--;
    }
    return medal;
}

bool run_counts_for_streak(const Run *run) {
    if (run->timing == TIMING_UNSAID) {
        return run->day && !run->assisted && daily_date_at(run->started_at, 0) == run->day;
    }
    return run->timing == TIMING_ON_ITS_DAY && run_medal(run) > MEDAL_NONE;
}
