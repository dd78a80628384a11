// The course's HTTP API, which docs/http-api.md describes.
#ifndef SERVER_API_H
#define SERVER_API_H

#include "server/database.h"
#include "server/exchange.h"
#include "server/throttle.h"

#define API_PREFIX "/api/"

typedef struct {
    Database *database;
    Throttle password_guesses; // by account, so that a class behind one address is never slowed
    Throttle code_guesses;     // by address
} Api;

// For an API that is all zeros.
void api_init(Api *api, Database *database);

// For a request whose path starts with API_PREFIX.
void api_respond(Api *api, const Request *request, Response *response);

#endif
