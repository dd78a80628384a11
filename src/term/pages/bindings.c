// The page that lists the keys and gives any control another.
#include "term/pages/pages.h"
#include "term/ui/menu.h"

enum {
    ROW_RESET = CONTROL_COUNT,
    ROW_COUNT
};

static bool listening; // the next key is the selected control's new one

static Row make_row(Ui *ui, int index) {
    if (index == ROW_RESET) {
        return (Row){.label = say_in("terminal.menu", "reset_keys")};
    }
    bool asked = listening && index == ui_top(ui)->selected;
    return (Row){.label = control_label(index),
                 .value = asked ? say_in("terminal", "press_a_key")
                                : keys_label(&ui->preferences.keys, index)};
}

static void draw(Ui *ui, Area screen) {
    Hints hints = {0};
    hints_add(&hints, say("terminal.key.enter"), say("terminal.hint.change"));
    Area area = menu_draw_sheet(ui, screen, say("terminal.menu.bindings"), &hints);
    menu_draw_rows(ui, area_take_left(&area, MENU_NARROW), ROW_COUNT, make_row);
}

static void remember(Ui *ui) {
    preferences_remember_keys(&ui->preferences, &ui->profile);
    ui_save(ui);
}

static void press(Ui *ui, Input input) {
    Keys *keys = &ui->preferences.keys;
    if (listening) {
        listening = false;
        if (keys_bind(keys, ui_top(ui)->selected, input)) {
            remember(ui);
        } else if (input != INPUT_ESCAPE) {
            ui_tell(ui, STYLE_DANGER, say_in("terminal", "key_is_fixed"));
        }
    } else if (menu_press(ui, input, ROW_COUNT) == MENU_CHOOSE) {
        listening = ui_top(ui)->selected != ROW_RESET;
        if (!listening) {
            keys_reset(keys);
            remember(ui);
        }
    }
}

const Page bindings_page = {draw, press};
