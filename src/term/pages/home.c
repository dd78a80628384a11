// The first page: the modes, each with a picture, and the way to every other page.
#include "play/records/statistics.h"
#include "term/pages/pages.h"
#include "term/ui/labels.h"
#include "term/ui/menu.h"
#include "view/hud/name.h"

enum {
    WIDTH = 66,
    LIST_WIDTH = 24,
    GAP = 4,
    LOGO_HEIGHT = 3,
    LEAST_TEXT_HEIGHT = 4, // beneath a picture
};

typedef enum {
    ENTRY_CONTINUE,                            // listed only when there is something to continue
    ENTRY_MODE,                                // add an OuroModeId
    ENTRY_PAGE = ENTRY_MODE + OURO_MODE_COUNT, // add a place in PAGES
    ENTRY_TODAY = ENTRY_PAGE,
    ENTRY_TWISTS,
} HomeEntry;

static const struct {
    const char *name;
    const Page *page;
    void (*open)(Ui *ui, const Page *page);
} PAGES[] = {
    {"today", &today_page, today_open},
    {"twists", &twists_page, ui_push},
    {"journey", &journey_page, levels_open},
    {"puzzles", &puzzles_page, levels_open},
    {"own_levels", &own_levels_page, levels_open},
    {"options", &options_page, ui_push},
    {"records", &records_page, ui_push},
    {"replays", &replays_page, ui_push},
    {"statistics", &statistics_page, ui_push},
    {"settings", &settings_page, ui_push},
    {"help", &help_page, ui_push},
    {"quit", NULL, NULL},
};

enum {
    ENTRY_COUNT = ENTRY_PAGE + sizeof PAGES / sizeof *PAGES
};

static HomeEntry first_entry(const Ui *ui) {
    return app_is_under_way(ui->app) || app_parked(ui->app) ? ENTRY_CONTINUE : ENTRY_MODE;
}

// The entry Classic has no twists, so a game with some is started from the page of twists.
static bool has_chosen_twists(const App *app) {
    Options options = app_options(app);
    return options.rules[options.mode].twists != 0;
}

// At first, and after a game, that is the game to continue, or else the game last chosen.
static HomeEntry selected_entry(Ui *ui) {
    int *selected = &ui->pages[0].selected;
    if (*selected == UI_USUAL_ROW && first_entry(ui) == ENTRY_CONTINUE) {
        *selected = 0;
    } else if (*selected == UI_USUAL_ROW) {
        *selected =
            has_chosen_twists(ui->app) ? ENTRY_TWISTS - ENTRY_MODE : (int)app_options(ui->app).mode;
    }
    return first_entry(ui) + *selected;
}

static bool is_mode(HomeEntry entry) {
    return entry >= ENTRY_MODE && entry < ENTRY_PAGE;
}

static const char *entry_name(HomeEntry entry) {
    if (entry >= ENTRY_PAGE) {
        return PAGES[entry - ENTRY_PAGE].name;
    }
    if (is_mode(entry)) {
        return ouro_mode_info((int)entry - ENTRY_MODE)->name;
    }
    return "continue";
}

static Phrase entry_label(HomeEntry entry) {
    return say_in(is_mode(entry) ? "mode" : "terminal.menu", entry_name(entry));
}

static Row make_row(Ui *ui, int index) {
    HomeEntry entry = first_entry(ui) + index;
    return (Row){.label = entry_label(entry),
                 .apart = entry >= ENTRY_PAGE && PAGES[entry - ENTRY_PAGE].page == &options_page};
}

static void draw_logo(Area area) {
    static const char *const LOGO[LOGO_HEIGHT][2] = {
        {"▄▀▀▄ █  █ █▀▀▄ ▄▀▀▄", " _       _   _ "},
        {"█  █ █  █ █▄▄▀ █  █", "/ \\ | | |_) / \\"},
        {"▀▄▄▀ ▀▄▄▀ █  █ ▀▄▄▀", "\\_/ |_| | \\ \\_/"},
    };
    area_take_left(&area, 2);
    for (int line = 0; line < LOGO_HEIGHT; line++) {
        paint_text(area_take_top(&area, 1), STYLE_ACCENT,
                   paint_symbol(LOGO[line][0], LOGO[line][1]));
    }
}

static void draw_picture(Area *area, OuroModeId mode) {
    static Scene scene;
    OuroGame game;
    scene_of_mode(&scene, &game, mode);
    int height = cells_rows(game.rules.height);
    if (cells_columns(game.rules.width) <= area->width &&
        height + LEAST_TEXT_HEIGHT <= area->height) {
        paint_scene(area_take_top(area, height + 1), &scene);
    }
}

static void draw_best(Area *area, const Profile *profile, const char *key) {
    const Run *best = profile_best(profile, key);
    if (best) {
        area_take_top(area, 1);
        paint_paragraph(area, STYLE_STRONG,
                        phrase_of("%s  %s", say("stat.best"), label_result(best).text).text);
    }
}

static void draw_mode(Area area, const App *app, OuroModeId mode) {
    OuroSetup setup = app_setup_of(app, mode, false);
    char buffer[OPTIONS_KEY_SIZE];
    Text key = text_in(buffer, sizeof buffer);
    options_key(&setup, &key);

    draw_picture(&area, mode);
    paint_paragraph(&area, STYLE_ACCENT, label_setup(&setup).text);
    paint_paragraph(&area, STYLE_PLAIN, say_in("goal", name_of_goal(&setup.rules)).text);
    draw_best(&area, app_profile(app), key.bytes);
}

static void draw_parked(Area area, const App *app) {
    const Run *parked = app_parked(app);
    draw_picture(&area,
                 parked ? run_mode(parked)->defaults.mode : app_runner(app)->game.rules.mode);
    GameName name;
    name_of_board(&name, app);
    paint_paragraph(&area, STYLE_ACCENT,
                    (parked ? label_run(app_profile(app), parked) : label_name(&name)).text);
    paint_paragraph(&area, STYLE_PLAIN, say("terminal.about.continue"));
}

static void draw_preview(Area area, const Ui *ui, HomeEntry entry) {
    if (is_mode(entry)) {
        draw_mode(area, ui->app, entry - ENTRY_MODE);
    } else if (entry == ENTRY_CONTINUE) {
        draw_parked(area, ui->app);
    } else {
        draw_picture(&area, app_options(ui->app).mode);
        OuroSetup twisted = app_setup_of(ui->app, OURO_MODE_CLASSIC, true);
        bool names_game = entry == ENTRY_TWISTS && twisted.rules.twists;
        paint_paragraph(&area, STYLE_ACCENT,
                        (names_game ? label_setup(&twisted) : entry_label(entry)).text);
        paint_paragraph(&area, STYLE_PLAIN, say_in("terminal.about", entry_name(entry)).text);
    }
    int streak =
        entry == ENTRY_TODAY ? statistics_streak(app_profile(ui->app), app_today(ui->app)) : 0;
    if (streak > 0) {
        paint_paragraph(&area, STYLE_STRONG,
                        SAY("daily.streak", {"count", .amount = {streak}}).text);
    }
}

static void draw(Ui *ui, Area screen) {
    Area sheet = menu_sheet(area_centred(screen, WIDTH, screen.height));
    Hints hints = {0};
    hints_add(&hints, "↑↓", say("terminal.hint.select"));
    hints_add(&hints, say("terminal.key.enter"),
              say(selected_entry(ui) < ENTRY_PAGE ? "terminal.menu.play" : "terminal.hint.choose"));
    if (is_mode(selected_entry(ui))) {
        hints_add(&hints, "→", say("terminal.menu.options"));
    }
    hints_add_control(&hints, &ui->preferences.keys, CONTROL_QUIT);
    menu_draw_footer(ui, &sheet, &hints);

    Area list = area_take_left(&sheet, LIST_WIDTH);
    if (list.height > ENTRY_COUNT + LOGO_HEIGHT) {
        draw_logo(area_take_top(&list, LOGO_HEIGHT + 1));
    }
    menu_draw_rows(ui, list, ENTRY_COUNT - first_entry(ui), make_row);
    area_take_left(&sheet, GAP);
    if (sheet.width >= LIST_WIDTH) {
        draw_preview(sheet, ui, selected_entry(ui));
    }
}

static void resume(Ui *ui) {
    ui_reload(ui);
    app_do(ui->app, ACTION_CONTINUE);
    ui_show_game(ui);
}

static void choose(Ui *ui, HomeEntry entry) {
    if (entry == ENTRY_CONTINUE) {
        resume(ui);
    } else if (entry >= ENTRY_PAGE && PAGES[entry - ENTRY_PAGE].page) {
        PAGES[entry - ENTRY_PAGE].open(ui, PAGES[entry - ENTRY_PAGE].page);
    } else if (entry >= ENTRY_PAGE) {
        ui->quitting = true;
    } else if (entry == ENTRY_MODE + OURO_MODE_CLASSIC) {
        app_choose_classic(ui->app);
        ui_show_game(ui);
    } else {
        app_choose(ui->app, span_of("mode"), span_of(entry_name(entry)));
        ui_show_game(ui);
    }
}

static void press(Ui *ui, Input input) {
    if (ui_control(ui, input) == CONTROL_HELP) {
        ui_push(ui, &help_page);
        return;
    }
    selected_entry(ui); // settles it, should no picture have been drawn yet
    MenuAction action = menu_press(ui, input, ENTRY_COUNT - first_entry(ui));
    HomeEntry entry = selected_entry(ui);
    if (action == MENU_CHOOSE) {
        choose(ui, entry);
    } else if (action == MENU_NEXT && is_mode(entry)) {
        if (entry - ENTRY_MODE != app_options(ui->app).mode) {
            app_choose(ui->app, span_of("mode"), span_of(entry_name(entry)));
        }
        ui_push(ui, &options_page);
    }
}

const Page home_page = {draw, press};
