// Whole links, which open a game in the browser.
#ifndef TERM_PLAYER_SITE_H
#define TERM_PLAYER_SITE_H

#include "play/session/app.h"

// The address is OURO_SITE, or else the one that `ouro serve` has by default. `message` goes
// before it. The caller frees it.
char *site_link(App *app, LinkKind kind, const char *message);

#endif
