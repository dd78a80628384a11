// Reads a level: the words around its board here, and the board by the engine.
#include "levels/level.h"

#include "base/values.h"
#include "positions/drawing/characters.h"
#include "positions/drawing/layout.h"

// The lines that a level has besides the options of the rules.
#define FIELDS "name title kind stars seed revision mode"
enum {
    FIELD_NAME,
    FIELD_TITLE,
    FIELD_KIND,
    FIELD_STARS,
    FIELD_SEED,
    FIELD_REVISION,
    FIELD_MODE,
    FIELD_COUNT
};

typedef struct {
    Level level;
    char separator;  // of a spreadsheet's fields, or 0
    bool sets_rules; // without such a line it is a maze, whose food means nothing
    bool sets_pace;
    bool sets_interval;
    bool above_board; // the line that is being read
} LevelReader;

static Span span_between(const char *start, const char *end) {
    return (Span){start, (size_t)(end - start)};
}

static const char *end_of(Span span) {
    return span.start + span.length;
}

// Also of the empty fields and the quotes that a spreadsheet adds.
static Span trim(Span span, char separator) {
    const char padding[] = {' ', '\t', separator, separator ? '"' : '\0', '\0'};
    const char *start = end_of(span);
    const char *end = start;
    for (const char *next = span.start; next < end_of(span);) {
        const char *at = next;
        uint32_t character = ouro_take_character(&next, end_of(span));
        if (ouro_usual_meaning(character) != ' ' && !ouro_is_among(padding, character)) {
            if (at < start) {
                start = at;
            }
            end = next;
        }
    }
    return span_between(start, end);
}

// A name that is too long is cut between characters.
static void set_name(Level *level, Span name) {
    Text text = text_in(level->name, sizeof level->name);
    size_t kept = 0;
    for (const char *next = name.start; next < end_of(name) && !text.overflowed;) {
        const char *start = next;
        uint32_t character = ouro_take_character(&next, end_of(name));
        bool blank = character <= ' ' || (character >= 0x7F && character < 0xA0) ||
                     ouro_usual_meaning(character) == ' ';
        bool stray = character > INT8_MAX && next - start == 1;
        if (blank) {
            text_add(&text, text.length > 0 ? " " : "");
        } else if (stray || character == '`') { // a backtick would read back as a code fence
            text_add_char(&text, stray ? '?' : '\'');
        } else {
            text_add_span(&text, span_between(start, next));
        }
        if (!blank && !text.overflowed) {
            kept = text.length;
        }
    }
    level->name[kept] = '\0';
}

// Two numbers in either order, with a space, a comma or the like between them.
static OuroError set_stars(Level *level, Span value) {
    uint64_t marks[2] = {0};
    for (int index = 0; index < 2; index++) {
        const char *end = value.start;
        while (end < end_of(value) && !ouro_is_among(" \t,;/", (uint8_t)*end)) {
            end++;
        }
        if (!span_number(span_between(value.start, end), LEVEL_MAX_MARK, &marks[index]) ||
            marks[index] == 0) {
            return OURO_LEVEL_BAD_STARS;
        }
        while (end < end_of(value) && ouro_is_among(" \t,;/\"", (uint8_t)*end)) {
            end++;
        }
        value = span_between(end, end_of(value));
    }
    level->two_stars = (uint32_t)marks[marks[1] > marks[0]];
    level->three_stars = (uint32_t)marks[marks[1] <= marks[0]];
    return value.length > 0 ? OURO_LEVEL_BAD_STARS : OURO_OK;
}

static OuroError set_field(LevelReader *reader, int field, Span value) {
    Level *level = &reader->level;
    uint64_t revision = 0;
    switch (field) {
    case FIELD_KIND:
        level->setup.maze.puzzle = span_is(value, "puzzle");
        return span_is(value, level_kind(level)) ? OURO_OK : OURO_LEVEL_BAD_KIND;
    case FIELD_STARS:
        return set_stars(level, value);
    case FIELD_SEED:
        level->seeded = true;
        return span_number(value, UINT64_MAX, &level->setup.seed) ? OURO_OK : OURO_BAD_SEED;
    case FIELD_REVISION:
        span_number(value, UINT8_MAX, &revision);
        level->setup.rules.revision = (uint8_t)revision;
        return ouro_rules_check(&level->setup.rules);
    case FIELD_MODE:
        return span_is(value, ouro_mode_info(OURO_MODE_CLASSIC)->name) ? OURO_OK : OURO_BAD_VALUE;
    default:
        set_name(level, value);
        return OURO_OK;
    }
}

static OuroError set_option(LevelReader *reader, const OuroOption *option, Span value) {
    uint64_t number = 0;
    reader->sets_pace |= option->offset == offsetof(OuroRules, pace);
    reader->sets_interval |= option->offset == offsetof(OuroRules, interval_ms);
    return value_read(option, value, &number)
               ? ouro_option_set(option, &reader->level.setup.rules, (int64_t)number)
               : option->error;
}

// The fields and then the options, counted from 0.
static Span known_name(int index) {
    return index < FIELD_COUNT ? word_at(FIELDS, index)
                               : span_of(ouro_option(index - FIELD_COUNT)->name);
}

// Whether they differ by one letter too many or too few, or by two that have changed places.
static bool is_slip(Span a, Span b) {
    while (a.length > 0 && b.length > 0 && lower_case(a.start[0]) == b.start[0]) {
        a = span_between(a.start + 1, end_of(a));
        b = span_between(b.start + 1, end_of(b));
    }
    while (a.length > 0 && b.length > 0 && lower_case(end_of(a)[-1]) == end_of(b)[-1]) {
        a.length--;
        b.length--;
    }
    return a.length + b.length == 1 ||
           (a.length == 2 && b.length == 2 && lower_case(a.start[0]) == b.start[1] &&
            lower_case(a.start[1]) == b.start[0]);
}

// Any other words are a remark, and the first of those is the name until a line gives one.
static OuroError read_words(LevelReader *reader, Span words, const char **error_span) {
    const char dividers[] = {':', '=', reader->separator, '\0'};
    const char *divider = words.start;
    while (divider < end_of(words) && !ouro_is_among(dividers, (uint8_t)*divider)) {
        divider++;
    }
    Span name = trim(span_between(words.start, divider), reader->separator);
    bool slip = false;
    for (int index = 0; divider < end_of(words) && index < FIELD_COUNT + OURO_OPTION_COUNT;
         index++) {
        if (span_equal(name, known_name(index))) {
            Span value = trim(span_between(divider + 1, end_of(words)), reader->separator);
            *error_span = value.start;
            reader->sets_rules |= index > FIELD_TITLE;
            return index < FIELD_COUNT
                       ? set_field(reader, index, value)
                       : set_option(reader, ouro_option(index - FIELD_COUNT), value);
        }
        slip |= is_slip(name, known_name(index));
    }
    if (!reader->level.name[0] && divider == end_of(words) && reader->above_board) {
        while (words.length > 0 && words.start[0] == '#') { // a heading in Markdown
            words = span_between(words.start + 1, end_of(words));
        }
        set_name(&reader->level, words);
    }
    *error_span = name.start;
    return slip ? OURO_UNKNOWN_OPTION : OURO_OK;
}

static OuroError read_header(LevelReader *reader, OuroPaste paste, OuroPlace *place) {
    OuroTextLayout layout = ouro_text_layout(paste);
    reader->separator = layout.separator;
    for (OuroLine line; ouro_paste_next(&paste, &line);) {
        if (!ouro_line_is_prose(line)) {
            continue;
        }
        const char *error_span = NULL;
        Span words = trim((Span){line.text, line.length}, reader->separator);
        reader->above_board = line.place.line < layout.top;
        OuroError error = read_words(reader, words, &error_span);
        if (error) {
            for (*place = line.place; line.text < error_span; place->column++) {
                ouro_take_character(&line.text, error_span);
            }
            return error;
        }
    }
    return OURO_OK;
}

// An interval asks for the steady pace, and no other pace uses it.
static void settle_pace(LevelReader *reader) {
    OuroRules *rules = &reader->level.setup.rules;
    uint16_t usual = ouro_default_rules(OURO_MODE_CLASSIC).interval_ms;
    if (reader->sets_interval && !reader->sets_pace) {
        rules->pace = OURO_PACE_STEADY;
    }
    if (rules->pace != OURO_PACE_STEADY) {
        rules->interval_ms = usual;
    }
}

OuroError level_read(Level *level, Span text, OuroPlace *place) {
    LevelReader reader = {.level.setup.rules = ouro_default_rules(OURO_MODE_CLASSIC)};
    OuroSetup *setup = &reader.level.setup;
    setup->rules.revision = 1; // a level that names none means the first, for ever
    OuroPlace unwanted;
    if (!place) {
        place = &unwanted;
    }
    *place = (OuroPlace){0};
    OuroPaste paste;
    OuroError error = ouro_paste_open(&paste, text.start, text.length);
    if (!error) {
        error = read_header(&reader, paste, place);
    }
    if (error) {
        return error;
    }
    settle_pace(&reader);
    reader.level.seeded |= setup->maze.puzzle;
    error = (reader.sets_rules ? ouro_layout_read : ouro_maze_read)(setup, text.start, text.length,
                                                                    place);
    if (!error) {
        *level = reader.level;
    }
    return error;
}
