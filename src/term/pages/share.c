// The page that passes the game on the board to others, as a file, a link or a line of text.
#include "os/disk.h"
#include "term/pages/pages.h"
#include "term/player/site.h"
#include "term/ui/labels.h"
#include "term/ui/menu.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef enum {
    SHARE_RESULT, // a message with the link that a friend would most like
    SHARE_REPLAY,
    SHARE_SEED,
    SHARE_FILE,
    SHARE_GHOST, // last, since not every game has one
    SHARE_COUNT
} ShareKind;

static int row_count(const Ui *ui) {
    return app_can(ui->app, ACTION_RACE) ? SHARE_COUNT : SHARE_GHOST;
}

static Row make_row(Ui *ui, int index) {
    (void)ui;
    static const char *const NAMES[SHARE_COUNT] = {"result", "replay", "seed", "file", "ghost"};
    return (Row){.label = say_in("terminal.share", NAMES[index])};
}

static Phrase result_message(const App *app) {
    GameName name;
    name_of_board(&name, app);
    Hud hud;
    hud_describe(app, &hud);
    if (!hud.share.key[0]) {
        return phrase_of("Ouro · %s", label_name(&name).text);
    }
    return SAY("share.text", {"game", .text = label_name(&name).text},
               {"result", .text = say_message(&hud.share).text});
}

// Empty for the row that saves a file. The caller frees it.
static char *shared_text(Ui *ui, ShareKind share) {
    static const LinkKind LINKS[SHARE_COUNT] = {
        [SHARE_REPLAY] = LINK_REPLAY, [SHARE_SEED] = LINK_SEED, [SHARE_GHOST] = LINK_GHOST};
    uint32_t day = app_identity(ui->app)->day;
    if (share == SHARE_RESULT && day & DAILY_PUZZLE) {
        return today_result(ui->app, daily_date_of(day));
    }
    if (share == SHARE_RESULT) {
        return site_link(ui->app, app_link_to_share(ui->app),
                         phrase_of("%s ", result_message(ui->app).text).text);
    }
    return share == SHARE_FILE ? strdup("") : site_link(ui->app, LINKS[share], "");
}

static void draw(Ui *ui, Area screen) {
    Hints hints = {0};
    hints_add(&hints, say("terminal.key.enter"), say("terminal.hint.choose"));
    Area area = menu_draw_sheet(ui, screen, say("terminal.control.share"), &hints);
    menu_draw_rows(ui, area_take_top(&area, row_count(ui)), row_count(ui), make_row);
    area_take_top(&area, 1);

    // Part of a link is of no use to someone who copies it off the screen.
    char *text = shared_text(ui, ui_top(ui)->selected);
    bool fits = strlen(text) <= (size_t)area.width * (size_t)area.height;
    replace_characters(text, strlen(text), '\n', ' ');
    paint_paragraph(&area, STYLE_MUTED, fits ? text : say("terminal.share.too_long"));
    free(text);
}

static bool save_file(Ui *ui, const char *line) {
    Phrase path = prompt_path(line);
    int failure = disk_write(path.text, app_write_file(ui->app), DISK_NEW);
    ui_tell(ui, failure ? STYLE_DANGER : STYLE_ACCENT,
            failure ? label_file_error(path.text, failure)
                    : SAY("terminal.share.saved", {"file", .text = path.text}));
    return !failure;
}

static void ask_for_file(Ui *ui) {
    Phrase name;
    time_t now = time(NULL);
    strftime(name.text, sizeof name.text, "%Y-%m-%d-%H%M%S.ouro", localtime(&now));
    prompt_open(ui, "save",
                phrase_of("%s-%s", runner_mode(app_runner(ui->app))->name, name.text).text,
                save_file);
}

void share_copy(Ui *ui, char *text) {
    free(ui->shared);
    ui->shared = text;
    terminal_copy(text);
    ui_tell(ui, STYLE_ACCENT, say_in("terminal.share", "copied"));
}

static void press(Ui *ui, Input input) {
    if (menu_press(ui, input, row_count(ui)) != MENU_CHOOSE) {
        return;
    }
    ShareKind share = ui_top(ui)->selected;
    if (share == SHARE_FILE) {
        ask_for_file(ui);
        return;
    }
    share_copy(ui, shared_text(ui, share));
}

const Page share_page = {draw, press};
