// The player's profile: storing it, and listing its runs.
#include "play/records/daily.h"
#include "play/records/save.h"
#include "wasm/bridge.h"
#include "wasm/json.h"

EXPORT(const char *, merge_profile, size_t length) {
    OuroPlace place = {0};
    OuroError error = save_merge(&app.profile, inbox(length), &place);
    return answer_error(error, place, span_of(""));
}

EXPORT(const char *, import_profile, size_t length) {
    OuroPlace place = {0};
    OuroError error = save_import(&app.profile, inbox(length), &place);
    return answer_error(error, place, span_of(""));
}

EXPORT(void, recall_options, void) {
    app_recall_options(&app);
}

EXPORT(const char *, write_profile, void) {
    Text *text = begin_answer();
    save_write(&app.profile, text);
    return text->bytes;
}

EXPORT(void, profile_stored, void) {
    save_done(&app.profile);
}

static void add_run(Text *json, const Run *run) {
    const OuroModeInfo *mode = run_mode(run);
    json_open(json, NULL, '{');
    json_string(json, "key", run->key);
    json_string(json, "mode", mode ? mode->name : "");
    json_bool(json, "ranked", mode && mode->ranking != OURO_RANK_NONE);
    json_bool(json, "timed", mode && mode->ranking == OURO_RANK_BY_TIME);
    json_number(json, "startedAt", (int64_t)run->started_at);
    json_number(json, "score", run->score);
    json_number(json, "elapsedMs", run->elapsed_ms);
    json_string(json, "status", ouro_status_name(run->status));
    json_string(json, "ending", ouro_ending_name(run->ending));
    json_bool(json, "assisted", run->assisted);
    json_bool(json, "best", run->best);
    json_bool(json, "kept", run->replay_length > 0);
    json_close(json, '}');
}

// The oldest first. A run's place in this list is its number for open_run.
EXPORT(const char *, runs, void) {
    Text *json = begin_answer();
    json_open(json, NULL, '[');
    for (int i = 0; i < app.profile.run_count; i++) {
        add_run(json, &app.profile.runs[i]);
    }
    json_close(json, ']');
    return json->bytes;
}

// How many runs of a mode ended in each way.
EXPORT(const char *, endings, OuroModeId mode) {
    int counts[OURO_ENDING_COUNT] = {0};
    profile_count_endings(&app.profile, ouro_mode_info(mode), counts);
    Text *json = begin_answer();
    json_open(json, NULL, '{');
    for (OuroEnding ending = 0; ending < OURO_ENDING_COUNT; ending++) {
        json_number(json, ouro_ending_name(ending), counts[ending]);
    }
    json_close(json, '}');
    return json->bytes;
}

EXPORT(int, streak, void) {
    return daily_streak(&app.profile, daily_day(app.unix_ms()));
}
