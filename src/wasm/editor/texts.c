// Levels as texts: what the page lists, what it takes in, and their links.
#include "base/values.h"
#include "levels/link.h"
#include "wasm/editor/module.h"

const Level *level_in_inbox(size_t length) {
    static Level level;
    if (sketch_read(&level, inbox(length), NULL)) {
        sketch_begin(&level, false);
    }
    return &level;
}

void json_level(Text *json, const Level *level) {
    const OuroRules *rules = &level->setup.rules;
    json_text(json, "name", level->name);
    json_text(json, "kind", level_kind(level));
    json_number(json, "width", rules->width);
    json_number(json, "height", rules->height);
    json_number(json, "twoStars", level->two_stars);
    json_number(json, "threeStars", level->three_stars);
    json_open(json, "options", '{');
    for (int index = 0; index < OURO_OPTION_COUNT; index++) {
        const OuroOption *option = ouro_option(index);
        char bytes[sizeof OURO_TWIST_NAMES];
        Text value = text_in(bytes, sizeof bytes);
        value_add(&value, option, ouro_option_get(option, rules));
        json_open(json, option->name, '{');
        json_text(json, "value", bytes);
        json_text(json, "choices", option->words);
        json_number(json, "least", option->least);
        json_number(json, "most", option->most);
        json_close(json, '}');
    }
    json_close(json, '}');
}

EXPORT(const char *, summary, size_t length) {
    Text *json = begin_json('{');
    json_level(json, level_in_inbox(length));
    Level playable;
    json_bool(json, "playable", !level_read(&playable, inbox(length), NULL));
    return end_json(json);
}

// What follows "#level=", or nothing at all.
static Span link_within(Span text) {
    const Span name = span_of("level=");
    for (span_split(&text, '#'); text.length > name.length; span_split(&text, '#')) {
        if (span_equal((Span){text.start, name.length}, name)) {
            return (Span){text.start + name.length, text.length - name.length};
        }
    }
    return (Span){0};
}

static Level taken;

// Takes a file, a pasted drawing or a link, and answers with any error. Else see taken_text().
EXPORT(const char *, take_in, size_t length) {
    Span link = link_within(inbox(length));
    OuroPlace place = {0};
    OuroError error =
        link.start ? level_link_read(&taken, link) : sketch_read(&taken, inbox(length), &place);
    return answer_board_error(error, place, inbox(length));
}

EXPORT(const char *, taken_text, void) {
    Text *text = begin_answer();
    level_write(&taken, text);
    return text->bytes;
}

// Takes a level's text, and answers with the fragment of its link.
EXPORT(const char *, write_link, size_t length) {
    Text *link = begin_answer();
    text_add(link, "level=");
    level_link_write(level_in_inbox(length), link);
    return link->bytes;
}
