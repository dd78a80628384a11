// A profile as text.
#include "play/records/save.h"

#include "engine/lines.h"

enum {
    VERSION = 1
};

static const char signature[] = "ouro-save";

// A text is read twice: once to check all of it, and only then to change the profile.
typedef enum {
    PASS_CHECK,
    PASS_MERGE,
    PASS_IMPORT,
} Pass;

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

static bool read_outcome(Span *line, Run *run) {
    Span status = next_word(line);
    while (run->status <= OURO_DRAW && !span_is(status, ouro_status_name(run->status))) {
        run->status++;
    }
    Span ending = next_word(line);
    while (run->ending < OURO_ENDING_COUNT && !span_is(ending, ouro_ending_name(run->ending))) {
        run->ending++;
    }
    int assisted = word_index("own assisted", next_word(line));
    run->assisted = assisted == 1;
    return run->status <= OURO_DRAW && run->ending < OURO_ENDING_COUNT && assisted >= 0;
}

// Keys and replays are printable ASCII, so that no front end has to escape them.
static bool is_plain(Span word) {
    for (size_t index = 0; index < word.length; index++) {
        if (word.start[index] <= ' ' || word.start[index] > '~') {
            return false;
        }
    }
    return true;
}

static bool read_run(Profile *profile, Span line, Pass pass) {
    Run run = {0};
    bool sound = span_number(next_word(&line), RUN_LATEST_MS, &run.started_at);
    Span key_word = next_word(&line);
    Text key = text_in(run.key, sizeof run.key);
    text_add_lower_case(&key, key_word);
    sound = sound && is_plain(key_word) && !key.overflowed && read_count(&line, &run.score) &&
            read_count(&line, &run.elapsed_ms) && read_outcome(&line, &run);
    Span replay = next_word(&line);
    sound = sound && is_plain(replay) && line.length == 0;
    if (sound && pass != PASS_CHECK) {
        profile_add_run(profile, &run, replay);
    }
    return sound;
}

static bool read_setting(Profile *profile, Span line, Pass pass) {
    Span name = next_word(&line);
    if (pass == PASS_MERGE) {
        profile_take_stored(profile, name, line);
    } else if (pass == PASS_IMPORT) {
        profile_set(profile, name, line);
    }
    return setting_is_fit(name, line);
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
static bool read_body(Profile *profile, OuroLines *lines, OuroLine *line, Pass pass) {
    int runs = 0;
    int settings = 0;
    bool sound = true;
    while (sound && ouro_lines_next(lines, line)) {
        Span rest = {line->text, line->length};
        Span kind = next_word(&rest);
        if (span_is(kind, "end")) {
            return !ouro_lines_next(lines, line);
        }
        if (span_is(kind, "run")) {
            sound = ++runs <= PROFILE_MAX_RUNS && read_run(profile, rest, pass);
        } else {
            sound = span_is(kind, "set") && ++settings <= PROFILE_MAX_SETTINGS &&
                    read_setting(profile, rest, pass);
        }
    }
    return false;
}

static OuroError read_text(Profile *profile, Span text, OuroPlace *place, Pass pass) {
    OuroLines lines;
    OuroLine line = {0};
    OuroError error = ouro_lines_open(&lines, text.start, text.length);
    if (!error && !ouro_lines_next(&lines, &line)) {
        return pass == PASS_IMPORT ? OURO_SAVE_NOT_A_SAVE : OURO_OK;
    }
    error = error ? error : read_header((Span){line.text, line.length});
    if (!error && !read_body(profile, &lines, &line, pass)) {
        *place = line.place;
        return OURO_SAVE_DAMAGED;
    }
    return error;
}

static OuroError check_and_read(Profile *profile, Span text, OuroPlace *place, Pass pass) {
    OuroPlace unwanted;
    place = place ? place : &unwanted;
    *place = (OuroPlace){0};
    if (text.length > SAVE_MAX_BYTES) {
        return OURO_SAVE_TOO_LARGE;
    }
    text = text.length > 0 ? text : span_of("");
    OuroError error = read_text(profile, text, place, PASS_CHECK);
    return error ? error : read_text(profile, text, place, pass);
}

OuroError save_merge(Profile *profile, Span text, OuroPlace *place) {
    return check_and_read(profile, text, place, PASS_MERGE);
}

OuroError save_import(Profile *profile, Span text, OuroPlace *place) {
    return check_and_read(profile, text, place, PASS_IMPORT);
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
    text_add(text, "\nend\n");
}

void save_done(Profile *profile) {
    for (int index = 0; index < profile->setting_count; index++) {
        profile->settings[index].changed = false;
    }
}
