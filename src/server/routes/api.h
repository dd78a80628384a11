// The course's HTTP API, which docs/reference/http-api.md describes.
#ifndef SERVER_ROUTES_API_H
#define SERVER_ROUTES_API_H

#include "server/routes/call.h"

#define API_PREFIX "/api/"

// Every table of routes, and then NULL.
extern const Route *const api_tables[];

// For an API that is all zeros.
void api_init(Api *api, Database *database, const Reach *reach, bool framed);

// The most bytes that a request may send, which is more for a roster, a level or a bot.
size_t api_body_limit(const char *path);

// For a request whose path starts with API_PREFIX.
void api_respond(Api *api, const Request *request, Response *response);

#endif
