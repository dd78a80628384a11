// Reads a text line by line, however it was saved.
#include "engine/lines.h"

#include <string.h>

static bool starts_with(const OuroLines *lines, const char *mark) {
    size_t length = strlen(mark);
    return (size_t)(lines->end - lines->next) >= length && memcmp(lines->next, mark, length) == 0;
}

OuroError ouro_lines_open(OuroLines *lines, const char *text, size_t length) {
    static const char utf8_mark[] = "\xEF\xBB\xBF";
    *lines = (OuroLines){.next = text, .end = text + length, .number = 1};
    if (starts_with(lines, utf8_mark)) {
        lines->next += strlen(utf8_mark);
    }
    bool utf16 = starts_with(lines, "\xFF\xFE") || starts_with(lines, "\xFE\xFF");
    return utf16 ? OURO_TEXT_IS_UTF16 : OURO_OK;
}

// Ctrl-Z is how some old editors end a file.
static bool is_blank(char character) {
    return character == ' ' || character == '\t' || character == '\x1A';
}

bool ouro_lines_next(OuroLines *lines, OuroLine *line) {
    while (lines->next < lines->end) {
        const char *start = lines->next;
        while (lines->next < lines->end && *lines->next != '\n' && *lines->next != '\r') {
            lines->next++;
        }
        const char *first = start;
        const char *end = lines->next;
        while (first < end && is_blank(*first)) {
            first++;
        }
        while (first < end && is_blank(end[-1])) {
            end--;
        }
        *line = (OuroLine){first, (size_t)(end - first), {lines->number, (int)(first - start) + 1}};

        lines->next += starts_with(lines, "\r\n") ? 2 : lines->next < lines->end;
        lines->number++;
        if (line->length > 0) {
            return true;
        }
    }
    return false;
}
