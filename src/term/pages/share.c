// The page that passes the game on the board to others, as a file, a link or a line of text.
#include "os/disk.h"
#include "term/pages/pages.h"
#include "term/player/site.h"
#include "term/ui/labels.h"
#include "term/ui/menu.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

// The first three are in the order of LinkKind.
typedef enum {
    SHARE_REPLAY,
    SHARE_GHOST,
    SHARE_SEED,
    SHARE_FILE,
    SHARE_RESULT, // of a daily game only
    SHARE_COUNT
} ShareKind;

static Message daily_result(const Ui *ui) {
    Hud hud;
    hud_describe(ui->app, &hud);
    return hud.share;
}

static int row_count(const Ui *ui) {
    return daily_result(ui).key[0] != '\0' ? SHARE_COUNT : SHARE_RESULT;
}

static Row make_row(Ui *ui, int index) {
    (void)ui;
    static const char *const NAMES[SHARE_COUNT] = {"replay", "ghost", "seed", "file", "result"};
    return (Row){.label = say_in("terminal.share", NAMES[index])};
}

// Empty for the row that saves a file. The caller frees it.
static char *shared_text(Ui *ui, ShareKind share) {
    if (share < SHARE_FILE) {
        return site_link(ui->app, (LinkKind)share);
    }
    Message result = share == SHARE_RESULT ? daily_result(ui) : (Message){0};
    return strdup(say_message(&result).text);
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

static void press(Ui *ui, Input input) {
    if (menu_press(ui, input, row_count(ui)) != MENU_CHOOSE) {
        return;
    }
    ShareKind share = ui_top(ui)->selected;
    if (share == SHARE_FILE) {
        ask_for_file(ui);
        return;
    }
    free(ui->shared);
    ui->shared = shared_text(ui, share);
    terminal_copy(ui->shared);
    ui_tell(ui, STYLE_ACCENT, say_in("terminal.share", "copied"));
}

const Page share_page = {draw, press};
