// Cleans and folds names with utf8proc.
#include "server/common/name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>
#include <utf8proc.h>

enum {
    BYTE_ORDER_MARK = 0xfeff,
    ARABIC_ZERO = 0x660,
    PERSIAN_ZERO = 0x6f0,
    NOT_UTF8 = -1,
    NUMBER_CHARACTERS = sizeof " 12345" - 1,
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
    return true;
}

// Takes a text that utf8proc allocated, which is NULL if its source was not UTF-8.
static bool take_words(char *words, size_t size, uint8_t *text) {
    bool taken = text && copy_words(words, (int)(size / sizeof(int32_t)), (const char *)text);
    free(text);
    return taken;
}

// Where keyboards differ in what they give for the same key, or the same letter, picks one.
static int32_t plain_character(int32_t character, void *unused) {
    (void)unused;
    static const struct {
        const char32_t *variants;
        char32_t plain;
    } alike[] = {
        {U"‘’‛ʼʻʹ′`´׳", U'\''}, // phones curl the apostrophe
        {U"“”„«»″״", U'"'},
        {U"‐‑‒–—−־", U'-'},
        {U"ıİ", U'i'}, // Turkish pairs I with ı, and İ with i
        {U"Șș", U'ş'}, // Romanian has two layouts
        {U"Țț", U'ţ'},
        {U"\u06cc\u0649", U'\u064a'}, // Persian and Egyptian yeh
        {U"\u06a9", U'\u0643'},       // Persian kaf
        {U"\u0307\u0640",
         U'\u200b'}, // the dot that lowering İ leaves, and Arabic's stretch, vanish
    };
    for (size_t i = 0; character >= '`' && i < sizeof alike / sizeof *alike; i++) {
        for (const char32_t *variant = alike[i].variants; *variant; variant++) {
            if (*variant == (char32_t)character) {
                return (int32_t)alike[i].plain;
            }
        }
    }
    int32_t zero = character >= PERSIAN_ZERO ? PERSIAN_ZERO : ARABIC_ZERO;
    return character >= zero && character <= zero + 9 ? '0' + character - zero : character;
}

bool name_make_plain(char plain[NAME_KEY_SIZE], const char *shown) {
    uint8_t *folded = NULL;
    utf8proc_map_custom((const uint8_t *)shown, 0, &folded,
                        UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                            UTF8PROC_CASEFOLD | UTF8PROC_IGNORE,
                        plain_character, NULL);
    return take_words(plain, NAME_KEY_SIZE, folded) && plain[0];
}

bool label_read(char *label, size_t size, const char *typed) {
    return take_words(label, size, utf8proc_NFC((const uint8_t *)typed));
}

bool name_read(Name *name, const char *typed) {
    if (!label_read(name->shown, NAME_SIZE, typed) ||
        !take_words(name->key, NAME_KEY_SIZE,
                    utf8proc_NFKC_Casefold((const uint8_t *)name->shown)) ||
        !name->key[0]) {
        return false;
    }
    if (!name_make_plain(name->plain, name->shown)) { // all of it vanished
        memcpy(name->plain, name->key, NAME_KEY_SIZE);
    }
    return true;
}

bool name_from_label(Name *name, const char *label, unsigned number) {
    int room = NAME_MAX_CHARACTERS - (number ? NUMBER_CHARACTERS : 0);
    const char *end = label;
    for (int count = 0; *end && count < room; count++) {
        next_character(&end);
    }
    const char *space = *end ? memrchr(label, ' ', (size_t)(end - label) + 1) : NULL;
    char text[NAME_SIZE];
    // With a precision of 0, the number 0 prints as nothing.
    snprintf(text, sizeof text, "%.*s %.0u", (int)((space ? space : end) - label), label, number);
    return name_read(name, text);
}

bool name_starts_with_letter(const char *shown) {
    utf8proc_category_t category = utf8proc_category(next_character(&shown));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}
