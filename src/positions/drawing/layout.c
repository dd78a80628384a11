// Finds the board in a text as people draw it. docs/reference/level-format.md has the rules.
#include "positions/drawing/layout.h"

#include "base/numbers.h"
#include "ouro/rules.h"
#include "positions/drawing/cells.h"
#include "positions/drawing/characters.h"

static char find_separator(OuroPaste start) {
    if (start.table_rule) {
        return '|';
    }
    for (const char *separator = ",;\t"; *separator; separator++) {
        const char wanted[] = {*separator, '\0'};
        int rows = 0;
        bool within = false; // tabs around a row are only its margins
        OuroPaste paste = start;
        for (OuroLine line; ouro_paste_next(&paste, &line);) {
            if (ouro_line_count(line, wanted) > 1 && !ouro_line_is_prose(line)) {
                rows++;
                within |= ouro_line_count(ouro_line_trim(line), wanted) > 0;
            }
        }
        if (rows > 1 && within) {
            return *separator;
        }
    }
    return 0;
}

static OuroExtent extent_of(OuroLine row, char separator) {
    OuroExtent extent = {0};
    for (OuroCells cells = ouro_cells_of(row, separator); ouro_cells_next(&cells); extent.typed++) {
        if (cells.character != ' ') {
            if (extent.drawn++ == 0) {
                extent.first = extent.typed;
            }
            extent.end = extent.typed + 1;
        }
    }
    return extent;
}

// Such as the line under a title.
static bool is_ruled(OuroLine line) {
    line = ouro_line_trim(line);
    return line.length > 0 && ouro_line_count(line, "-=~_") == (int)line.length;
}

// Leaves out the words above and below the board. A ruled line goes with them unless it is as wide
// as the board, or there are bars for it to join.
static void find_rows(OuroTextLayout *layout) {
    int width = 0;
    OuroPaste paste = layout->paste;
    for (OuroLine line; ouro_paste_next(&paste, &line);) {
        if (!ouro_line_is_prose(line) && !is_ruled(line)) {
            OuroExtent extent = extent_of(line, layout->separator);
            width = larger(width, extent.end - extent.first);
            layout->has_bars |= layout->separator != '|' && ouro_line_count(line, "|") > 0;
            layout->has_hashes |= ouro_line_count(line, "#") > 0;
        }
    }
    paste = layout->paste;
    for (OuroLine line; ouro_paste_next(&paste, &line);) {
        int drawn = extent_of(line, layout->separator).drawn;
        bool aside =
            ouro_line_is_prose(line) || (is_ruled(line) && drawn != width && !layout->has_bars);
        if (aside && !layout->top) {
            layout->paste = paste;
        } else if (aside && layout->end_line > line.place.line) {
            layout->end_line = line.place.line;
        } else if (!aside && drawn > 0) {
            if (!layout->top) {
                layout->top = line.place.line;
            }
            layout->bottom = line.place.line;
            layout->end_line = INT32_MAX;
        }
    }
}

static bool next_line(OuroTextLayout *layout, OuroLine *line, OuroExtent *extent) {
    if (!ouro_paste_next(&layout->paste, line) || line->place.line >= layout->end_line) {
        return false;
    }
    *extent = extent_of(*line, layout->separator);
    return true;
}

// What the rows have in common. Blank lines count only toward `typed`.
typedef struct {
    int rows;
    int left; // of the box around all that is drawn
    int right;
    int typed;
    int widest;
    bool has_dots;     // some free cell is drawn
    bool has_holes;    // some row has a blank within it
    bool uneven;       // the rows differ in length
    bool rows_touch;   // two have no blank line between them
    bool cells_touch;  // or two cells no space
    bool spaced_holes; // some row has a blank within it even if every second cell is no cell
    bool spaced_row;   // and some long one has none
} RowSummary;

static void look_at_cells(OuroLine row, char separator, RowSummary *shape, int *parity) {
    int x = 0;
    for (OuroCells cells = ouro_cells_of(row, separator); ouro_cells_next(&cells); x++) {
        if (cells.character != ' ') {
            if (*parity < 0) {
                *parity = x % 2;
            }
            shape->cells_touch |= x % 2 != *parity;
            shape->has_dots |= ouro_usual_meaning(cells.character) == '.';
        }
    }
}

static RowSummary shape_of(OuroTextLayout layout) {
    RowSummary shape = {.left = INT32_MAX};
    int parity = -1;
    bool after_row = false;
    OuroExtent extent;
    for (OuroLine line; next_line(&layout, &line, &extent); after_row = extent.drawn > 0) {
        int length = extent.end - extent.first;
        shape.typed = larger(shape.typed, extent.typed);
        if (extent.drawn == 0) {
            continue;
        }
        shape.uneven |= shape.rows++ > 0 && length != shape.widest;
        shape.widest = larger(shape.widest, length);
        shape.left = smaller(shape.left, extent.first);
        shape.right = larger(shape.right, extent.end);
        shape.has_holes |= extent.drawn < length;
        shape.spaced_holes |= 2 * extent.drawn - 1 < length;
        shape.spaced_row |= 2 * extent.drawn - 1 == length && extent.drawn >= OURO_MIN_SIDE;
        shape.rows_touch |= after_row;
        look_at_cells(line, layout.separator, &shape, &parity);
    }
    return shape;
}

static bool is_mostly(int part, int whole) {
    return 4 * part >= 3 * whole;
}

// Whether a wall runs round the drawing, doors aside, so that the blanks outside it are no cells.
// Blanks that were typed out on every side of it are meant.
static bool is_framed(OuroTextLayout layout, const RowSummary *shape) {
    int closed_rows = 0;
    bool closed_ends = true;
    bool margin_above = false;
    bool margin_below = false;
    OuroExtent extent;
    for (OuroLine line; next_line(&layout, &line, &extent);) {
        closed_rows += extent.first == shape->left && extent.end == shape->right;
        if (line.place.line == layout.top || line.place.line == layout.bottom) {
            closed_ends &= is_mostly(extent.drawn, shape->right - shape->left);
        }
        margin_above |= line.place.line < layout.top && extent.typed > shape->right;
        margin_below |= line.place.line > layout.bottom && extent.typed > shape->right;
    }
    return closed_ends && is_mostly(closed_rows, shape->rows) &&
           !(margin_above && margin_below && shape->left > 0);
}

OuroTextLayout ouro_text_layout_exact(OuroPaste paste) {
    paste = (OuroPaste){.lines = paste.lines};
    return (OuroTextLayout){.paste = paste, .end_line = INT32_MAX, .pitch = 1, .filled = true};
}

OuroTextLayout ouro_text_layout(OuroPaste paste) {
    OuroTextLayout layout = {
        .paste = paste, .end_line = INT32_MAX, .separator = find_separator(paste), .pitch = 1};
    find_rows(&layout);
    if (!layout.top) {
        return ouro_text_layout_exact(paste); // so that the error has a place
    }
    RowSummary shape = shape_of(layout);
    layout.left = shape.left;
    layout.right = shape.right;
    if (!layout.separator && !shape.cells_touch && shape.spaced_row) {
        layout.pitch = 2;
        layout.filled = shape.has_dots && !shape.spaced_holes;
        return layout;
    }
    bool block = !shape.uneven && shape.widest >= OURO_MIN_SIDE && shape.rows >= OURO_MIN_SIDE;
    layout.filled = !shape.has_holes && (shape.has_dots || block);
    if (layout.filled || shape.has_dots) {
        return layout;
    }
    layout.blank_lines = OURO_BLANKS_TYPED;
    if (is_framed(layout, &shape)) {
        layout.end_line = layout.bottom + 1;
        for (OuroLine line; layout.paste.lines.number < layout.top;) {
            ouro_paste_next(&layout.paste, &line);
        }
    } else {
        layout.blank_lines = shape.rows_touch ? OURO_BLANKS_ALL : OURO_BLANKS_TYPED;
        layout.left = 0;
        layout.right = shape.typed;
    }
    return layout;
}

bool ouro_text_next_row(OuroTextLayout *layout, OuroLine *row, OuroExtent *extent) {
    while (next_line(layout, row, extent)) {
        bool between = row->place.line > layout->top && row->place.line < layout->bottom;
        if (extent->drawn > 0 || (layout->blank_lines == OURO_BLANKS_ALL && between) ||
            (layout->blank_lines != OURO_BLANKS_SKIPPED && extent->typed >= layout->right)) {
            if (!layout->filled) {
                extent->first = layout->left;
                extent->end = layout->right;
            }
            return true;
        }
    }
    return false;
}
