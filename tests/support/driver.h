// An app with a clock and a calendar that the test turns by hand.
#ifndef TESTS_DRIVER_H
#define TESTS_DRIVER_H

#include "play/records/save.h"
#include "view/app_hud/app_hud.h"

extern App *app;
extern const Play *play; // on its board
extern Profile profile;
extern double driver_now_ms;
extern uint64_t driver_unix_ms;

// Starts the program afresh, with nothing saved, on a link's query.
void driver_open(const char *query);

// The same with what has been saved, as after a reload.
void driver_reload(const char *query);

// Lets time pass in frames of 10 ms and returns the events.
unsigned driver_wait(double ms);

// Presses each of the letters U, R, D and L for a player, with no time between them.
void driver_press(int player, const char *keys);

// Steers as the autopilot would, but as a person, until the score is reached.
void driver_score(uint32_t score);

// Takes the hands off the keys until the game is over.
unsigned driver_finish(void);

// A choice in a menu, which must be accepted.
void driver_choose(const char *name, const char *value);

// Opens a link without starting afresh.
void driver_follow(const char *link);

// The words around the board. Valid until the next call of either.
const Hud *driver_hud(void);
const Message *driver_badge(const char *key); // or NULL

// Both stay valid until the next call.
Span driver_link(LinkKind kind);
Span driver_saved(void);

#endif
