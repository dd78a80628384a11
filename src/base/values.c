// The value of an option as text.
#include "base/values.h"

// Words with commas or the like between them, as a bit for each. "none" is the empty set.
static bool read_set(const char *words, Span value, uint64_t *bits) {
    for (size_t start = 0, end = 0; start < value.length; start = ++end) {
        while (end < value.length && value.start[end] != ',' && value.start[end] != '+' &&
               value.start[end] != ' ') {
            end++;
        }
        Span word = {value.start + start, end - start};
        int index = word_index(words, word);
        if (index < 0 && word.length > 0 && !span_is(word, "none")) {
            return false;
        }
        *bits |= index < 0 ? 0 : 1U << index;
    }
    return true;
}

// A negative number wraps around, and is itself again as an int64_t.
static bool read_number(const OuroOption *row, Span value, uint64_t *number) {
    bool negative = row->least < 0 && value.length > 0 && value.start[0] == '-';
    Span digits = {value.start + negative, value.length - negative};
    bool fine = span_number(digits, row->least < 0 ? INT32_MAX : UINT64_MAX, number);
    if (fine && negative) {
        *number = -*number;
    }
    return fine;
}

bool value_read(const OuroOption *row, Span value, uint64_t *number) {
    if (row->kind == OURO_OPTION_NUMBER) {
        return read_number(row, value, number);
    }
    if (row->kind == OURO_OPTION_SET) {
        return read_set(row->words, value, number);
    }
    int index = word_index(row->words, value);
    if (index < 0 && row->kind == OURO_OPTION_SWITCH) {
        // A switch has other spellings, off and on by turns, and is on when it is merely named.
        index = value.length == 0 ? 1 : word_index("0 1 false true no yes", value) % 2;
    }
    *number = (uint64_t)index;
    return index >= 0;
}

static void add_set(Text *value, const char *words, uint64_t bits) {
    text_add(value, bits ? "" : "none");
    for (int index = 0; bits; index++, bits >>= 1) {
        if (bits & 1U) {
            text_add_span(value, word_at(words, index));
            text_add(value, bits > 1 ? "," : "");
        }
    }
}

void value_add(Text *value, const OuroOption *row, int number) {
    if (row->kind == OURO_OPTION_NUMBER) {
        text_add(value, number < 0 ? "-" : "");
        text_add_number(value, (uint64_t)__builtin_abs(number));
    } else if (row->kind == OURO_OPTION_SET) {
        add_set(value, row->words, (uint64_t)number);
    } else {
        text_add_span(value, word_at(row->words, number));
    }
}
