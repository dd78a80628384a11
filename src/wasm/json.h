// Writes JSON into a Text. `name` is a member's name, or NULL inside an array and at the top.
#ifndef WASM_JSON_H
#define WASM_JSON_H

#include "base/text.h"

void json_open(Text *json, const char *name, char bracket);
void json_close(Text *json, char bracket);
void json_span(Text *json, const char *name, Span value);
void json_text(Text *json, const char *name, const char *value);
void json_number(Text *json, const char *name, int64_t value);
void json_bool(Text *json, const char *name, bool value);

#endif
