// Turns a game's key into a title and details.
#include "view/hud/name.h"

#include "base/query.h"
#include "play/records/daily.h"

enum {
    MOST_TWISTS_IN_TITLE = 3
};

// A key can come from a file that was edited, so a word is cut to what a message can hold.
typedef struct {
    char text[MESSAGE_KEY_SIZE];
} NameWord;

static NameWord word_of(const char *prefix, Span word) {
    NameWord joined;
    Text text = text_in(joined.text, sizeof joined.text);
    text_add(&text, prefix);
    text_add_lower_case(&text, word);
    return joined;
}

static void add_detail(GameName *name, const Message *detail) {
    if (name->detail_count < NAME_MAX_DETAILS) {
        name->details[name->detail_count++] = *detail;
    }
}

// A few twists are the title. More would not fit a button, so they are counted there and listed
// after.
static void name_twists(GameName *name, Span twists) {
    static const char *const keys[] = {"name.one_twist", "name.two_twists", "name.three_twists"};
    static const char *const placeholders[] = {"first", "second", "third"};
    int count = 0;
    for (Span rest = twists; rest.length > 0; count++) {
        span_split(&rest, ',');
    }
    if (count > MOST_TWISTS_IN_TITLE) {
        message_with_count(message_say(&name->title, "name.many_twists"), (uint32_t)count);
    } else if (count > 0) {
        message_say(&name->title, keys[count - 1]);
    }
    for (int index = 0; index < count; index++) {
        NameWord twist = word_of("option.twists.", span_split(&twists, ','));
        if (count > MOST_TWISTS_IN_TITLE) {
            add_detail(name, message_say(&(Message){0}, twist.text));
        } else {
            message_with_words(&name->title, placeholders[index], twist.text);
        }
    }
}

const char *name_of_goal(const OuroRules *rules) {
    static const char *const names[OURO_RULESET_COUNT] = {[OURO_RULESET_ROYALE] = "royale",
                                                          [OURO_RULESET_CONSTRICTOR] =
                                                              "constrictor",
                                                          [OURO_RULESET_SOLO] = "solo"};
    if (names[rules->ruleset]) {
        return names[rules->ruleset];
    }
    return rules->respawn ? "respawn" : ouro_mode_info(rules->mode)->name;
}

bool name_is_own(Span id) {
    Span checksum = id;
    return span_is(span_split(&checksum, '-'), "own") && checksum.length > 0;
}

static void name_option(GameName *name, Span option, Span value) {
    Message detail = {0};
    uint64_t number = 0;
    if (span_is(option, "mode") || span_is(option, "twists") || span_is(option, "puzzle") ||
        span_is(option, "ruleset") || span_is(value, "off")) {
        return;
    }
    if (span_is(option, "maze") && name_is_own(value)) {
        span_split(&value, '-');
        span_number(value, UINT32_MAX, &number);
        // A little of the checksum is enough to tell two mazes apart.
        message_with_count(message_say(&detail, "detail.own_maze"), (uint32_t)(number % 1000));
    } else if (span_is(option, "size")) {
        message_with_text(message_say(&detail, "detail.size"), "width",
                          word_of("", span_split(&value, 'x')).text);
        message_with_text(&detail, "height", word_of("", value).text);
    } else if (span_is(option, "hazard_damage") && value.length > 0 && value.start[0] == '-') {
        span_number(span_strip(value, "-"), INT32_MAX, &number);
        message_with_count(message_say(&detail, "detail.healing"), (uint32_t)number);
    } else if (span_is(value, "on") || span_number(value, INT32_MAX, &number)) {
        message_with_count(message_say(&detail, word_of("detail.", option).text), (uint32_t)number);
    } else {
        NameWord group = word_of("option.", option);
        Text key = text_in(detail.key, sizeof detail.key);
        text_add(&key, group.text);
        text_add(&key, word_of(".", value).text);
    }
    add_detail(name, &detail);
}

void name_of_game(GameName *name, const char *key, const char *level_name) {
    Span query = span_of(key);
    Span value = {0};
    name->detail_count = 0;
    uint32_t day = daily_of_key(key);
    if (day) {
        char bytes[MESSAGE_TEXT_SIZE];
        Text date = text_in(bytes, sizeof bytes);
        daily_add_date(&date, day);
        message_say_named(&name->title, "mode.", daily_name(day));
        add_detail(name,
                   message_with_text(message_say(&(Message){0}, "value.text"), "text", bytes));
        return;
    }
    if (query_find(query, "level", &value)) {
        if (level_name[0]) {
            message_with_text(message_say(&name->title, "value.text"), "text", level_name);
        } else {
            message_say(&name->title,
                        name_is_own(value) ? "name.own_level" : word_of("level.", value).text);
        }
        return;
    }
    query_find(query, "mode", &value);
    message_say(&name->title, word_of("mode.", value).text);
    if (query_find(query, "puzzle", &value)) {
        message_say(&name->title, "mode.puzzle");
    } else if (query_find(query, "twists", &value)) {
        name_twists(name, value);
    } else if (query_find(query, "ruleset", &value)) {
        message_say(&name->title, word_of("option.ruleset.", value).text);
    }
    while (query.length > 0) {
        value = span_split(&query, '&');
        Span option = span_split(&value, '=');
        name_option(name, option, value);
    }
}
