// Keeps any one client from using up the server's connections.
//
// A connection that is waiting for a request has a deadline. An idle timeout alone would let a
// client hold it for ever by sending a byte now and then. And when there are too many connections,
// the one that has waited longest makes room. Turning the newest away instead would let one
// student shut out a whole school, which shares an address.
#ifndef SERVER_HTTP_WATCHDOG_H
#define SERVER_HTTP_WATCHDOG_H

#include "server/http/client_address.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/queue.h>

enum {
    MAX_CONNECTIONS = 4000,
    MAX_CONNECTIONS_OF_ADDRESS = 2000,
};

typedef struct Watch {
    LIST_ENTRY(Watch) neighbours;
    int socket;
    Network network;
    bool is_shut;
    _Atomic int64_t deadline_ms; // on the steady clock; 0 while the server is the one at work
} Watch;

typedef struct {
    pthread_mutex_t lock;
    LIST_HEAD(, Watch) watches;
    int count;
} Watchdog;

void watchdog_init(Watchdog *watchdog);

// Starts with a deadline. NULL when out of memory. Remove the watch before its socket is closed.
Watch *watchdog_add(Watchdog *watchdog, int socket);
void watchdog_remove(Watchdog *watchdog, Watch *watch);

// Gives the client its time for one more request.
void watch_await_request(Watch *watch);

// Shuts down every socket whose deadline has passed.
void watchdog_patrol(Watchdog *watchdog);

#endif
