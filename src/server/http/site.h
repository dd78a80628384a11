// Serves the static site that is compiled into the program.
#ifndef SERVER_HTTP_SITE_H
#define SERVER_HTTP_SITE_H

#include "base/embedded.h"
#include "server/http/exchange.h"
#include "server/http/policy.h"

typedef struct Site Site;

// With `has_api`, the page is told that it can offer accounts. Returns NULL when out of memory.
Site *site_open(const EmbeddedFolder *folder, bool has_api);
void site_close(Site *site);

// Of the page that `request` asks for. Only the game's page has any.
InlineHashes site_inline_hashes(const Site *site, const Request *request);

void site_respond(Site *site, const Request *request, Response *response);

#endif
