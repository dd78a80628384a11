// Looks words up in the catalogues that are compiled into the program, and fills in their blanks.
#include "term/words/catalogue.h"

#include "base/embedded.h"

#include <jansson.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *const PARTS[] = {"game", "help", "twists", "levels", "listing", "terminal"};

static json_t *entries;
static const Language *spoken;

Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    va_list values;
    va_start(values, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, values);
    va_end(values);
    return phrase;
}

static void add_entries(const Language *language) {
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
        Phrase path = phrase_of("%s/%s.json", language->code, PARTS[i]);
        const EmbeddedFile *file = embedded_find(&locale_files, path.text);
        if (file) {
            json_object_update_new(entries, json_loadb(file->bytes, file->size, 0, NULL));
        }
    }
}

void catalogue_open(const Language *language) {
    json_decref(entries);
    entries = json_object();
    spoken = language;
    add_entries(language_english());
    add_entries(language);
}

const char *catalogue_find(const char *key) {
    return json_string_value(json_object_get(entries, key));
}

const char *catalogue_next_key(const char *key) {
    void *next = key ? json_object_iter_next(entries, json_object_iter_at(entries, key))
                     : json_object_iter(entries);
    return json_object_iter_key(next);
}

const char *say(const char *key) {
    const char *text = catalogue_find(key);
    return text ? text : key;
}

Phrase say_in(const char *group, const char *name) {
    return phrase_of("%s", say(phrase_of("%s.%s", group, name).text));
}

static const Placeholder *find_placeholder(const Placeholder *placeholders, Span name) {
    while (placeholders->name && !span_is(name, placeholders->name)) {
        placeholders++;
    }
    return placeholders->name ? placeholders : NULL;
}

static const char *find_pattern(const char *key, const Placeholder *placeholders) {
    const json_t *forms = json_object_get(entries, key);
    const Placeholder *count = find_placeholder(placeholders, span_of("count"));
    if (!json_is_object(forms) || !count) {
        return say(key);
    }
    const json_t *form = json_object_get(forms, language_plural(spoken, count->amount));
    return json_string_value(form ? form : json_object_get(forms, "other"));
}

Phrase say_filled(const char *key, const Placeholder *placeholders) {
    Phrase phrase;
    Text text = text_in(phrase.text, sizeof phrase.text);
    for (Span rest = span_of(find_pattern(key, placeholders)); rest.length > 0;) {
        text_add_span(&text, span_split(&rest, '{'));
        const Placeholder *placeholder = find_placeholder(placeholders, span_split(&rest, '}'));
        if (placeholder && placeholder->text) {
            text_add(&text, placeholder->text);
        } else if (placeholder) {
            language_add_amount(spoken, placeholder->amount, &text);
        }
    }
    return phrase;
}

Phrase say_message(const Message *message) {
    Placeholder placeholders[MESSAGE_MAX_VALUES + 1] = {0};
    for (int i = 0; i < message->value_count; i++) {
        const MessageValue *value = &message->values[i];
        placeholders[i] = (Placeholder){value->name,
                                        value->text[0] != '\0' ? value->text : NULL,
                                        {value->number, value->decimals}};
    }
    Phrase words[MESSAGE_MAX_VALUES];
    for (int i = 0; i < message->value_count; i++) {
        if (message->values[i].is_key) {
            words[i] = say_filled(message->values[i].text, placeholders);
            placeholders[i].text = words[i].text;
        }
    }
    return say_filled(message->key, placeholders);
}

Phrase say_amount(Amount amount) {
    Phrase phrase;
    Text text = text_in(phrase.text, sizeof phrase.text);
    language_add_amount(spoken, amount, &text);
    return phrase;
}
