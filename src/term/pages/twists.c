// The page where twists are mixed.
#include "term/pages/pages.h"
#include "term/ui/labels.h"
#include "term/ui/menu.h"

enum {
    LIST_WIDTH = 26,
    GAP = 3,
};

enum {
    ROW_PLAY,
    ROW_SURPRISE,
    ROW_TWIST, // add an OuroTwistId
    ROW_COUNT = ROW_TWIST + OURO_TWIST_COUNT
};

static Phrase twist_label(const char *group, int row) {
    return label_choice(group, OURO_TWIST_NAMES, (unsigned)row - ROW_TWIST);
}

static Row make_row(Ui *ui, int index) {
    if (index < ROW_TWIST) {
        return (Row){.label = index == ROW_PLAY ? say_in("terminal.menu", "play")
                                                : say_in("action", "surprise")};
    }
    OuroRules rules = app_options(ui->app).rules[OURO_MODE_CLASSIC];
    return (Row){.label =
                     phrase_of("[%s] %s", ouro_has_twist(&rules, index - ROW_TWIST) ? "x" : " ",
                               twist_label("option.twists", index).text),
                 .apart = index == ROW_TWIST};
}

static void draw(Ui *ui, Area screen) {
    Hints hints = {0};
    hints_add(&hints, say("terminal.key.enter"), say("terminal.hint.choose"));
    Area area = menu_draw_sheet(ui, screen, say("option.twists"), &hints);
    menu_draw_rows(ui, area_take_left(&area, LIST_WIDTH), ROW_COUNT, make_row);
    area_take_left(&area, GAP);

    int row = ui_top(ui)->selected;
    if (row >= ROW_TWIST) {
        paint_paragraph(&area, STYLE_ACCENT, twist_label("option.twists", row).text);
        paint_paragraph(&area, STYLE_PLAIN, twist_label("twist", row).text);
    } else {
        OuroSetup setup = app_setup_of(ui->app, OURO_MODE_CLASSIC, true);
        paint_paragraph(&area, STYLE_ACCENT, label_setup(&setup).text);
        paint_paragraph(&area, STYLE_PLAIN, say("terminal.about.twists"));
    }
}

static void press(Ui *ui, Input input) {
    MenuAction action = menu_press(ui, input, ROW_COUNT);
    int row = ui_top(ui)->selected;
    if (action != MENU_CHOOSE) {
        return;
    }
    if (row == ROW_PLAY) {
        app_choose(ui->app, span_of("mode"), span_of("classic"));
        ui_show_game(ui);
    } else if (row == ROW_SURPRISE) {
        app_do(ui->app, ACTION_SURPRISE);
    } else {
        app_toggle_twist(ui->app, word_at(OURO_TWIST_NAMES, row - ROW_TWIST));
    }
}

const Page twists_page = {draw, press};
