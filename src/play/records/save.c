// Reading a profile's text.
#include "play/records/save.h"

#include "base/base64.h"
#include "text/lines.h"

#include <assert.h>
#include <string.h>

// A text is read twice: once to check all of it, and only then to change the profile.
typedef enum {
    PASS_CHECK,
    PASS_APPLY,
} Pass;

typedef struct {
    Profile *profile;
    Pass pass;
    bool importing;
    int settings;         // lines so far
    int foreign_runs;     // that the profile lacks,
    size_t foreign_bytes; // and their length
    int shelf_items;      // likewise
    size_t shelf_bytes;
    ImportReport report;
} Reader;

const char *import_figure_name(ImportFigure figure) {
    static const char *const names[IMPORT_FIGURES] = {
        "added", "levels", "kept_settings", "dropped_runs", "dropped_replays", "dropped_settings"};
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

// While checking, counts what a text would add to the shelf.
static OuroError reserve_shelf(Reader *reader, const StoredItem *known, size_t length) {
    const LevelStore *shelf = &reader->profile->level_store;
    size_t known_length = known ? known->length : 0;
    reader->shelf_items += !known;
    reader->shelf_bytes += length > known_length ? length - known_length : 0;
    bool fits = shelf->count + reader->shelf_items <= LEVEL_STORE_MAX_ITEMS &&
                shelf->used + reader->shelf_bytes <= LEVEL_STORE_SPACE;
    return fits ? OURO_OK : OURO_SAVE_TOO_LARGE;
}

// What an import cannot keep in its place becomes one of the player's levels.
static OuroError rescue(Reader *reader, Span text) {
    if (reader->pass == PASS_CHECK) {
        return reserve_shelf(reader, NULL, text.length);
    }
    reader->report.figures[IMPORT_LEVELS] +=
        level_store_rescue(&reader->profile->level_store, text);
    return OURO_OK;
}

static OuroError read_item(Reader *reader, const char *name, uint64_t version, Span digits) {
    LevelStore *shelf = &reader->profile->level_store;
    char bytes[LEVEL_STORE_MAX_TEXT];
    Span text = {bytes, 0};
    if (base64_decode(digits, (uint8_t *)bytes, sizeof bytes, &text.length)) {
        return OURO_SAVE_TOO_LARGE;
    }
    const StoredItem *known = level_store_find(shelf, name);
    bool had = known && known->length > 0;
    // An import only adds: it deletes no level, and brings back one that was deleted here.
    if (reader->importing && had && text.length == 0) {
        return OURO_OK;
    }
    if (reader->importing && known && !had && text.length > 0 && version <= known->version) {
        version = level_store_next_version(known);
    }
    bool news = level_store_is_news(shelf, name, version, text);
    OuroError error = OURO_OK;
    // Either device may have changed it since they last met, so the older is kept as a copy.
    if (reader->importing && had && !span_equal(text, level_store_text(shelf, known))) {
        error = rescue(reader, news ? level_store_text(shelf, known) : text);
    }
    if (error || !news) {
        return error;
    }
    if (reader->pass == PASS_CHECK) {
        return reserve_shelf(reader, known, text.length);
    }
    reader->report.figures[IMPORT_LEVELS] +=
        level_store_put(shelf, name, version, text) && !had && text.length > 0;
    return OURO_OK;
}

static OuroError read_run(Reader *reader, Span line) {
    Run run = {0};
    Span rest = line;
    Text key = text_in(run.key, sizeof run.key);
    bool sound = span_number(next_word(&rest), RUN_LATEST_MS, &run.started_at);
    Span key_word = next_word(&rest);
    sound = sound && read_count(&rest, &run.score) && read_count(&rest, &run.elapsed_ms);
    Span status = next_word(&rest);
    Span ending = next_word(&rest);
    Span player = next_word(&rest);
    Span tail = next_word(&rest);
    // See save_write.c for what may follow the replay.
    Span replay = span_split(&tail, '~');
    if (tail.length > 0) {
        ending = span_split(&tail, '~');
    }
    text_add_lower_case(&key, tail.length > 0 ? tail : key_word);
    // The known words are ASCII, so that no front end has to escape them. Later ones may be UTF-8.
    Span known = {line.start, line.length - rest.length};
    if (!sound || player.length == 0 || !is_printable(known, '~') ||
        !is_printable(rest, UINT8_MAX)) {
        return OURO_SAVE_DAMAGED;
    }
    size_t prefix = sizeof SAVE_SHELF_KEY - 1;
    if (memcmp(run.key, SAVE_SHELF_KEY, prefix) == 0 && level_store_takes_name(run.key + prefix) &&
        rest.length == 0) {
        return read_item(reader, run.key + prefix, run.started_at, replay);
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

static OuroError import_setting(Reader *reader, Span name, Span value) {
    char buffer[SETTING_VALUE_SIZE];
    Text string = text_in(buffer, sizeof buffer);
    text_add_span(&string, name);
    Span own = span_of(profile_setting(reader->profile, buffer));
    bool differs = own.length > 0 && !span_equal(own, value);
    if (differs && value.length > 0 && span_is(name, OWN_MAZE_SETTING)) {
        string = text_in(buffer, sizeof buffer);
        for (size_t index = 0; index < value.length; index++) {
            text_add_char(&string, (char)(value.start[index] == '/' ? '\n' : value.start[index]));
        }
        return rescue(reader, text_span(&string));
    }
    if (reader->pass == PASS_APPLY) {
        reader->report.figures[IMPORT_KEPT_SETTINGS] += differs;
        reader->report.figures[IMPORT_DROPPED_SETTINGS] +=
            own.length == 0 && !profile_set(reader->profile, name, value);
    }
    return OURO_OK;
}

static OuroError read_setting(Reader *reader, Span line) {
    Span name = next_word(&line);
    if (!setting_is_fit(name, line)) {
        return OURO_SAVE_DAMAGED;
    }
    if (++reader->settings > PROFILE_MAX_SETTINGS) {
        return OURO_SAVE_TOO_LARGE;
    }
    if (reader->importing) {
        return import_setting(reader, name, line);
    }
    if (reader->pass == PASS_APPLY) {
        profile_take_stored(reader->profile, name, line);
    }
    return OURO_OK;
}

static OuroError read_header(Span line) {
    uint32_t version = 0;
    if (!span_is(next_word(&line), SAVE_SIGNATURE)) {
        return OURO_SAVE_NOT_A_SAVE;
    }
    if (!read_count(&line, &version) || version == 0) {
        return OURO_SAVE_DAMAGED;
    }
    return version > SAVE_VERSION ? OURO_SAVE_NEWER : OURO_OK;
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
        return reader->importing ? OURO_SAVE_NOT_A_SAVE : OURO_OK;
    }
    error = error ? error : read_header((Span){line.text, line.length});
    if (!error) {
        error = read_body(reader, &lines, &line);
        if (error == OURO_SAVE_DAMAGED) {
            *place = line.place;
        }
    }
    return error;
}

static OuroError check_and_read(Reader *reader, Span text, OuroPlace *place) {
    OuroPlace unwanted;
    place = place ? place : &unwanted;
    *place = (OuroPlace){0};
    if (text.length > SAVE_MAX_BYTES) {
        return OURO_SAVE_TOO_LARGE;
    }
    text = text.length > 0 ? text : span_of("");
    Reader checker = *reader;
    OuroError error = read_text(&checker, text, place);
    reader->pass = PASS_APPLY;
    error = error ? error : read_text(reader, text, place);
    profile_prune(reader->profile);
    save_fit(reader->profile);
    return error;
}

OuroError save_merge(Profile *profile, Span text, OuroPlace *place) {
    return check_and_read(&(Reader){profile, .importing = false}, text, place);
}

OuroError save_import(Profile *profile, Span text, OuroPlace *place, ImportReport *report) {
    Reader reader = {profile, .importing = true};
    profile->dropped_runs = profile->dropped_replays = 0;
    OuroError error = check_and_read(&reader, text, place);
    *report = reader.report;
    report->figures[IMPORT_DROPPED_RUNS] = profile->dropped_runs;
    report->figures[IMPORT_DROPPED_REPLAYS] = profile->dropped_replays;
    return error;
}
