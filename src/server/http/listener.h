// The socket on which the server waits for connections.
#ifndef SERVER_HTTP_LISTENER_H
#define SERVER_HTTP_LISTENER_H

#include "server/common/failure.h"

enum {
    HOST_SIZE = 256,
    URL_SIZE = 512,
};

typedef struct {
    int socket;
    char url[URL_SIZE];        // at which this computer reaches it
    char shared_url[URL_SIZE]; // at which others do; empty if they cannot, or unknown
    char host[HOST_SIZE];      // the IP address in `shared_url`, or else in `url`
    bool on_every_address;
} Listener;

// Port 0 picks a free one.
bool listener_open(Listener *listener, const char *host, int port, Failure *failure);

#endif
