// A short cut past ncurses for the few characters that a snake's step changes.
#include "term/screen/patch.h"

#include "base/text.h"

#include <curses.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum {
    MOST_CHANGES = 24,
    CODE_SIZE = 64, // holds a move and a change of pen
    SHORTEST_CODE = 4,
    DEFAULT = -1, // the terminal's own colour
    UNKNOWN = -1, // as the cursor's line
    PLAIN_COLOURS = 8,
    FULL_PALETTE = 256,
};

// The numbers of ECMA-48's "select graphic rendition".
enum {
    SGR_INK = 30,
    SGR_PAPER = 40,
    SGR_NUMBERED = 8, // these two are added to the ink's or the paper's
    SGR_BRIGHT = 60,
};

typedef struct {
    int ink;
    int paper;
    attr_t effects;
} Pen;

typedef struct {
    int x;
    int y;
    Pen pen;
    wchar_t character;
} Spot;

static const Spot SETTLED = {.y = UNKNOWN, .pen = {DEFAULT, DEFAULT, A_NORMAL}};
static Spot cursor = {.y = UNKNOWN, .pen = {DEFAULT, DEFAULT, A_NORMAL}};

static void add_parameter(Text *code, int number) {
    text_add(code, ";");
    text_add_number(code, (uint64_t)number);
}

static void add_colour(Text *code, int first, int colour) {
    if (colour < 2 * PLAIN_COLOURS) {
        add_parameter(code, first + colour / PLAIN_COLOURS * SGR_BRIGHT + colour % PLAIN_COLOURS);
    } else {
        add_parameter(code, first + SGR_NUMBERED);
        add_parameter(code, 5);
        add_parameter(code, colour);
    }
}

// What is to be taken away goes with a reset, which is an empty first parameter.
static void add_pen(Text *code, Pen from, Pen to) {
    char buffer[CODE_SIZE];
    Text list = text_in(buffer, sizeof buffer);
    bool resets = from.effects & ~to.effects || (to.ink == DEFAULT && from.ink != DEFAULT) ||
                  (to.paper == DEFAULT && from.paper != DEFAULT);
    if (resets) {
        from = SETTLED.pen;
    }
    attr_t added = to.effects & ~from.effects;
    text_add(&list, added & A_BOLD ? ";1" : "");
    text_add(&list, added & A_DIM ? ";2" : "");
    text_add(&list, added & A_REVERSE ? ";7" : "");
    if (to.ink != from.ink) {
        add_colour(&list, SGR_INK, to.ink);
    }
    if (to.paper != from.paper) {
        add_colour(&list, SGR_PAPER, to.paper);
    }
    if (resets || list.length > 0) {
        text_add(code, "\033[");
        text_add(code, list.bytes + !resets);
        text_add(code, "m");
    }
}

// `short_step` goes one place, and `letter` ends the code that goes any number.
static void add_steps(Text *code, int count, const char *short_step, const char *letter) {
    if (short_step && count * (int)strlen(short_step) <= SHORTEST_CODE) {
        for (; count > 0; count--) {
            text_add(code, short_step);
        }
    } else if (count > 0) {
        text_add(code, "\033[");
        text_add_number(code, (uint64_t)count);
        text_add(code, letter);
    }
}

static void add_move(Text *code, int x, int y) {
    char buffer[CODE_SIZE];
    Text steps = text_in(buffer, sizeof buffer);
    add_steps(&steps, cursor.y - y, "\033M", "A");
    add_steps(&steps, y - cursor.y, "\033D", "B");
    add_steps(&steps, x - cursor.x, NULL, "C");
    add_steps(&steps, cursor.x - x, "\b", "D");

    char jump[CODE_SIZE];
    int jump_length = snprintf(jump, sizeof jump, "\033[%d;%dH", y + 1, x + 1);
    text_add(code, cursor.y != UNKNOWN && (int)steps.length < jump_length ? steps.bytes : jump);
}

// A space shows no ink, so it can do with the present one.
static Pen pen_for(const Spot *spot) {
    Pen pen = spot->pen;
    if (spot->character == L' ' && !((pen.effects | cursor.pen.effects) & A_REVERSE) &&
        pen.paper == cursor.pen.paper) {
        return cursor.pen;
    }
    return pen;
}

static Text code_to_reach(const Spot *spot, char buffer[CODE_SIZE]) {
    Text code = text_in(buffer, CODE_SIZE);
    add_move(&code, spot->x, spot->y);
    add_pen(&code, cursor.pen, pen_for(spot));
    return code;
}

// False for a character that takes other than one column, and in the last, where cursors differ.
static bool read_spot(const cchar_t *cell, Spot *spot) {
    wchar_t text[CCHARW_MAX + 1];
    short pair = 0;
    getcchar(cell, text, &spot->pen.effects, &pair, NULL);
    spot->pen.effects &= A_BOLD | A_DIM | A_REVERSE;
    if (pair > 0) {
        extended_pair_content(pair, &spot->pen.ink, &spot->pen.paper);
    }
    spot->character = text[0];
    return text[1] == L'\0' && wcwidth(text[0]) == 1 && spot->x < COLS - 1 &&
           (pair == 0 || COLORS == FULL_PALETTE);
}

// Returns their number, or -1 if they are no case for a patch.
static int find_changes(Spot changes[MOST_CHANGES]) {
    int count = 0;
    for (int y = 0; y < LINES; y++) {
        for (int x = 0; x < COLS; x++) {
            cchar_t next;
            cchar_t last;
            mvwin_wch(stdscr, y, x, &next);
            mvwin_wch(curscr, y, x, &last);
            if (memcmp(&next, &last, sizeof next) == 0) {
                continue;
            }
            Spot spot = {x, y, SETTLED.pen, 0};
            if (count == MOST_CHANGES || !read_spot(&last, &(Spot){0}) ||
                !read_spot(&next, &spot)) {
                return -1;
            }
            changes[count++] = spot;
        }
    }
    return count;
}

// A run of changes in a row is begun at its left end.
static bool has_change_to_its_left(const Spot *spot, const Spot *changes) {
    return spot > changes && spot[-1].y == spot->y && spot[-1].x == spot->x - 1;
}

static int nearest_change(const Spot *changes, int count) {
    int nearest = 0;
    size_t least = CODE_SIZE;
    for (int i = 0; i < count; i++) {
        char buffer[CODE_SIZE];
        size_t length = code_to_reach(&changes[i], buffer).length;
        if (length < least && !has_change_to_its_left(&changes[i], changes)) {
            least = length;
            nearest = i;
        }
    }
    return nearest;
}

static bool is_usual_terminal(void) {
    const char *jump = tigetstr("cup");
    const char *up = tigetstr("ri");
    return up && strcmp(up, "\033M") == 0 && strcmp(jump, "\033[%i%p1%d;%p2%dH") == 0;
}

bool patch_send(void) {
    Spot changes[MOST_CHANGES];
    int count =
        isendwin() || is_cleared(curscr) || !is_usual_terminal() ? -1 : find_changes(changes);
    if (count < 0) {
        return false;
    }
    for (; count > 0; count--) {
        char buffer[CODE_SIZE];
        Spot *spot = &changes[nearest_change(changes, count)];
        printf("%s%lc", code_to_reach(spot, buffer).bytes, (wint_t)spot->character);
        cursor = (Spot){spot->x + 1, spot->y, pen_for(spot), 0};
        memmove(spot, spot + 1, (size_t)(changes + count - spot - 1) * sizeof *spot);
    }
    fflush(stdout);
    move(0, 0);
    wnoutrefresh(stdscr);
    overwrite(stdscr, curscr);
    return true;
}

void patch_settle(void) {
    if (cursor.y != UNKNOWN) {
        cursor = SETTLED;
        fputs("\033[m\033[H", stdout);
        fflush(stdout);
    }
}
