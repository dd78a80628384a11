// The page for the language, the look and the way of steering.
#include "play/options/options.h"
#include "term/pages/pages.h"
#include "term/ui/menu.h"

enum {
    ROW_CONTROLS = PREFERENCE_COUNT,
    ROW_BINDINGS,
    ROW_COUNT
};

static OptionRow option_at(const Ui *ui, int index) {
    if (index < PREFERENCE_COUNT) {
        return preferences_row(&ui->preferences, index);
    }
    Options options = app_options(ui->app);
    return menu_option(&options, OPTION_CONTROLS);
}

static Row make_row(Ui *ui, int index) {
    if (index == ROW_BINDINGS) {
        return (Row){.label = say_in("terminal.menu", "bindings")};
    }
    OptionRow option = option_at(ui, index);
    return menu_option_row(&option);
}

static void draw(Ui *ui, Area screen) {
    Hints hints = {0};
    hints_add(&hints, "←→", say("terminal.hint.change"));
    hints_add(&hints, say("terminal.key.enter"), say("terminal.hint.choose"));
    Area area = menu_draw_sheet(ui, screen, say("terminal.menu.settings"), &hints);
    area = area_take_left(&area, MENU_NARROW);
    menu_draw_rows(ui, area_take_top(&area, ROW_COUNT), ROW_COUNT, make_row);
    area_take_top(&area, 1);
    int index = ui_top(ui)->selected;
    const char *name = index == ROW_BINDINGS ? "bindings" : option_at(ui, index).name;
    area_take_left(&area, 2);
    paint_paragraph(&area, STYLE_MUTED, say_in("terminal.about", name).text);
}

static void change(Ui *ui, int index, MenuAction action) {
    OptionRow option = option_at(ui, index);
    Span value = menu_neighbour_value(&option, action);
    if (index == ROW_CONTROLS) {
        app_choose(ui->app, span_of(option.name), value);
        return;
    }
    preferences_set(&ui->preferences, index, value);
    preferences_remember(&ui->preferences, index, &ui->profile);
    ui_apply_preferences(ui);
    ui_save(ui);
}

static void press(Ui *ui, Input input) {
    MenuAction action = menu_press(ui, input, ROW_COUNT);
    int index = ui_top(ui)->selected;
    if (action != MENU_NONE && index != ROW_BINDINGS) {
        change(ui, index, action);
    } else if (action == MENU_CHOOSE) {
        ui_push(ui, &bindings_page);
    }
}

const Page settings_page = {draw, press};
