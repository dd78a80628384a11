// Keeps a list of the open sockets, each with its deadline. To end a connection it shuts the socket
// down: the thread that is reading from it then sees the end of the input, and cleans up as usual.
#include "server/http/watchdog.h"

#include <stdlib.h>
#include <sys/socket.h>

void watchdog_init(Watchdog *watchdog) {
    pthread_mutex_init(&watchdog->lock, NULL);
    LIST_INIT(&watchdog->watches);
}

Watch *watchdog_add(Watchdog *watchdog, int socket) {
    Watch *watch = calloc(1, sizeof *watch);
    if (watch) {
        watch->socket = socket;
        pthread_mutex_lock(&watchdog->lock);
        LIST_INSERT_HEAD(&watchdog->watches, watch, neighbours);
        pthread_mutex_unlock(&watchdog->lock);
    }
    return watch;
}

void watchdog_remove(Watchdog *watchdog, Watch *watch) {
    pthread_mutex_lock(&watchdog->lock);
    LIST_REMOVE(watch, neighbours);
    pthread_mutex_unlock(&watchdog->lock);
    free(watch);
}

void watchdog_patrol(Watchdog *watchdog, int64_t now_ms) {
    pthread_mutex_lock(&watchdog->lock);
    for (Watch *watch = LIST_FIRST(&watchdog->watches); watch;
         watch = LIST_NEXT(watch, neighbours)) {
        int64_t deadline_ms = watch->deadline_ms;
        if (deadline_ms && now_ms >= deadline_ms) {
            shutdown(watch->socket, SHUT_RDWR);
        }
    }
    pthread_mutex_unlock(&watchdog->lock);
}
