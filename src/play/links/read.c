// Reads a link as people really pass it on: wrapped by a mail program, followed by a full stop, or
// with the rest of a message after it.
#include "base/query.h"
#include "levels/pack.h"
#include "play/links/link.h"
#include "play/options/options.h"
#include "play/records/daily.h"
#include "play/records/run.h"

// A seed names one game for everybody, whatever they have chosen before. So the rules that come
// with it start from the defaults, and do not replace the reader's own.
static OuroError read_options(Link *link, LinkReader reader, Span *bad_name) {
    Span value;
    link->options = *reader.options;
    if (query_find(link->query, "resume", &value)) {
        return OURO_OK; // the players that it names are that game's, whatever is chosen by now
    }
    bool seeded = query_find(link->query, option_name(OPTION_SEED), &value);
    Options options = *reader.options;
    if (seeded) {
        options_init_pinned(&options);
    }
    OuroError error = options_apply(&options, link->query, bad_name);
    for (OptionId option = 0; !error && option < OPTION_COUNT; option++) {
        if (query_find(link->query, option_name(option), &value)) {
            link->kind = seeded ? LINK_SEED : LINK_OPTIONS;
            if (!seeded || !(option_is_rule(option) || option == OPTION_SEED)) {
                option_set(&link->options, option, value);
            }
        }
    }
    link->setup = options_setup(&options, reader.screen_side, 0);
    return error;
}

static OuroError read_numbers(Link *link, LinkReader reader, Span *bad_name) {
    (void)reader;
    bool sound = score_to_beat_read(&link->to_beat, link->query, bad_name) &&
                 query_number(link->query, "started", RUN_LATEST_MS, &link->started_at, bad_name) &&
                 query_number(link->query, "assignment", INT32_MAX, &link->assignment, bad_name);
    return sound ? OURO_OK : OURO_BAD_VALUE;
}

static OuroError read_day(Link *link, LinkReader reader, Span *bad_name) {
    Span date;
    uint32_t day = reader.today;
    uint32_t kind = query_find(link->query, daily_name(DAILY_MIX), &date) ? DAILY_MIX : 0;
    *bad_name = span_of(daily_name(kind));
    if (!query_find(link->query, daily_name(kind), &date)) {
        return OURO_OK;
    }
    // One day of grace, for a friend in a time zone further east.
    if (date.length > 0 && !(daily_read_date(date, &day) && day > 0 && day <= reader.today + 1)) {
        return OURO_BAD_VALUE;
    }
    link->kind = date.length > 0 ? LINK_SEED : LINK_TODAY;
    link->day = day + kind;
    link->setup = daily_setup(link->day);
    return OURO_OK;
}

OuroError link_find_level(LinkReader reader, Span id, Level *level) {
    uint32_t day = span_is(id, "daily") ? DAILY_PUZZLE + reader.today : daily_of_level_id(id);
    if (!day || daily_date_of(day) > reader.today + 1 || !reader.make_puzzle) {
        return pack_read(reader.pack, id, level);
    }
    *level = *reader.make_puzzle(daily_date_of(day));
    return OURO_OK;
}

static OuroError read_level(Link *link, LinkReader reader, Span *bad_name) {
    Span value;
    *bad_name = span_of("level");
    if (!query_find(link->query, "level", &value)) {
        return OURO_OK;
    }
    link->kind = LINK_LEVEL;
    link->shipped = value.length < LEVEL_ID_SIZE;
    return link->shipped ? link_find_level(reader, value, &link->level)
                         : level_link_read(&link->level, value);
}

static OuroError read_replay(Link *link, LinkReader reader, Span *bad_name) {
    (void)reader;
    static const char *const names[] = {[LINK_REPLAY] = "replay",
                                        [LINK_GHOST] = "ghost",
                                        [LINK_RESUME] = "resume",
                                        [LINK_SETUP] = "setup"};
    for (LinkKind kind = 0; kind <= LINK_SETUP; kind++) {
        Span value;
        if (names[kind] && query_find(link->query, names[kind], &value)) {
            *bad_name = span_of(names[kind]);
            link->kind = kind;
            return replay_text_read(&link->buffer, value);
        }
    }
    return OURO_OK;
}

static OuroError read_exactly(Link *link, Span text, LinkReader reader, Span *bad_name) {
    Text query = text_in(link->query_bytes, sizeof link->query_bytes);
    query_clean(&query, text);
    link->query = text_span(&query);
    while (link->query.length > 0 && is_among(query.bytes[link->query.length - 1], ".,;:!)]'*&")) {
        link->query.length--; // the sentence's, not the link's
    }
    link->kind = LINK_NOTHING;
    *bad_name = span_of("replay");
    if (query.overflowed) {
        return OURO_REPLAY_TOO_LARGE;
    }
    // Each of these leaves the link alone unless its names are there, so the last to apply decides.
    OuroError (*const parts[])(Link *, LinkReader, Span *) = {read_options, read_numbers, read_day,
                                                              read_level, read_replay};
    OuroError error = OURO_OK;
    for (size_t index = 0; !error && index < sizeof parts / sizeof *parts; index++) {
        error = parts[index](link, reader, bad_name);
    }
    return error;
}

// Where the run of characters at `index` ends, that all are, or all are not, among those.
static size_t skip(Span text, size_t index, const char *characters, bool among) {
    while (index < text.length && is_among(text.start[index], characters) == among) {
        index++;
    }
    return index;
}

// The link ends with the word of its last value, or of its fragment if that comes later.
static size_t end_of_last_word(Span text) {
    size_t fragment = skip(text, 0, "#", false);
    size_t start = fragment < text.length ? fragment : 0;
    for (size_t index = start; index < text.length; index++) {
        if (text.start[index] == '=') {
            start = index;
        }
    }
    return skip(text, start, " \t\r\n", false);
}

OuroError link_read(Link *link, Span text, LinkReader reader, Span *bad_name) {
    if (text.length > LINK_MAX_BYTES) {
        *bad_name = span_of("replay");
        return OURO_REPLAY_TOO_LARGE;
    }
    // A link may be wrapped anywhere, so all of the text is tried first. Then as far as the next
    // line's first word, which may be the end of a wrapped value, and then without that.
    size_t word_end = end_of_last_word(text);
    bool wrapped = word_end < text.length && is_among(text.start[word_end], "\r\n");
    size_t line_end = skip(text, skip(text, word_end, " >\r\n", true), " \t\r\n", false);
    const size_t ends[] = {text.length, wrapped ? line_end : word_end, word_end};

    OuroError error = OURO_OK;
    for (size_t index = 0; index < sizeof ends / sizeof *ends; index++) {
        if (index == 0 || ends[index] < ends[index - 1]) {
            error = read_exactly(link, (Span){text.start, ends[index]}, reader, bad_name);
        }
        bool has_replay = link->kind <= LINK_SETUP && link->kind != LINK_SEED;
        if (has_replay || (!error && link->kind != LINK_NOTHING)) {
            break; // a replay finds its own end
        }
    }
    return error;
}
