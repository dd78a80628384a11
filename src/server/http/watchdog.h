// Closes connections that take too long over a request. An idle timeout alone would let a client
// hold one for ever by sending a byte now and then.
#ifndef SERVER_HTTP_WATCHDOG_H
#define SERVER_HTTP_WATCHDOG_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/queue.h>

typedef struct Watch {
    LIST_ENTRY(Watch) neighbours;
    int socket;
    _Atomic int64_t deadline_ms; // on the steady clock; 0 while none applies
} Watch;

typedef struct {
    pthread_mutex_t lock;
    LIST_HEAD(, Watch) watches;
} Watchdog;

void watchdog_init(Watchdog *watchdog);

// NULL when out of memory. Remove the watch before its socket is closed.
Watch *watchdog_add(Watchdog *watchdog, int socket);
void watchdog_remove(Watchdog *watchdog, Watch *watch);

// Shuts down every socket whose deadline has passed.
void watchdog_patrol(Watchdog *watchdog, int64_t now_ms);

#endif
