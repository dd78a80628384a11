// Takes a line of saved data apart.
//
// A line begins with a word for its kind. The words that every such line has follow in a fixed
// order, and then any number of fields of the form "name=value".
#include "play/records/save_line.h"

#include "base/base64.h"
#include "base/query.h"
#include "levels/level.h"
#include "play/records/save.h"

// Takes the next word, after any number of spaces.
static Span next_word(Span *rest) {
    Span word = span_split(rest, ' ');
    while (word.length == 0 && rest->length > 0) {
        word = span_split(rest, ' ');
    }
    return word;
}

static bool read_count(Span *rest, uint32_t *count) {
    uint64_t number = 0;
    bool read = span_number(next_word(rest), INT32_MAX, &number);
    *count = (uint32_t)number;
    return read;
}

// Whether every byte lies between a space and `highest`.
static bool is_printable(Span text, unsigned char highest) {
    for (size_t index = 0; index < text.length; index++) {
        if ((unsigned char)text.start[index] < ' ' || (unsigned char)text.start[index] > highest) {
            return false;
        }
    }
    return true;
}

// Whether a word has the form "name=value".
static bool is_field(Span word) {
    Span value = word;
    Span name = span_split(&value, '=');
    return name.length < word.length && span_is_name(name, "_");
}

static bool are_fields(Span rest) {
    bool all = true;
    while (all && rest.length > 0) {
        all = is_field(next_word(&rest));
    }
    return all;
}

// ---- Stars and levels

static SaveLineKind check_stars(const SaveLine *line) {
    bool sound = span_is_name(line->name, "-_") && line->name.length < LEVEL_ID_SIZE &&
                 line->number <= LEVEL_MAX_STARS;
    return sound ? LINE_STARS : LINE_DAMAGED;
}

// "stars nook 3"
static SaveLineKind read_stars(Span rest, SaveLine *line) {
    line->name = next_word(&rest);
    bool sound = span_number(next_word(&rest), INT32_MAX, &line->number) && are_fields(rest);
    line->says_more = rest.length > 0;
    return sound ? check_stars(line) : LINE_DAMAGED;
}

// "level 982913103 1769861300000 text=bmFtZTog", with no text once the level is deleted.
static SaveLineKind read_level(Span rest, SaveLine *line) {
    bool sound = span_number(next_word(&rest), INT32_MAX, &line->number) &&
                 span_number(next_word(&rest), RUN_LATEST_MS, &line->changed_at) &&
                 are_fields(rest);
    if (query_find(rest, "text", &line->text)) {
        next_word(&rest);
    }
    line->says_more = rest.length > 0;
    return sound && base64_is_valid(line->text) ? LINE_LEVEL : LINE_DAMAGED;
}

// ---- Runs

// A run's replay is the last of its fields but for the notes, which are dropped when it is.
static bool read_run_fields(Span rest, SaveLine *line) {
    Run *run = &line->run;
    Text unknown = text_in(run->unknown_fields, sizeof run->unknown_fields);
    const char *end = rest.start + rest.length;
    bool sound = are_fields(rest);
    while (sound && rest.length > 0 && line->text.length == 0) {
        Span field = next_word(&rest);
        Span value = field;
        Span name = span_split(&value, '=');
        if (span_is(name, "replay")) {
            line->text = (Span){value.start, (size_t)(end - value.start)};
            sound = base64_is_valid(value);
        } else if (span_is(name, "state")) {
            run->parked = span_is(value, "parked");
            run->given_up = span_is(value, "given_up");
            sound = run->parked || run->given_up;
        } else if (span_is(name, "place")) {
            sound = span_number(value, RUN_LATEST_MS, &run->place);
        } else if (span_is(name, "day")) {
            run->timing = span_is(value, "own") ? TIMING_ON_ITS_DAY : TIMING_ANOTHER_DAY;
        } else if (span_is(name, "medal")) {
            uint64_t medal = 0;
            sound = span_number(value, MEDAL_GOLD, &medal);
            run->puzzle_medal = (Medal)medal;
        } else {
            text_add_char(&unknown, ' ');
            text_add_span(&unknown, field);
        }
    }
    if (unknown.overflowed) {
        run->unknown_fields[0] = '\0';
        line->says_more = true;
    }
    return sound;
}

// Format 1 had a single word after the fixed ones: "REPLAY&source=own&ended~ENDING~KEY". A source
// meant that the game was parked, and "ended" that it was given up. An ending or a key that
// release 0.1 would have refused came last, and the fixed word was then only a stand-in.
static bool read_format_1_tail(Span tail, SaveLine *line, Span *ending, Span *key) {
    line->text = span_split(&tail, '~');
    if (tail.length > 0) {
        *ending = span_split(&tail, '~');
    }
    if (tail.length > 0) {
        *key = tail;
    }
    Span note;
    line->run.parked = query_find(line->text, "source", &note);
    Span ended = span_of("&ended"); // always the last note
    if (line->text.length > ended.length) {
        size_t before = line->text.length - ended.length;
        if (span_equal((Span){line->text.start + before, ended.length}, ended)) {
            line->run.given_up = true;
            line->text.length = before;
        }
    }
    Span notes = line->text;
    bool sound = base64_is_valid(span_split(&notes, '&'));
    while (sound && notes.length > 0) {
        sound = is_field(span_split(&notes, '&'));
    }
    return sound;
}

// Format 1 wrote stars and levels as runs with the keys "shelf=stars-ID" and "shelf=level-NUMBER".
// The run's start was the number of stars or the time of the edit, and its replay the level's text.
static SaveLineKind read_format_1_item(Span name, SaveLine *line) {
    Span kind = span_split(&name, '-');
    if (span_is(kind, "stars")) {
        line->name = name;
        line->number = line->run.started_at;
        return check_stars(line);
    }
    line->changed_at = line->run.started_at;
    bool sound = span_is(kind, "level") && span_number(name, INT32_MAX, &line->number);
    return sound ? LINE_LEVEL : LINE_DAMAGED;
}

static bool read_status(Span status, Span player, Run *run) {
    while (run->status <= OURO_DRAW && !span_is(status, ouro_status_name(run->status))) {
        run->status++;
    }
    run->assisted = span_is(player, "assisted");
    return run->status <= OURO_DRAW && (run->assisted || span_is(player, "own"));
}

// "run 1769860800000 mode=classic 42 61230 dead self own replay=T1VSTwF"
static SaveLineKind read_run(Span rest, SaveLine *line) {
    Run *run = &line->run;
    bool sound = span_number(next_word(&rest), RUN_LATEST_MS, &run->started_at);
    Span key = next_word(&rest);
    sound = sound && read_count(&rest, &run->score) && read_count(&rest, &run->elapsed_ms);
    Span status = next_word(&rest);
    Span ending = next_word(&rest);
    sound = sound && read_status(status, next_word(&rest), run);

    Span after_tail = rest;
    Span tail = next_word(&after_tail);
    if (tail.length == 0 || is_field(tail)) {
        sound = sound && read_run_fields(rest, line);
    } else {
        sound = sound && after_tail.length == 0 && read_format_1_tail(tail, line, &ending, &key);
    }
    // A key is ASCII, so that no front end has to escape it.
    Span value;
    if (!sound || !is_printable(key, '~') || !span_is_name(ending, "_")) {
        return LINE_DAMAGED;
    }
    if (query_find(key, "shelf", &value)) {
        return read_format_1_item(value, line);
    }
    if (!query_find(key, "mode", &value)) {
        return LINE_DAMAGED;
    }

    // A game cannot go on without its replay, so an old copy that has one must not park it again.
    run->given_up |= line->text.length == 0;
    while (run->ending < OURO_ENDING_COUNT && !span_is(ending, ouro_ending_name(run->ending))) {
        run->ending++;
    }
    Text own_key = text_in(run->key, sizeof run->key);
    text_add_lower_case(&own_key, key);
    bool known = !own_key.overflowed && run_mode(run) && run->ending < OURO_ENDING_COUNT;
    return known ? LINE_RUN : LINE_UNKNOWN;
}

static SaveLineKind read_by_kind(Span kind, Span rest, SaveLine *line) {
    if (span_is(kind, "run")) {
        return read_run(rest, line);
    }
    if (span_is(kind, "stars")) {
        return read_stars(rest, line);
    }
    if (span_is(kind, "level")) {
        return read_level(rest, line);
    }
    if (span_is(kind, "set")) {
        line->name = next_word(&rest);
        line->text = rest;
        return setting_is_fit(line->name, line->text) ? LINE_SETTING : LINE_DAMAGED;
    }
    if (span_is(kind, SAVE_SIGNATURE)) {
        return span_number(next_word(&rest), INT32_MAX, &line->number) ? LINE_HEADER : LINE_DAMAGED;
    }
    if (span_is(kind, "end")) {
        return rest.length == 0 ? LINE_END : LINE_DAMAGED;
    }
    return span_is_name(kind, "_") && rest.length > 0 ? LINE_UNKNOWN : LINE_DAMAGED;
}

SaveLine save_line_read(Span text) {
    SaveLine line = {.kind = LINE_DAMAGED};
    if (is_printable(text, UINT8_MAX)) {
        Span kind = next_word(&text);
        line.kind = read_by_kind(kind, text, &line);
    }
    return line;
}
