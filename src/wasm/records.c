// The player's profile: storing it, and listing its runs.
#include "play/records/listing.h"
#include "play/records/save.h"
#include "play/records/statistics.h"
#include "play/records/summary.h"
#include "wasm/bridge.h"
#include "wasm/describe.h"

static SaveReport report;

EXPORT(const char *, merge_profile, size_t length) {
    return answer_plain_error(save_merge(&profile, inbox(length), &report));
}

// How many lines of the text that was last merged could not be taken in.
EXPORT(int, lost_lines, void) {
    return save_lost_lines(&report);
}

EXPORT(const char *, import_profile, size_t length) {
    return answer_plain_error(save_import(&profile, inbox(length), &report));
}

// What the import just made has added, and what it left out.
EXPORT(const char *, import_report, void) {
    Text *json = begin_json('{');
    for (ImportFigure figure = 0; figure < IMPORT_FIGURES; figure++) {
        json_number(json, import_figure_name(figure), report.figures[figure]);
    }
    return end_json(json);
}

EXPORT(void, recall_options, void) {
    app_recall_options(app);
}

EXPORT(const char *, write_profile, void) {
    Text *text = begin_answer();
    save_write(&profile, text);
    return text->bytes;
}

// A brief one goes back only as far as `since_ms`.
EXPORT(const char *, write_summary, bool brief, double since_ms) {
    static Profile summary;
    if (brief) {
        summary_make_brief(&summary, &profile, (uint64_t)since_ms);
    } else {
        summary_make(&summary, &profile);
    }
    Text *text = begin_answer();
    save_write(&summary, text);
    return text->bytes;
}

// Before another player's is merged in.
EXPORT(void, clear_profile, void) {
    profile_clear(&profile);
}

EXPORT(void, profile_stored, void) {
    save_done(&profile);
}

// The Run of web/js/types.js.
static void add_run(Text *json, const Run *run) {
    json_open(json, NULL, '{');
    json_text(json, "key", run->key);
    json_text(json, "mode", run_mode(run)->name);
    json_bool(json, "ranked", run_ranking(run) != OURO_RANK_NONE);
    json_bool(json, "timed", run_ranking(run) == OURO_RANK_BY_TIME);
    json_number(json, "startedAt", (int64_t)run->started_at);
    json_number(json, "score", run->score);
    json_number(json, "elapsedMs", run->elapsed_ms);
    json_text(json, "status", ouro_status_name(run->status));
    json_text(json, "outcome", outcome_name(run_outcome(run)));
    json_bool(json, "assisted", run->assisted);
    json_bool(json, "counted", statistics_include(run));
    json_bool(json, "puzzle", run_is_puzzle(run));
    json_bool(json, "best", run->best);
    json_bool(json, "kept", run->replay_length > 0);
    json_close(json, '}');
}

// The oldest first. A run's place in this list is its number for run_label and open_run.
EXPORT(const char *, runs, void) {
    Text *json = begin_json('[');
    for (int i = 0; i < profile.run_count; i++) {
        add_run(json, &profile.runs[i]);
    }
    return end_json(json);
}

// Its words, which only the runs on the screen need.
EXPORT(const char *, run_label, int run) {
    Text *json = begin_answer();
    describe_run(json, NULL, &profile.runs[run]);
    return json->bytes;
}

// Takes a mode's name. Answers with the words of the best at the very game that its card starts, or
// with null.
EXPORT(const char *, best_of_mode, size_t length) {
    Options named = app_options(app);
    option_set(&named, OPTION_MODE, inbox(length));
    OuroSetup setup = app_setup_of(app, named.mode, false);
    char buffer[OPTIONS_KEY_SIZE];
    Text key = text_in(buffer, sizeof buffer);
    options_key(&setup, &key);
    const Run *best = profile_best(&profile, key.bytes);
    return best ? page_run_label((int)(best - profile.runs)) : "null";
}

// The same for the latest duel or Melee.
EXPORT(const char *, latest_match, void) {
    for (int i = profile.run_count - 1; i >= 0; i--) {
        if (run_mode(&profile.runs[i])->seats > 1 && !profile.runs[i].assisted) {
            return page_run_label(i);
        }
    }
    return "null";
}

// Places in that list. `mode` is -1 for all; see play/records/listing.h for the others.
EXPORT(const char *, list_runs, int mode, RunFilter filter, RunOrder order) {
    uint16_t places[PROFILE_MAX_RUNS];
    int count = run_list(&profile, (RunQuery){mode, filter, order}, places);
    Text *json = begin_json('[');
    for (int i = 0; i < count; i++) {
        json_number(json, NULL, places[i]);
    }
    return end_json(json);
}

// How many runs of a mode ended in each way.
EXPORT(const char *, endings, OuroModeId mode) {
    int counts[STATISTICS_OUTCOMES];
    statistics_count_outcomes(&profile, ouro_mode_info(mode), counts);
    Text *json = begin_json('{');
    for (int outcome = 0; outcome < STATISTICS_OUTCOMES; outcome++) {
        json_number(json, outcome_name(outcome), counts[outcome]);
    }
    return end_json(json);
}

EXPORT(int, streak, void) {
    return statistics_streak(&profile, app_today(app));
}
