// Reads a text line by line, however it was saved.
#include "text/lines.h"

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

OuroLine ouro_line_from(OuroLine line, size_t skipped) {
    return (OuroLine){line.text + skipped,
                      line.length - skipped,
                      {line.place.line, line.place.column + (int)skipped}};
}

OuroLine ouro_line_trim(OuroLine line) {
    while (line.length > 0 && is_blank(line.text[0])) {
        line = ouro_line_from(line, 1);
    }
    while (line.length > 0 && is_blank(line.text[line.length - 1])) {
        line.length--;
    }
    return line;
}

bool ouro_lines_next_whole(OuroLines *lines, OuroLine *line) {
    if (lines->next == lines->end) {
        return false;
    }
    const char *start = lines->next;
    while (lines->next < lines->end && *lines->next != '\n' && *lines->next != '\r') {
        lines->next++;
    }
    *line = (OuroLine){start, (size_t)(lines->next - start), {lines->number++, 1}};
    lines->next += starts_with(lines, "\r\n") ? 2 : lines->next < lines->end;
    return true;
}

bool ouro_lines_next(OuroLines *lines, OuroLine *line) {
    while (ouro_lines_next_whole(lines, line)) {
        *line = ouro_line_trim(*line);
        if (line->length > 0) {
            return true;
        }
    }
    return false;
}
