// The beginning and the end of a report.
#include "arena/report.h"

#include "arena/protocol.h"

#include <inttypes.h>

void report_heading(const OuroSetup *setup, int games) {
    const OuroRules *rules = &setup->rules;
    Span name = rules->ruleset == OURO_RULESET_STANDARD ? span_of(ouro_mode_info(rules->mode)->name)
                                                        : protocol_ruleset_name(rules);
    printf("%.*s %dx%d%s%s, %d %s from seed %" PRIu64, (int)name.length, name.start, rules->width,
           rules->height, setup->map.present ? " on a map" : "", rules->wrap ? " with wrap" : "",
           games, games == 1 ? "game" : "games", setup->seed);
}

// Jansson's integers are signed, so the largest seeds are given as text.
json_t *report_seed(uint64_t seed) {
    return seed <= INT64_MAX ? json_integer((json_int_t)seed) : json_sprintf("%" PRIu64, seed);
}

json_t *report_begin(const OuroSetup *setup, int games) {
    const OuroRules *rules = &setup->rules;
    json_t *report =
        json_pack("{s:s, s:i, s:i, s:b, s:i, s:o}", "mode", ouro_mode_info(rules->mode)->name,
                  "width", rules->width, "height", rules->height, "wrap", rules->wrap, "games",
                  games, "seed", report_seed(setup->seed));
    if (rules->ruleset != OURO_RULESET_STANDARD) {
        Span name = protocol_ruleset_name(rules);
        json_object_set_new(report, "ruleset", json_stringn(name.start, name.length));
    }
    return report;
}

void report_end(json_t *report) {
    json_dumpf(report, stdout, REPORT_JSON_FORMAT);
    putchar('\n');
    json_decref(report);
}

void report_end_with_games(FILE *out, json_t *report, char *const *games, int count) {
    fputc('{', out);
    json_dumpf(report, out, REPORT_JSON_FORMAT | JSON_EMBED);
    fputs(",\"played\":[", out);
    for (int index = 0; index < count; index++) {
        fprintf(out, "%s%s", index > 0 ? "," : "", games[index]);
    }
    fputs("]}\n", out);
    json_decref(report);
}
