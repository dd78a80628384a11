// The stack of pages, and what any page may need done: a notice, a save or a recording.
#include "term/ui/ui.h"

#include "os/disk.h"
#include "term/ui/labels.h"
#include "term/words/charset.h"

#include <assert.h>

OpenPage *ui_top(Ui *ui) {
    return &ui->pages[ui->page_count - 1];
}

void ui_push(Ui *ui, const Page *page) {
    app_pause(ui->app);
    assert(ui->page_count < UI_MAX_PAGES);
    ui->pages[ui->page_count++] = (OpenPage){.page = page};
}

void ui_pop(Ui *ui) {
    app_pause(ui->app);
    ui->page_count -= ui->page_count > 1;
}

void ui_show_game(Ui *ui) {
    ui->pages[0].selected = UI_USUAL_ROW;
    ui->pages[1] = (OpenPage){.page = ui->board_page};
    ui->page_count = 2;
}

Control ui_control(const Ui *ui, Input input) {
    bool azerty = preferences_has(&ui->preferences, PREFERENCE_KEYBOARD, "azerty");
    return keys_control(&ui->preferences.keys, input, azerty && ui->page_count > 1);
}

void ui_tell(Ui *ui, Style style, Phrase notice) {
    ui->notice = notice;
    ui->notice_style = style;
}

void ui_save(Ui *ui) {
    ui->stored = store_save(&ui->profile);
    ui->unsaved = store_failed(ui->stored);
    if (ui->stored.lost_lines > 0 && !ui->unsaved) {
        ui->damage = label_damage(&ui->stored);
        ui_tell(ui, STYLE_DANGER, ui->damage);
    }
}

void ui_reload(Ui *ui) {
    store_load(&ui->profile); // the next save reports any trouble
}

void ui_apply_preferences(Ui *ui) {
    const Language *missing = preferences_apply(&ui->preferences);
    if (missing) {
        bool shown = charset_has(missing->letter);
        ui_tell(ui, STYLE_MUTED, say_in("terminal.fallback", shown ? "shaping" : "encoding"));
    }
}

void ui_record(Ui *ui) {
    const Runner *runner = app_runner(ui->app);
    if (ui->record_path && !runner->watching && runner->game.steps > 0) {
        ui->record_failure = disk_write(ui->record_path, app_write_file(ui->app), DISK_REPLACE);
    }
}
