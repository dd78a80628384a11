// The languages, with their rules for plurals and numbers. The C library is no help here: it knows
// only the locales that happen to be installed.
#include "term/words/language.h"

#include "term/words/charset.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    GROUP_DIGITS = 3,
    MILLION = 1000 * 1000,
    DIGITS_SIZE = 32,
};

static const char *plural_english(uint64_t whole, uint64_t fraction, int decimals) {
    (void)fraction;
    return whole == 1 && decimals == 0 ? "one" : "other";
}

static const char *plural_arabic(uint64_t whole, uint64_t fraction, int decimals) {
    (void)decimals;
    static const char *const SMALL[] = {"zero", "one", "two"};
    if (fraction != 0) {
        return "other";
    }
    if (whole <= 2) {
        return SMALL[whole];
    }
    if (whole % 100 <= 2) {
        return "other";
    }
    return whole % 100 <= 10 ? "few" : "many";
}

static const char *millions_or_other(uint64_t whole, int decimals) {
    return whole != 0 && whole % MILLION == 0 && decimals == 0 ? "many" : "other";
}

static const char *plural_spanish(uint64_t whole, uint64_t fraction, int decimals) {
    return whole == 1 && fraction == 0 ? "one" : millions_or_other(whole, decimals);
}

static const char *plural_french(uint64_t whole, uint64_t fraction, int decimals) {
    (void)fraction;
    return whole <= 1 ? "one" : millions_or_other(whole, decimals);
}

static const char *plural_russian(uint64_t whole, uint64_t fraction, int decimals) {
    (void)fraction;
    if (decimals != 0) {
        return "other";
    }
    bool is_teen = whole / 10 % 10 == 1;
    if (is_teen || whole % 10 == 0 || whole % 10 > 4) {
        return "many";
    }
    return whole % 10 == 1 ? "one" : "few";
}

static const Language LANGUAGES[] = {
    {"en", "English", L'e', false, ".", ",", 1000, plural_english},
    {"ar", "العربية", L'ع', true, ".", ",", 1000, plural_arabic},
    {"es", "Español", L'e', false, ",", ".", 10000, plural_spanish},
    {"fr", "Français", L'e', false, ",", "\u202f", 1000, plural_french},
    {"ru", "Русский", L'я', false, ",", "\u00a0", 1000, plural_russian},
};

const Language *language_english(void) {
    return &LANGUAGES[0];
}

const Language *language_named(Span name) {
    for (const char *separator = "_-.@"; *separator != '\0'; separator++) {
        name = span_split(&name, *separator);
    }
    for (size_t i = 0; i < sizeof LANGUAGES / sizeof *LANGUAGES; i++) {
        if (span_is(name, LANGUAGES[i].code)) {
            return &LANGUAGES[i];
        }
    }
    return NULL;
}

const Language *language_of_environment(void) {
    const char *locale = charset_locale("LC_MESSAGES");
    const char *preferred = getenv("LANGUAGE"); // as in gettext, the plain C locale overrules it
    if (preferred && strcmp(locale, "C") != 0 && strcmp(locale, "POSIX") != 0) {
        for (Span rest = span_of(preferred); rest.length > 0;) {
            const Language *wanted = language_named(span_split(&rest, ':'));
            if (wanted) {
                return wanted;
            }
        }
    }
    const Language *language = language_named(span_of(locale));
    return language ? language : language_english();
}

static uint64_t scale_of(Amount amount) {
    uint64_t scale = 1;
    for (int i = 0; i < amount.decimals; i++) {
        scale *= 10;
    }
    return scale;
}

const char *language_plural(const Language *language, Amount amount) {
    uint64_t size = (uint64_t)imaxabs(amount.number);
    return language->plural(size / scale_of(amount), size % scale_of(amount), amount.decimals);
}

void language_add_amount(const Language *language, Amount amount, Text *text) {
    uint64_t size = (uint64_t)imaxabs(amount.number);
    bool grouped = size / scale_of(amount) >= language->grouped_from;
    char digits[DIGITS_SIZE];
    int count = snprintf(digits, sizeof digits, "%0*" PRIu64, amount.decimals + 1, size);
    text_add(text, amount.number < 0 ? "-" : "");
    for (int i = 0; i < count; i++) {
        int whole_digits_left = count - amount.decimals - i;
        if (whole_digits_left == 0) {
            text_add(text, language->decimal_mark);
        } else if (grouped && i > 0 && whole_digits_left > 0 &&
                   whole_digits_left % GROUP_DIGITS == 0) {
            text_add(text, language->group_mark);
        }
        text_add_char(text, digits[i]);
    }
}
