// The pieces of a description that more than one answer has.
#ifndef WASM_DESCRIBE_H
#define WASM_DESCRIBE_H

#include "play/records/run.h"

// The RunLabel of web/js/types.js.
void describe_run(Text *json, const char *name, const Run *run);

#endif
