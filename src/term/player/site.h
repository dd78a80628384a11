// Whole links, which open a game in the browser.
#ifndef TERM_PLAYER_SITE_H
#define TERM_PLAYER_SITE_H

#include "play/session/app.h"

// OURO_SITE, or else the address that `ouro serve` has by default.
const char *site_address(void);

// A link to the game on the board, with `message` before it. The caller frees it.
char *site_link(App *app, LinkKind kind, const char *message);

#endif
