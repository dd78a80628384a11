// An HTTP server that hands each whole request to one function. Both `ouro serve` and
// `ouro bot --listen` are built on it.
#ifndef SERVER_HTTP_HTTP_H
#define SERVER_HTTP_HTTP_H

#include "server/http/certificate.h"
#include "server/http/exchange.h"

typedef struct Http Http;

// Every connection has a thread of its own, so a handler may wait for the disk or for a password
// hash without holding up any other. The response starts as an empty 200.
typedef void HttpHandler(void *context, const Request *request, Response *response);

typedef struct {
    HttpHandler *handler;
    void *context;
    size_t (*body_limit)(const char *path); // a request with a longer body gets status 413
    bool logs;                              // one line a request, on standard error
    const Certificate *certificate;         // with which it also speaks TLS; or NULL
} HttpOptions;

// Makes SIGINT, SIGTERM and SIGHUP wait for http_wait() instead of ending the program. Call it
// before any thread starts, since a thread inherits which signals are held back.
void http_hold_signals(void);

// Takes over a listening socket. Returns NULL on failure.
Http *http_start(int socket, const HttpOptions *options);

// Waits for a second. False if a signal has asked the program to stop.
bool http_wait(void);

// Stops listening, gives the requests that are under way 4 seconds to finish, and frees `http`.
void http_stop(Http *http);

#endif
