// The terminal game: a stack of pages over one App.
//
// Every input goes to the top page, and then the whole picture is made afresh. ncurses sends only
// the characters that changed.
#ifndef TERM_UI_H
#define TERM_UI_H

#include "term/player/preferences.h"
#include "term/player/store.h"
#include "term/screen/paint.h"
#include "term/screen/terminal.h"

enum {
    UI_MAX_PAGES = 8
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
    App app;
    Preferences preferences;
    OpenPage pages[UI_MAX_PAGES];
    int page_count;
    bool quitting;

    Phrase notice; // what the last choice led to; shown until the next key
    Style notice_style;
    StoreResult stored;  // of the latest load or save
    bool has_unfinished; // a game from an earlier visit

    const char *record_path; // where each game's replay goes, or NULL
    int record_failure;      // an errno value
    char *shared;            // the text last copied, to be printed at the end; or NULL
};

// Reads the records and settings. Leaves the menu on top and a game ready beneath it.
void ui_init(Ui *ui, uint64_t entropy);

// Takes the terminal over. Call it once the flags have had their say.
void ui_open(Ui *ui);

// The three parts of a turn of the main loop.
void ui_press(Ui *ui, Input input);
void ui_advance(Ui *ui, double now_ms);
void ui_draw(Ui *ui);

// Keeps a game under way, and gives the terminal back.
void ui_close(Ui *ui);

// All of the above, until the player quits. Returns the exit status.
int ui_run(Ui *ui);

// The rest is for pages.

OpenPage *ui_top(Ui *ui);
void ui_push(Ui *ui, const Page *page);
void ui_pop(Ui *ui);

// Shows the board, with only the menu beneath it.
void ui_show_game(Ui *ui);

Control ui_control(const Ui *ui, Input input);

void ui_tell(Ui *ui, Style style, Phrase notice);
void ui_save(Ui *ui);
void ui_apply_preferences(Ui *ui);

// Writes the game on the board to `record_path`. Call it before replacing that game.
void ui_record(Ui *ui);

#endif
