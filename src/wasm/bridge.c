// The page's one game, and the buffers that text passes through.
#include "wasm/bridge.h"

#include "play/records/save.h"

App *app;
Profile profile;

// The page cuts a text down to the inbox. One byte over the largest limit is enough for every
// reader to see that it is too large.
static char inbox_bytes[SAVE_MAX_BYTES + 1];
static char answer_bytes[3 * SAVE_MAX_BYTES]; // the longest is the list of runs
static Text answer;

EXPORT(char *, inbox_address, void) {
    return inbox_bytes;
}

EXPORT(size_t, inbox_size, void) {
    return sizeof inbox_bytes;
}

Span inbox(size_t length) {
    return (Span){inbox_bytes, length};
}

Text *begin_answer(void) {
    answer = text_in(answer_bytes, sizeof answer_bytes);
    return &answer;
}

Text *begin_json(char bracket) {
    json_open(begin_answer(), NULL, bracket);
    return &answer;
}

const char *end_json(Text *json) {
    json_close(json, json->bytes[0] == '{' ? '}' : ']');
    return json->bytes;
}

const char *answer_error(OuroError error, OuroPlace place, Span detail) {
    if (error == OURO_OK) {
        return "null";
    }
    Text *json = begin_json('{');
    json_text(json, "error", ouro_error_name(error));
    json_number(json, "line", place.line);
    json_number(json, "column", place.column);
    json_span(json, "detail", detail);
    return end_json(json);
}

const char *answer_plain_error(OuroError error) {
    return answer_error(error, (OuroPlace){0}, span_of(""));
}

const char *answer_board_error(OuroError error, OuroPlace place, Span text) {
    char found[OURO_ERROR_SPAN_SIZE];
    ouro_board_error_span(error, place, text.start, text.length, found);
    return answer_error(error, place, span_of(found));
}
