// Merges a saved text into a profile, line by line.
#include "base/base64.h"
#include "play/records/save.h"
#include "play/records/save_line.h"
#include "text/lines.h"

#include <string.h>

typedef struct {
    Profile *profile;
    bool importing;
    bool was_in_use; // the profile had runs before this text
    SaveReport report;
} SaveReader;

const char *import_figure_name(ImportFigure figure) {
    static const char *const names[IMPORT_FIGURES] = {
        "added",           "levels",        "kept_settings", "dropped_runs",
        "dropped_replays", "dropped_lines", "damaged"};
    return names[figure];
}

// ---- Each of these returns false if the profile has no room for the line.

static bool keep_unknown(UnknownLines *unknown, Span line) {
    for (int index = 0; index < unknown->count; index++) {
        Span kept = unknown_line(unknown, index);
        if (kept.length == line.length && memcmp(kept.start, line.start, line.length) == 0) {
            return true;
        }
    }
    uint32_t used = unknown->offsets[unknown->count];
    if (unknown->count == UNKNOWN_MAX_LINES || used + line.length > UNKNOWN_SPACE) {
        return false;
    }
    memcpy(unknown->bytes + used, line.start, line.length);
    unknown->offsets[++unknown->count] = used + (uint32_t)line.length;
    return true;
}

static bool take_level(SaveReader *reader, const SaveLine *line) {
    char bytes[LEVEL_STORE_MAX_TEXT];
    Span text = {bytes, 0};
    return base64_decode(line->text, (uint8_t *)bytes, sizeof bytes, &text.length) == OURO_OK &&
           (reader->importing ? level_store_import : level_store_merge)(
               &reader->profile->level_store, (uint32_t)line->number, line->changed_at, text);
}

// On a device that has been played on, every setting stays as it is, even one that was never
// changed. A new device takes those that it lacks. A second maze goes to My levels.
static bool import_setting(SaveReader *reader, Span name, Span value) {
    char buffer[SETTING_VALUE_SIZE];
    Text text = text_in(buffer, sizeof buffer);
    text_add_span(&text, name);
    Span own = span_of(profile_setting(reader->profile, buffer));
    if (own.length == 0 && (!reader->was_in_use || span_is(name, OWN_MAZE_SETTING))) {
        return profile_set(reader->profile, name, value);
    }
    if (value.length > 0 && span_is(name, OWN_MAZE_SETTING) && !span_equal(own, value)) {
        text = text_in(buffer, sizeof buffer);
        text_add_span(&text, value);
        replace_characters(buffer, text.length, '/', '\n');
        return level_store_add_copy(&reader->profile->level_store, text_span(&text));
    }
    reader->report.figures[IMPORT_KEPT_SETTINGS] += !span_equal(own, value);
    return true;
}

static bool take_line(SaveReader *reader, const SaveLine *line) {
    Profile *profile = reader->profile;
    switch (line->kind) {
    case LINE_SETTING:
        return reader->importing ? import_setting(reader, line->name, line->text)
                                 : profile_take_stored(profile, line->name, line->text);
    case LINE_RUN:
        reader->report.runs++;
        reader->report.figures[IMPORT_ADDED] += profile_add_run(profile, &line->run, line->text);
        return true;
    case LINE_STARS:
        return stars_award(&profile->stars, line->name, (int)line->number);
    case LINE_LEVEL:
        return take_level(reader, line);
    default:
        return true;
    }
}

// ---- The whole text

// Looks a text over before anything is taken from it. `version` is 0 if the header is damaged.
static OuroError check_text(OuroLines lines, bool importing, uint64_t *version) {
    OuroLine text;
    int count = 0;
    bool recognised = false;
    for (; ouro_lines_next(&lines, &text); count++) {
        if (!recognised) {
            SaveLine line = save_line_read((Span){text.text, text.length});
            // "set" is too ordinary a word to tell saved data by.
            recognised = line.kind == LINE_HEADER || line.kind == LINE_RUN;
            *version = line.kind == LINE_HEADER ? line.number : 0;
        }
    }
    if (*version > SAVE_VERSION) {
        return OURO_SAVE_NEWER;
    }
    if (importing && !recognised) {
        return OURO_SAVE_NOT_A_SAVE;
    }
    return count > SAVE_MAX_LINES ? OURO_SAVE_TOO_LARGE : OURO_OK;
}

static void take_lines(SaveReader *reader, OuroLines lines, uint64_t version) {
    int *figures = reader->report.figures;
    SaveLineKind last = LINE_END;
    for (OuroLine next; ouro_lines_next(&lines, &next);) {
        Span text = {next.text, next.length};
        SaveLine line = save_line_read(text);
        // A line that the text breaks off in may look whole and still have lost its end. And no
        // later version writes format 1, so there a line that is not understood is damaged.
        bool broken_off =
            lines.next == lines.end && !is_among(lines.end[-1], "\r\n") && line.kind != LINE_END;
        if (broken_off || (line.kind == LINE_UNKNOWN && version < SAVE_VERSION)) {
            line.kind = LINE_DAMAGED;
        }
        last = line.kind;
        if (line.kind == LINE_DAMAGED) {
            figures[IMPORT_DAMAGED]++;
            continue;
        }
        bool kept = take_line(reader, &line);
        if (line.kind == LINE_UNKNOWN || line.says_more) {
            kept &= keep_unknown(&reader->profile->unknown, text);
        }
        figures[IMPORT_DROPPED_LINES] += !kept;
    }
    figures[IMPORT_DAMAGED] += last != LINE_END && last != LINE_DAMAGED;
}

static OuroError read_text(SaveReader reader, Span text, SaveReport *report) {
    Profile *profile = reader.profile;
    OuroLines lines;
    uint64_t version = 0;
    OuroError error = text.length > SAVE_MAX_BYTES
                          ? OURO_SAVE_TOO_LARGE
                          : ouro_lines_open(&lines, text.length > 0 ? text.start : "", text.length);
    if (!error) {
        error = check_text(lines, reader.importing, &version);
    }
    if (!error) {
        int levels = level_store_count(&profile->level_store);
        profile->dropped_runs = profile->dropped_replays = 0;
        take_lines(&reader, lines, version);
        profile_prune(profile);
        save_fit(profile);
        reader.report.figures[IMPORT_LEVELS] = level_store_count(&profile->level_store) - levels;
        reader.report.figures[IMPORT_DROPPED_RUNS] = profile->dropped_runs;
        reader.report.figures[IMPORT_DROPPED_REPLAYS] = profile->dropped_replays;
    }
    if (report) {
        *report = reader.report;
    }
    return error;
}

OuroError save_merge(Profile *profile, Span text, SaveReport *report) {
    return read_text((SaveReader){profile, .importing = false}, text, report);
}

OuroError save_import(Profile *profile, Span text, SaveReport *report) {
    return read_text((SaveReader){profile, .importing = true, .was_in_use = profile->run_count > 0},
                     text, report);
}
