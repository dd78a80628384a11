// Writes JSON into a Text.
#include "wasm/json.h"

#include <assert.h>

static void begin_value(Text *json, const char *name) {
    if (json->length > 0) {
        char last = json->bytes[json->length - 1];
        text_add(json, last == '{' || last == '[' ? "" : ",");
    }
    if (name) {
        text_add_char(json, '"');
        text_add(json, name);
        text_add(json, "\":");
    }
}

void json_open(Text *json, const char *name, char bracket) {
    begin_value(json, name);
    text_add_char(json, bracket);
}

void json_close(Text *json, char bracket) {
    text_add_char(json, bracket);
    assert(!json->overflowed);
}

// Control characters but the line break become spaces: these strings are names and levels.
void json_span(Text *json, const char *name, Span value) {
    json_open(json, name, '"');
    for (size_t i = 0; i < value.length; i++) {
        char character = value.start[i];
        if (character == '"' || character == '\\') {
            text_add_char(json, '\\');
        } else if (character == '\n') {
            text_add_char(json, '\\');
            character = 'n';
        } else if ((unsigned char)character < ' ') {
            character = ' ';
        }
        text_add_char(json, character);
    }
    json_close(json, '"');
}

void json_text(Text *json, const char *name, const char *value) {
    json_span(json, name, span_of(value));
}

void json_number(Text *json, const char *name, int64_t value) {
    begin_value(json, name);
    text_add(json, value < 0 ? "-" : "");
    text_add_number(json, (uint64_t)(value < 0 ? -value : value));
}

void json_bool(Text *json, const char *name, bool value) {
    begin_value(json, name);
    text_add(json, value ? "true" : "false");
}
