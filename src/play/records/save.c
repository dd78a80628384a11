// A profile as text.
#include "play/records/save.h"

#include "engine/lines.h"

#include <assert.h>
#include <string.h>

enum {
    VERSION = 1,
    LINE_BYTES = 80, // more than a line has beside its key and replay, or its value
};

static const char signature[] = "ouro-save";

// A text is read twice: once to check all of it, and only then to change the profile.
typedef enum {
    PASS_CHECK,
    PASS_MERGE,
    PASS_IMPORT,
} Pass;

typedef struct {
    Profile *profile;
    Pass pass;
    int settings;         // lines so far
    int foreign_runs;     // that the profile lacks,
    size_t foreign_bytes; // and their length
    ImportReport report;
} Reader;

const char *import_figure_name(ImportFigure figure) {
    static const char *const names[IMPORT_FIGURES] = {"added", "kept_settings", "dropped_runs",
                                                      "dropped_replays", "dropped_settings"};
    return names[figure];
}

// Takes the next word, after any number of spaces.
static Span next_word(Span *line) {
    Span word = span_split(line, ' ');
    while (word.length == 0 && line->length > 0) {
        word = span_split(line, ' ');
    }
    return word;
}

static bool read_count(Span *line, uint32_t *count) {
    uint64_t number = 0;
    bool read = span_number(next_word(line), INT32_MAX, &number);
    *count = (uint32_t)number;
    return read;
}

// False if any of the three is a word that this version does not know.
static bool read_outcome(Span status, Span ending, Span player, Run *run) {
    while (run->status <= OURO_DRAW && !span_is(status, ouro_status_name(run->status))) {
        run->status++;
    }
    while (run->ending < OURO_ENDING_COUNT && !span_is(ending, ouro_ending_name(run->ending))) {
        run->ending++;
    }
    run->assisted = span_is(player, "assisted");
    return run->status <= OURO_DRAW && run->ending < OURO_ENDING_COUNT &&
           (run->assisted || span_is(player, "own"));
}

// Whether it has no control character, and no byte above `highest`.
static bool is_printable(Span text, unsigned char highest) {
    for (size_t index = 0; index < text.length; index++) {
        if ((unsigned char)text.start[index] < ' ' || (unsigned char)text.start[index] > highest) {
            return false;
        }
    }
    return true;
}

static Span foreign_line(const ForeignRuns *foreign, int index) {
    return (Span){foreign->bytes + foreign->offsets[index],
                  foreign->offsets[index + 1] - foreign->offsets[index]};
}

static OuroError keep_foreign(Reader *reader, Span line) {
    ForeignRuns *foreign = &reader->profile->foreign;
    for (int index = 0; index < foreign->count; index++) {
        Span known = foreign_line(foreign, index);
        if (known.length == line.length && memcmp(known.start, line.start, line.length) == 0) {
            return OURO_OK;
        }
    }
    uint32_t used = foreign->offsets[foreign->count];
    if (reader->pass == PASS_CHECK) {
        reader->foreign_bytes += line.length;
        bool fits = foreign->count + ++reader->foreign_runs <= PROFILE_MAX_RUNS &&
                    used + reader->foreign_bytes <= FOREIGN_SPACE;
        return fits ? OURO_OK : OURO_SAVE_TOO_LARGE;
    }
    assert(foreign->count < PROFILE_MAX_RUNS && used + line.length <= FOREIGN_SPACE);
    memcpy(foreign->bytes + used, line.start, line.length);
    foreign->offsets[++foreign->count] = used + (uint32_t)line.length;
    reader->report.figures[IMPORT_ADDED]++;
    return OURO_OK;
}

static OuroError read_run(Reader *reader, Span line) {
    Run run = {0};
    Span rest = line;
    Text key = text_in(run.key, sizeof run.key);
    bool sound = span_number(next_word(&rest), RUN_LATEST_MS, &run.started_at);
    text_add_lower_case(&key, next_word(&rest));
    sound = sound && read_count(&rest, &run.score) && read_count(&rest, &run.elapsed_ms);
    Span status = next_word(&rest);
    Span ending = next_word(&rest);
    Span player = next_word(&rest);
    Span replay = next_word(&rest);
    // The known words are ASCII, so that no front end has to escape them. Later ones may be UTF-8.
    Span known = {line.start, line.length - rest.length};
    if (!sound || player.length == 0 || !is_printable(known, '~') ||
        !is_printable(rest, UINT8_MAX)) {
        return OURO_SAVE_DAMAGED;
    }
    if (key.overflowed || !run_mode(&run) || !read_outcome(status, ending, player, &run) ||
        rest.length > 0) {
        return keep_foreign(reader, line);
    }
    if (reader->pass != PASS_CHECK) {
        reader->report.figures[IMPORT_ADDED] += profile_add_run(reader->profile, &run, replay);
    }
    return ++reader->report.runs <= PROFILE_MAX_RUNS ? OURO_OK : OURO_SAVE_TOO_LARGE;
}

static void import_setting(Reader *reader, Span name, Span value) {
    char buffer[SETTING_NAME_SIZE];
    Text string = text_in(buffer, sizeof buffer);
    text_add_span(&string, name);
    Span own = span_of(profile_setting(reader->profile, buffer));
    if (own.length > 0) {
        reader->report.figures[IMPORT_KEPT_SETTINGS] += !span_equal(own, value);
    } else if (!profile_set(reader->profile, name, value)) {
        reader->report.figures[IMPORT_DROPPED_SETTINGS]++;
    }
}

static OuroError read_setting(Reader *reader, Span line) {
    Span name = next_word(&line);
    if (!setting_is_fit(name, line)) {
        return OURO_SAVE_DAMAGED;
    }
    if (reader->pass == PASS_MERGE) {
        profile_take_stored(reader->profile, name, line);
    } else if (reader->pass == PASS_IMPORT) {
        import_setting(reader, name, line);
    }
    return ++reader->settings <= PROFILE_MAX_SETTINGS ? OURO_OK : OURO_SAVE_TOO_LARGE;
}

static OuroError read_header(Span line) {
    uint32_t version = 0;
    if (!span_is(next_word(&line), signature)) {
        return OURO_SAVE_NOT_A_SAVE;
    }
    if (!read_count(&line, &version) || version == 0) {
        return OURO_SAVE_DAMAGED;
    }
    return version > VERSION ? OURO_SAVE_NEWER : OURO_OK;
}

// The lines after the header. The last must be "end", or the text was cut short.
static OuroError read_body(Reader *reader, OuroLines *lines, OuroLine *line) {
    OuroError error = OURO_OK;
    while (!error && ouro_lines_next(lines, line)) {
        Span rest = {line->text, line->length};
        Span kind = next_word(&rest);
        if (span_is(kind, "end")) {
            return ouro_lines_next(lines, line) ? OURO_SAVE_DAMAGED : OURO_OK;
        }
        error = span_is(kind, "run")   ? read_run(reader, rest)
                : span_is(kind, "set") ? read_setting(reader, rest)
                                       : OURO_SAVE_DAMAGED;
    }
    return error ? error : OURO_SAVE_DAMAGED;
}

static OuroError read_text(Reader *reader, Span text, OuroPlace *place) {
    OuroLines lines;
    OuroLine line = {0};
    OuroError error = ouro_lines_open(&lines, text.start, text.length);
    if (!error && !ouro_lines_next(&lines, &line)) {
        return reader->pass == PASS_IMPORT ? OURO_SAVE_NOT_A_SAVE : OURO_OK;
    }
    error = error ? error : read_header((Span){line.text, line.length});
    if (!error) {
        error = read_body(reader, &lines, &line);
        *place = error == OURO_SAVE_DAMAGED ? line.place : *place;
    }
    return error;
}

static size_t most_bytes(const Profile *profile) {
    const ForeignRuns *foreign = &profile->foreign;
    size_t lines = 2 + (size_t)(profile->run_count + profile->setting_count);
    size_t bytes = lines * LINE_BYTES + profile->replay_bytes + foreign->offsets[foreign->count] +
                   (size_t)foreign->count * strlen("\nrun ");
    for (int index = 0; index < profile->run_count; index++) {
        bytes += strlen(profile->runs[index].key);
    }
    for (int index = 0; index < profile->setting_count; index++) {
        bytes += strlen(profile->settings[index].value);
    }
    return bytes;
}

static OuroError check_and_read(Reader *reader, Span text, OuroPlace *place) {
    OuroPlace unwanted;
    place = place ? place : &unwanted;
    *place = (OuroPlace){0};
    if (text.length > SAVE_MAX_BYTES) {
        return OURO_SAVE_TOO_LARGE;
    }
    text = text.length > 0 ? text : span_of("");
    OuroError error = read_text(&(Reader){reader->profile, .pass = PASS_CHECK}, text, place);
    error = error ? error : read_text(reader, text, place);
    profile_prune(reader->profile);
    return !error && most_bytes(reader->profile) > SAVE_MAX_BYTES ? OURO_SAVE_TOO_LARGE : error;
}

OuroError save_merge(Profile *profile, Span text, OuroPlace *place) {
    return check_and_read(&(Reader){profile, .pass = PASS_MERGE}, text, place);
}

OuroError save_import(Profile *profile, Span text, OuroPlace *place, ImportReport *report) {
    Reader reader = {profile, .pass = PASS_IMPORT};
    profile->dropped_runs = profile->dropped_replays = 0;
    OuroError error = check_and_read(&reader, text, place);
    *report = reader.report;
    report->figures[IMPORT_DROPPED_RUNS] = profile->dropped_runs;
    report->figures[IMPORT_DROPPED_REPLAYS] = profile->dropped_replays;
    return error;
}

static void add_word(Text *text, Span word) {
    if (word.length > 0) {
        text_add_char(text, ' ');
        text_add_span(text, word);
    }
}

static void add_count(Text *text, uint64_t count) {
    text_add_char(text, ' ');
    text_add_number(text, count);
}

void save_write(const Profile *profile, Text *text) {
    text_add(text, signature);
    add_count(text, VERSION);
    for (int index = 0; index < profile->setting_count; index++) {
        text_add(text, "\nset");
        add_word(text, span_of(profile->settings[index].name));
        add_word(text, span_of(profile->settings[index].value));
    }
    for (int index = 0; index < profile->run_count; index++) {
        const Run *run = &profile->runs[index];
        text_add(text, "\nrun");
        add_count(text, run->started_at);
        add_word(text, span_of(run->key));
        add_count(text, run->score);
        add_count(text, run->elapsed_ms);
        add_word(text, span_of(ouro_status_name(run->status)));
        add_word(text, span_of(ouro_ending_name(run->ending)));
        add_word(text, span_of(run->assisted ? "assisted" : "own"));
        add_word(text, profile_replay(profile, run));
    }
    for (int index = 0; index < profile->foreign.count; index++) {
        text_add(text, "\nrun");
        add_word(text, foreign_line(&profile->foreign, index));
    }
    text_add(text, "\nend\n");
    assert(!text->overflowed);
}

void save_done(Profile *profile) {
    for (int index = 0; index < profile->setting_count; index++) {
        profile->settings[index].changed = false;
    }
}
