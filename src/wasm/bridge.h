// What the functions that the page calls have in common: one game, and a way to pass text.
//
// Only numbers cross between JavaScript and WebAssembly. The page writes a text into the inbox and
// passes its length; an answer is the address of a string, most often JSON. web/js/engine.js is
// the other side.
#ifndef WASM_BRIDGE_H
#define WASM_BRIDGE_H

#include "play/session/app.h"
#include "wasm/json.h"

// Declares a function that the page may call: EXPORT(int, twice, int number) { ... }
#define EXPORT(type, name, ...)                                                                    \
    type page_##name(__VA_ARGS__);                                                                 \
    __attribute__((export_name(#name))) type page_##name(__VA_ARGS__)

// The mode that web/config.js changes.
#define CONFIGURED_MODE OURO_MODE_CHALLENGE

extern App *app;
extern Profile profile;

// What the page has just written.
Span inbox(size_t length);

// An empty text, which lasts until the next answer is begun.
Text *begin_answer(void);

// The same for an answer that is a JSON object or array. end_json() closes its bracket.
Text *begin_json(char bracket);
const char *end_json(Text *json);

// Answers null for OURO_OK, and otherwise with the error's name, place and detail.
const char *answer_error(OuroError error, OuroPlace place, Span detail);

// The same for an error in reading a maze or a level, which quotes what is wrong in `text`.
const char *answer_board_error(OuroError error, OuroPlace place, Span text);

// The same for an error that has only a name.
const char *answer_plain_error(OuroError error);

#endif
