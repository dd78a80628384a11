// The value of an option as text, the same in a flag, a link and a level's header.
#ifndef BASE_VALUES_H
#define BASE_VALUES_H

#include "base/text.h"
#include "ouro/option.h"

// A number as it is, a word as its place among the option's words, and a set as bits. The range is
// left to ouro_option_set().
bool value_read(const OuroOption *row, Span value, uint64_t *number);

void value_add(Text *value, const OuroOption *row, int number);

#endif
