// The main loop of the terminal game.
//
// Every input goes to the top page, and then the whole picture is made afresh. Only the
// characters that changed are sent.
#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "term/ui/ui.h"

// Reads the records and settings. Leaves the menu on top and a game ready beneath it.
void ui_init(Ui *ui, uint64_t entropy);

// Takes the terminal over. Call it once the flags have had their say.
void ui_open(Ui *ui);

// The three parts of a turn of the main loop.
void ui_press(Ui *ui, Input input);
void ui_advance(Ui *ui, double now_ms);
void ui_draw(Ui *ui);

// Parks a game under way, and gives the terminal back.
void ui_close(Ui *ui);

// All of the above, until the player quits. Returns the exit status.
int ui_run(Ui *ui);

#endif
