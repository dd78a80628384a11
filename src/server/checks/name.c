// Cleans and folds names with utf8proc.
#include "server/checks/name.h"

#include <stdlib.h>
#include <utf8proc.h>

enum {
    BYTE_ORDER_MARK = 0xfeff,
    NOT_UTF8 = -1,
};

// Reads one character and moves past it. The text's end reads as 0.
static int32_t next_character(const char **text) {
    int32_t character = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    if (length < 0) {
        return NOT_UTF8;
    }
    *text += length;
    return character;
}

static bool is_space(int32_t character) {
    return character == '\t' || character == '\r' || character == '\n' ||
           character == BYTE_ORDER_MARK || utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

// These would drive the teacher's terminal, or reorder the text around the name.
static bool is_control(int32_t character) {
    const utf8proc_property_t *property = utf8proc_get_property(character);
    switch (property->bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_PDI:
        return true;
    default:
        return property->category == UTF8PROC_CATEGORY_CC ||
               property->category == UTF8PROC_CATEGORY_ZL ||
               property->category == UTF8PROC_CATEGORY_ZP;
    }
}

// Copies the words of `text` with one space between them, into `capacity` characters.
static bool copy_words(char *words, int capacity, const char *text) {
    int count = 0;
    bool space_due = false;
    for (int32_t character = next_character(&text); character; character = next_character(&text)) {
        if (is_space(character)) {
            space_due = count > 0;
            continue;
        }
        count += space_due ? 2 : 1;
        if (character == NOT_UTF8 || is_control(character) || count > capacity) {
            return false;
        }
        if (space_due) {
            *words++ = ' ';
            space_due = false;
        }
        words += utf8proc_encode_char(character, (uint8_t *)words);
    }
    *words = '\0';
    return count > 0;
}

// Takes a text that utf8proc allocated, which is NULL if its source was not UTF-8.
static bool take_words(char *words, size_t size, uint8_t *text) {
    bool taken = text && copy_words(words, (int)(size / sizeof(int32_t)), (const char *)text);
    free(text);
    return taken;
}

bool name_read(Name *name, const char *typed) {
    return take_words(name->shown, NAME_SIZE, utf8proc_NFC((const uint8_t *)typed)) &&
           take_words(name->key, NAME_KEY_SIZE,
                      utf8proc_NFKC_Casefold((const uint8_t *)name->shown));
}

bool name_starts_with_letter(const char *shown) {
    utf8proc_category_t category = utf8proc_category(next_character(&shown));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}
