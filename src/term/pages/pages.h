// Every page of the terminal game.
#ifndef TERM_PAGES_PAGES_H
#define TERM_PAGES_PAGES_H

#include "term/ui/hints.h"
#include "term/ui/ui.h"

extern const Page home_page;
extern const Page game_page;
extern const Page today_page;
extern const Page options_page;
extern const Page twists_page;
extern const Page journey_page;
extern const Page puzzles_page;
extern const Page own_levels_page;
extern const Page settings_page;
extern const Page bindings_page;
extern const Page records_page;
extern const Page replays_page;
extern const Page statistics_page;
extern const Page help_page;
extern const Page share_page;

// Opens a list of levels, at the one after the furthest that has been won.
void levels_open(Ui *ui, const Page *page);

// Draws a level's board, twists and mark.
void levels_draw(Area area, const Level *level);

// Opens the daily games, at today's date.
void today_open(Ui *ui, const Page *page);

// The terminal's PuzzleMaker.
const Level *today_puzzle(uint32_t date);

// A few lines for a chat, with a date's medals and a link to its puzzle. The caller frees them.
char *today_result(const App *app, uint32_t date);

// Puts a text on the clipboard, and keeps it to print and free at the end.
void share_copy(Ui *ui, char *text);

// Takes the typed line. To refuse it, says why with ui_tell() and returns false.
typedef bool (*PromptAnswer)(Ui *ui, const char *line);

// Asks for a line of text. `name` picks the catalogue's "terminal.prompt.<name>".
void prompt_open(Ui *ui, const char *name, const char *suggestion, PromptAnswer answer);

// Takes the text of a maze or a level. On an error it says where in `place`.
typedef OuroError (*BoardReader)(App *app, Span text, OuroPlace *place);

// Gives `read` the file that a typed line names. If that fails, tells why and returns false.
bool prompt_read_board(Ui *ui, const char *typed, BoardReader read);

// The file that a typed line means: without quotes around it, and with ~ for the home folder.
Phrase prompt_path(const char *line);

// ---- game_hints.c: the keys that are worth naming beside the board

Hints game_hints(const Ui *ui);

bool game_offers_coach(const Play *play);

#endif
