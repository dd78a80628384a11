// Speaks HTTP, and hands each whole request to a handler.
#ifndef SERVER_HTTP_HTTP_H
#define SERVER_HTTP_HTTP_H

#include "server/http/exchange.h"

typedef struct Http Http;

// Every connection has a thread of its own, so a handler may wait for the disk or for a password
// hash without holding up any other. The response starts as an empty 200.
typedef void HttpHandler(void *context, const Request *request, Response *response);

typedef struct {
    HttpHandler *handler;
    void *context;
    const char *session_cookie; // its name
    const char *frame_origins;  // that may show the site, with spaces between them; or empty
    bool (*takes_large_body)(const char *path); // one of up to MAX_LARGE_BODY_BYTES
} HttpOptions;

// Takes over a listening socket. Returns NULL on failure.
Http *http_start(int socket, const HttpOptions *options);

// Call this once a second, to close the connections that are overdue.
void http_patrol(Http *http);

// Stops listening, gives the requests that are under way 4 seconds to finish, and frees `http`.
void http_stop(Http *http);

#endif
