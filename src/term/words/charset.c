// The characters that the terminal can show, and stand-ins for those that it cannot.
#include "term/words/charset.h"

#include "base/text.h"

#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MAX_DECOMPOSITION = 8
};

// Punctuation that has a plain stand-in.
static const wchar_t FANCY[] = L"–—−‘’“”«»×·…¡¿←→↑↓œ";
static const wchar_t PLAIN[] = L"---''\"\"\"\"x-.!?<>^vo";

// Chinese, Japanese and Korean terminals often give two columns to blocks, lines, arrows and
// fancy punctuation. In UTF-8, wcwidth() says one whatever the terminal does.
static bool symbols_may_be_wide;

const char *charset_locale(const char *category) {
    const char *names[] = {"LC_ALL", category, "LANG"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *value = getenv(names[i]);
        if (value && *value != '\0') {
            return value;
        }
    }
    return "";
}

void charset_choose(void) {
    const char *locale = charset_locale("LC_CTYPE");
    bool names_utf8 = strcasestr(locale, "utf-8") || strcasestr(locale, "utf8");
    if (!setlocale(LC_CTYPE, "") && names_utf8 && !setlocale(LC_CTYPE, "C.UTF-8")) {
        setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    Span language = {locale, strcspn(locale, "_.@")};
    symbols_may_be_wide = word_index("ja ko zh", language) >= 0 || wcwidth(L'▇') > 1;
}

bool charset_has(wchar_t character) {
    char bytes[MB_LEN_MAX];
    mbstate_t state = {0};
    if (symbols_may_be_wide && wcschr(FANCY, character)) {
        return false;
    }
    return wcwidth(character) >= 0 && wcrtomb(bytes, character, &state) != (size_t)-1;
}

// The fonts of the Linux console and of real video terminals lack most of them.
bool charset_has_graphics(void) {
    const char *type = getenv("TERM");
    bool is_console =
        type &&
        (strncmp(type, "linux", strlen("linux")) == 0 || strncmp(type, "vt", strlen("vt")) == 0) &&
        strncmp(type, "vte", strlen("vte")) != 0;
    return charset_has(L'▇') && !is_console && !symbols_may_be_wide;
}

// Plain punctuation, or a letter without its accent.
static wchar_t stand_in(wchar_t character) {
    const wchar_t *fancy = wcschr(FANCY, character);
    if (fancy) {
        return PLAIN[fancy - FANCY];
    }
    utf8proc_int32_t parts[MAX_DECOMPOSITION] = {0};
    utf8proc_decompose_char(character, parts, MAX_DECOMPOSITION,
                            UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    return parts[0] != 0 && charset_has(parts[0]) ? parts[0] : L'?';
}

int charset_widen(const char *text, wchar_t *wide, int capacity) {
    int count = 0;
    while (*text != '\0' && count < capacity) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        text += size > 0 ? size : 1;
        if (size <= 0) {
            wide[count++] = L'?';
        } else if (utf8proc_category(character) != UTF8PROC_CATEGORY_CF) { // marks of direction
            wide[count++] = charset_has(character) ? character : stand_in(character);
        }
    }
    return count;
}
