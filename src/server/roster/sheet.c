// Feeds libcsv a line at a time, so that each row knows where it began.
#include "server/roster/sheet.h"

#include <csv.h>
#include <string.h>
#include <utf8proc.h>

typedef struct {
    json_t *rows;
    json_t *row;   // the one being read
    size_t filled; // its size without the blank cells at its end
} Reader;

// Takes the next line with its ending, which may be LF, CR or both.
static Span next_line(Span *rest) {
    size_t length = 0;
    while (length < rest->length && rest->start[length] != '\n' && rest->start[length] != '\r') {
        length++;
    }
    bool is_pair = length + 1 < rest->length && memcmp(rest->start + length, "\r\n", 2) == 0;
    Span line = {rest->start, length + (length < rest->length) + is_pair};
    *rest = (Span){rest->start + line.length, rest->length - line.length};
    return line;
}

int sheet_bad_line(Span text) {
    for (int number = 1; text.length > 0; number++) {
        Span line = next_line(&text);
        if (memchr(line.start, '\0', line.length) ||
            utf8proc_decompose((const uint8_t *)line.start, (utf8proc_ssize_t)line.length, NULL, 0,
                               0) < 0) {
            return number;
        }
    }
    return 0;
}

static void on_cell(void *bytes, size_t length, void *context) {
    Reader *reader = context;
    json_array_append_new(reader->row, json_stringn(bytes, length));
    if (strspn(bytes, " \t\r\n") < length) {
        reader->filled = json_array_size(reader->row);
    }
}

static void on_row(int ending, void *context) {
    (void)ending;
    Reader *reader = context;
    while (json_array_size(reader->row) > reader->filled) {
        json_array_remove(reader->row, json_array_size(reader->row) - 1);
    }
    if (reader->filled > 0) {
        json_array_append(reader->rows, reader->row);
    }
    json_decref(reader->row);
    *reader = (Reader){.rows = reader->rows};
}

Sheet sheet_read(Span text, char delimiter) {
    text = span_without_mark(text);
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    Reader reader = {.rows = json_array()};
    int first_line = 0;
    for (int number = 1; text.length > 0; number++) {
        if (!reader.row) {
            first_line = number;
            reader.row = json_pack("[i]", number);
        }
        Span line = next_line(&text);
        csv_parse(&parser, line.start, line.length, on_cell, on_row, &reader);
    }
    // Strict only now: a quote inside a cell is harmless, but one left open has swallowed rows.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL);
    bool closed = csv_fini(&parser, on_cell, on_row, &reader) == 0;
    csv_free(&parser);
    json_decref(reader.row);
    return (Sheet){reader.rows, closed ? 0 : first_line};
}

static json_t *trimmed(Span text, const char *edges) {
    text = span_strip(text, edges);
    return json_stringn(text.start, text.length);
}

bool sheet_read_recipients(Sheet *sheet, Span text) {
    static const char edges[] = " \t\r\n;,\"'";
    *sheet = (Sheet){.rows = json_array()};
    int addresses = 0;
    for (Span rest = span_without_mark(text); rest.length > 0;) {
        for (Span line = next_line(&rest); line.length > 0;) {
            Span address = span_split(&line, '>');
            json_t *name = trimmed(span_split(&address, '<'), edges);
            addresses += memchr(address.start, '@', address.length) != NULL;
            if (json_string_length(name) > 0 || address.length > 0) {
                json_array_append_new(sheet->rows, json_pack("[iOo]", sheet_height(sheet) + 1, name,
                                                             trimmed(address, edges)));
            }
            json_decref(name);
        }
    }
    bool is_such_a_list = 2 * addresses > sheet_height(sheet);
    if (!is_such_a_list) {
        sheet_free(sheet);
    }
    return is_such_a_list;
}

// The length of the number or bullet that starts a cell, with the spaces after it, or 0.
static size_t marker_length(const char *cell) {
    size_t length = strspn(cell, "0123456789");
    if (length > 0) {
        length += strspn(cell + length, ".)");
    } else {
        length = strncmp(cell, "•", strlen("•")) == 0 ? strlen("•") : strspn(cell, "-*");
    }
    size_t spaces = strspn(cell + length, " ");
    return length > 0 && spaces > 0 && cell[length + spaces] ? length + spaces : 0;
}

void sheet_split_markers(Sheet *sheet) {
    int marked = 0;
    for (int row = 0; row < sheet_height(sheet); row++) {
        marked += marker_length(sheet_cell(sheet, row, 0)) > 0;
    }
    for (int row = 0; row < sheet_height(sheet) && 2 * marked > sheet_height(sheet); row++) {
        json_t *cells = json_array_get(sheet->rows, (size_t)row);
        const char *cell = sheet_cell(sheet, row, 0);
        size_t length = marker_length(cell);
        json_array_insert_new(cells, 2, json_string(cell + length));
        json_array_set_new(cells, 1, trimmed((Span){cell, length}, " "));
    }
}

void sheet_free(Sheet *sheet) {
    json_decref(sheet->rows);
    sheet->rows = NULL;
}

int sheet_height(const Sheet *sheet) {
    return (int)json_array_size(sheet->rows);
}

int sheet_columns(const Sheet *sheet) {
    int most = 0;
    for (int row = 0; row < sheet_height(sheet); row++) {
        if (sheet_width(sheet, row) > most) {
            most = sheet_width(sheet, row);
        }
    }
    return most;
}

int sheet_line(const Sheet *sheet, int row) {
    return (int)json_integer_value(json_array_get(json_array_get(sheet->rows, (size_t)row), 0));
}

int sheet_width(const Sheet *sheet, int row) {
    return (int)json_array_size(json_array_get(sheet->rows, (size_t)row)) - 1;
}

const char *sheet_cell(const Sheet *sheet, int row, int column) {
    const json_t *cells = json_array_get(sheet->rows, (size_t)row);
    const char *text = json_string_value(json_array_get(cells, (size_t)column + 1));
    return text ? text : "";
}
