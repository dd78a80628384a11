// Accepts connections, and tells those that speak TLS from those that speak plain HTTP. So
// http:// and https:// share one port, and a firewall or a container has only that one to open.
#ifndef SERVER_HTTP_ACCEPTOR_H
#define SERVER_HTTP_ACCEPTOR_H

#include "server/http/watchdog.h"

typedef struct {
    // The caller fills these in.
    int listening;
    Watchdog *watchdog;
    void (*take)(void *context, int socket, bool is_tls); // it must close the socket
    void (*patrol)(void *context);                        // called about once a second
    void *context;

    int poller;
    pthread_t thread; // which calls both functions
} Acceptor;

bool acceptor_start(Acceptor *acceptor);

// Stops listening. Connections that have sent nothing yet stay with the watchdog.
void acceptor_stop(Acceptor *acceptor);

#endif
