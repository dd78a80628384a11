// One request at a time to one web server, over a connection that is kept open.
#ifndef ARENA_BATTLESNAKE_HTTP_CLIENT_H
#define ARENA_BATTLESNAKE_HTTP_CLIENT_H

#include "arena/answer.h"

#include <jansson.h>

typedef struct HttpClient HttpClient;

typedef struct {
    Fault fault;      // unless the server answered in time, with status 200 and a JSON object
    json_t *object;   // that object, whatever the status, or NULL; the caller frees it
    long status;      // of HTTP, or 0 with no answer
    bool unreachable; // nothing listens there
    double ms;
} Reply;

// Connects to nothing yet. `url` must outlive the client.
HttpClient *http_client_open(const char *url);

// Sends `body` to a path below the URL, or with no body gets the URL itself.
Reply http_client_request(HttpClient *client, const char *path, const json_t *body, int timeout_ms);

// Takes NULL too.
void http_client_close(HttpClient *client);

#endif
