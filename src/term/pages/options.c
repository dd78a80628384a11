// The page where a mode's options are chosen, the player's own maze file among them.
#include "term/pages/pages.h"
#include "term/ui/menu.h"

enum {
    LIST_WIDTH = 42
};

// The rows are Play, the mode, its options, and where mazes are allowed a row to load one.
typedef struct {
    OptionRow options[OPTION_MAX_ROWS + 1];
    int option_count;
    int row_count;
} Choices;

static Choices list_choices(const App *app) {
    const Options shown = app_options(app);
    const Options *options = &shown;
    Choices choices = {.options[0] = menu_option(options, OPTION_MODE)};
    choices.option_count = 1 + options_menu(options, choices.options + 1);
    bool has_mazes = ouro_mode_info(options->mode)->traits & OURO_TRAIT_MAZES;
    choices.row_count = 1 + choices.option_count + has_mazes;
    return choices;
}

static Row make_row(Ui *ui, int index) {
    Choices choices = list_choices(ui->app);
    if (index == 0 || index > choices.option_count) {
        return (Row){.label = say_in("terminal.menu", index == 0 ? "play" : "load_maze"),
                     .apart = index > 0};
    }
    Row row = menu_option_row(&choices.options[index - 1]);
    row.apart = index == 1;
    return row;
}

static void draw(Ui *ui, Area screen) {
    Hints hints = {0};
    hints_add(&hints, "←→", say("terminal.hint.change"));
    hints_add(&hints, say("terminal.key.enter"), say("terminal.hint.choose"));
    Area area = menu_draw_sheet(ui, screen, say("terminal.menu.options"), &hints);
    menu_draw_rows(ui, area_take_left(&area, LIST_WIDTH), list_choices(ui->app).row_count,
                   make_row);

    OuroGame game;
    OuroSetup setup = app_setup_of(ui->app, app_options(ui->app).mode, true);
    ouro_game_start(&game, &setup);
    area_take_left(&area, 2);
    paint_miniature(area, &game);
}

static bool load_maze(Ui *ui, const char *line) {
    return prompt_read_board(ui, line, app_choose_maze);
}

static void press(Ui *ui, Input input) {
    App *app = ui->app;
    Choices choices = list_choices(app);
    MenuAction action = menu_press(ui, input, choices.row_count);
    int index = ui_top(ui)->selected;
    if (action == MENU_NONE) {
        return;
    }
    if (index > 0 && index <= choices.option_count) {
        const OptionRow *option = &choices.options[index - 1];
        if (option->many) {
            ui_push(ui, &twists_page);
        } else {
            app_choose(app, span_of(option->name), menu_neighbour_value(option, action));
        }
    } else if (action == MENU_CHOOSE && index > 0) {
        prompt_open(ui, "maze", "", load_maze);
    } else if (action == MENU_CHOOSE) {
        app_do(app, ACTION_BACK);
        if (app_runner(app)->state == PLAY_OVER) {
            app_do(app, app_can(app, ACTION_NEW_GAME) ? ACTION_NEW_GAME : ACTION_RESTART);
        }
        ui_show_game(ui);
    }
}

const Page options_page = {draw, press};
