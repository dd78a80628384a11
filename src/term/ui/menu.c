// Draws a sheet and its rows, and moves the selection.
#include "term/ui/menu.h"

#include "term/ui/labels.h"

#include <sys/param.h>

enum {
    SHEET_WIDTH = 76,
    SHEET_HEIGHT = 24,
    ROOMY_HEIGHT = 16, // below this a sheet does without blank lines
    PAGE_ROWS = 10,
};

Area menu_sheet(Area screen) {
    Area sheet = area_centred(screen, SHEET_WIDTH, SHEET_HEIGHT);
    area_take_top(&sheet, sheet.height >= ROOMY_HEIGHT);
    return sheet;
}

static void draw_above(Area *sheet, Style style, const char *text) {
    Area nowhere = {.width = sheet->width};
    Area lines = area_take_bottom(sheet, paint_paragraph_from(&nowhere, 0, style, text));
    paint_paragraph(&lines, style, text);
}

void menu_draw_footer(Ui *ui, Area *sheet, const Hints *hints) {
    hints_draw_line(hints, area_take_bottom(sheet, 1));
    if (ui->notice.text[0] != '\0') {
        draw_above(sheet, ui->notice_style, ui->notice.text);
    } else if (store_failed(ui->stored)) {
        draw_above(sheet, STYLE_DANGER, label_store_problem(ui->stored, true).text);
    } else {
        area_take_bottom(sheet, 1);
    }
}

Area menu_draw_sheet(Ui *ui, Area screen, const char *title, Hints *hints) {
    Area sheet = menu_sheet(screen);
    Area heading = area_take_top(&sheet, 1);
    area_take_left(&heading, paint_text(heading, STYLE_ACCENT, title) + 1);
    paint_repeated(heading, STYLE_MUTED, paint_symbol("─", "-"));
    area_take_top(&sheet, sheet.height >= ROOMY_HEIGHT);
    hints_add(hints, say("terminal.key.escape"), say("terminal.hint.back"));
    menu_draw_footer(ui, &sheet, hints);
    return sheet;
}

static void draw_row(Area line, const Row *row, bool selected) {
    Style style = selected ? STYLE_SELECTED : STYLE_PLAIN;
    paint_repeated(line, style, " ");
    paint_text(area_take_left(&line, 2), style, selected ? paint_symbol("►", ">") : "");

    bool arrows = row->adjustable && selected;
    Phrase value = phrase_of(row->adjustable ? "%s %s %s " : "%s%s%s ",
                             arrows ? paint_symbol("‹", "<") : "", row->value.text,
                             arrows            ? paint_symbol("›", ">")
                             : row->adjustable ? " "
                                               : "");
    // A long value, such as a mix of twists, is cut rather than let it hide its label.
    int room = MAX(line.width / 2, line.width - paint_width(row->label.text) - 1);
    int width = MIN(paint_width(value.text), row->adjustable ? line.width : room);
    paint_text((Area){line.x + line.width - width, line.y, width, line.height}, style, value.text);
    line.width -= width + (row->value.text[0] != '\0');
    paint_text(line, style, row->label.text);
}

void menu_draw_rows(Ui *ui, Area area, int count, RowMaker make_row) {
    OpenPage *page = ui_top(ui);
    Area more = area_take_bottom(&area, count > area.height && area.height > 1);
    page->selected = MAX(0, MIN(page->selected, count - 1));
    page->scrolled = MIN(page->scrolled, MIN(page->selected, MAX(0, count - area.height)));
    page->scrolled = MAX(page->scrolled, page->selected - area.height + 1);
    for (int index = page->scrolled; index < count && area.height > 0; index++) {
        Row row = make_row(ui, index);
        area_take_top(&area, row.apart && area.height > count - index);
        draw_row(area_take_top(&area, 1), &row, index == page->selected);
    }
    paint_right(more, STYLE_MUTED, phrase_of("%d/%d ", page->selected + 1, count).text);
}

static int moved_selection(int selected, int count, Input input, OuroDirection way) {
    switch (input) {
    case INPUT_HOME:
        return 0;
    case INPUT_END:
        return count - 1;
    case INPUT_PAGE_UP:
        return MAX(0, selected - PAGE_ROWS);
    case INPUT_PAGE_DOWN:
        return MIN(count - 1, selected + PAGE_ROWS);
    default:
        return (selected + count + ouro_dy(way)) % count;
    }
}

MenuAction menu_press(Ui *ui, Input input, int count) {
    ui_tell(ui, STYLE_DANGER, keys_explain(&ui->preferences.keys, input));
    Control control = ui_control(ui, input);
    OuroDirection way = input == INPUT_TAB ? OURO_DOWN : control_way(control);
    if (control == CONTROL_QUIT) {
        ui->quitting = true;
    } else if (control == CONTROL_MENU || input == INPUT_BACKSPACE) {
        ui_pop(ui);
    } else if (count > 0) {
        OpenPage *page = ui_top(ui);
        page->selected = moved_selection(MIN(page->selected, count - 1), count, input, way);
        if (input == INPUT_ENTER || input == ' ') {
            return MENU_CHOOSE;
        }
        return way == OURO_LEFT ? MENU_PREVIOUS : way == OURO_RIGHT ? MENU_NEXT : MENU_NONE;
    }
    return MENU_NONE;
}

void menu_draw_twists(Area *area, unsigned twists) {
    for (unsigned twist = 0; twist < OURO_TWIST_COUNT; twist++) {
        if (twists >> twist & 1U) {
            paint_paragraph(area, STYLE_PLAIN, label_choice("twist", OURO_TWIST_NAMES, twist).text);
        }
    }
}

OptionRow menu_option(const Options *options, OptionId option) {
    OptionRow row = {.name = option_name(option)};
    Text value = text_in(row.value, sizeof row.value);
    Text choices = text_in(row.choices, sizeof row.choices);
    option_get(options, option, &value);
    option_choices(option, &choices);
    return row;
}

Row menu_option_row(const OptionRow *option) {
    return (Row){label_option(option->name), label_value(option->name, span_of(option->value)),
                 .adjustable = !option->many};
}

Span menu_neighbour_value(const OptionRow *option, MenuAction action) {
    int count = 1;
    while (word_at(option->choices, count).length > 0) {
        count++;
    }
    int present = word_index(option->choices, span_of(option->value));
    return word_at(option->choices, (present + count + (action == MENU_PREVIOUS ? -1 : 1)) % count);
}
