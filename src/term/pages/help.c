// The page that tells how to play: the catalogue's help, and the terminal's own keys.
#include "term/pages/pages.h"
#include "term/ui/menu.h"

#include <string.h>
#include <sys/param.h>

enum {
    COLUMN_WIDTH = 12 // of a table
};

// A text of any length, of which the lines from `skipped` on are drawn while there is room.
typedef struct {
    Area area;
    int skipped;
    int lines;
} Scroll;

static void add_paragraph(Scroll *scroll, Style style, const char *text) {
    scroll->lines +=
        paint_paragraph_from(&scroll->area, scroll->skipped - scroll->lines, style, text);
}

static bool add_table_row(Scroll *scroll, const char *text) {
    const char *bar = strstr(text, " | ");
    if (bar) {
        Phrase left = phrase_of("%.*s", (int)(bar - text), text);
        int padding = MAX(1, COLUMN_WIDTH - paint_width(left.text));
        add_paragraph(scroll, STYLE_PLAIN,
                      phrase_of("  %s%*s%s", left.text, padding, "", bar + strlen(" | ")).text);
    }
    return bar != NULL;
}

static void add_section(Scroll *scroll, const char *prefix) {
    bool after_title = false;
    for (const char *key = catalogue_next_key(NULL); key; key = catalogue_next_key(key)) {
        if (strncmp(key, prefix, strlen(prefix)) != 0 || add_table_row(scroll, say(key))) {
            continue;
        }
        bool is_title = strcmp(strrchr(key, '.'), ".title") == 0;
        add_paragraph(scroll, STYLE_PLAIN, after_title || scroll->lines == 0 ? "" : " ");
        add_paragraph(scroll, is_title ? STYLE_ACCENT : STYLE_PLAIN, say(key));
        after_title = is_title;
    }
}

static void add_keys(Scroll *scroll, const Keys *keys) {
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Phrase line =
            phrase_of("  %s  %s", keys_label(keys, control).text, control_label(control).text);
        add_paragraph(scroll, STYLE_PLAIN, line.text);
    }
}

// Returns the number of lines.
static int draw_text(Ui *ui, Area area, int skipped) {
    Scroll scroll = {area, skipped, 0};
    add_section(&scroll, "help.");
    add_section(&scroll, "terminal.help.");
    add_paragraph(&scroll, STYLE_PLAIN, " ");
    add_keys(&scroll, &ui->preferences.keys);
    return scroll.lines;
}

static int last_scroll; // as far as the text can go, at the screen's present size
static int page_lines;

static void draw(Ui *ui, Area screen) {
    Hints hints = {0};
    hints_add(&hints, "↑↓", say("terminal.hint.scroll"));
    hints_add(&hints, say("terminal.key.space"), say("terminal.hint.next_page"));
    Area area = menu_draw_sheet(ui, screen, say("terminal.menu.help"), &hints);
    int *scrolled = &ui_top(ui)->scrolled;
    page_lines = MAX(1, area.height - 1);
    last_scroll = MAX(0, draw_text(ui, (Area){.width = area.width}, 0) - area.height);
    *scrolled = MIN(*scrolled, last_scroll);
    draw_text(ui, area, *scrolled);
}

static void press(Ui *ui, Input input) {
    int *scrolled = &ui_top(ui)->scrolled;
    int pages = (input == INPUT_PAGE_DOWN || input == ' ') - (input == INPUT_PAGE_UP);
    int ends = (input == INPUT_END) - (input == INPUT_HOME);
    int lines = ouro_dy(control_way(ui_control(ui, input)));
    *scrolled = MAX(0, *scrolled + lines + pages * page_lines + ends * last_scroll);
    menu_press(ui, input, 0);
}

const Page help_page = {draw, press};
