// The terminal game is a stack of pages over one App. Only the top page is drawn and gets the keys;
// opening a menu pushes a page, and going back pops it.
#ifndef TERM_UI_UI_H
#define TERM_UI_UI_H

#include "term/player/preferences.h"
#include "term/player/store.h"
#include "term/screen/paint.h"
#include "term/screen/terminal.h"

enum {
    UI_MAX_PAGES = 8,
    UI_USUAL_ROW = -1, // as a selection: the page has yet to choose one
};

typedef struct Ui Ui;

typedef struct {
    void (*draw)(Ui *ui, Area screen);
    void (*press)(Ui *ui, Input input);
} Page;

typedef struct {
    const Page *page;
    int selected; // the row, or whatever else the page steps through
    int scrolled; // the lines that lie above the screen
} OpenPage;

// Large: keep it in static memory.
struct Ui {
    App *app;
    AppMemory app_memory;
    Profile profile;
    Preferences preferences;
    OpenPage pages[UI_MAX_PAGES];
    int page_count;
    const Page *board_page;
    bool quitting;

    Phrase notice; // what the last choice led to; shown until the next key
    Style notice_style;
    StoreResult stored; // of the latest load or save
    bool unsaved;       // a save has failed, and none has worked since
    Phrase damage;      // what was said of damaged records, to be printed again at the end

    const char *record_path; // where each game's replay goes, or NULL
    int record_failure;      // an errno value
    char *shared;            // the text last copied, to be printed at the end; or NULL
};

OpenPage *ui_top(Ui *ui);
void ui_push(Ui *ui, const Page *page);
void ui_pop(Ui *ui);

// Shows the board, with only the menu beneath it.
void ui_show_game(Ui *ui);

Control ui_control(const Ui *ui, Input input);

void ui_tell(Ui *ui, Style style, Phrase notice);
void ui_save(Ui *ui);

// Takes in what other terminals have stored, before a parked game goes on.
void ui_reload(Ui *ui);

void ui_apply_preferences(Ui *ui);

// Writes the game on the board to `record_path`. Call it before replacing that game.
void ui_record(Ui *ui);

#endif
