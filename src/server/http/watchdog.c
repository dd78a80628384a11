// Keeps a list of the open sockets, each with its deadline. To end a connection it shuts the socket
// down: the thread that is reading from it then sees the end of the input, and cleans up as usual.
#include "server/http/watchdog.h"

#include "os/clock.h"

#include <stdlib.h>
#include <string.h>

enum {
    REQUEST_DEADLINE_MS = 15 * MS_PER_SECOND
};

void watchdog_init(Watchdog *watchdog) {
    pthread_mutex_init(&watchdog->lock, NULL);
    LIST_INIT(&watchdog->watches);
}

static void shut(Watch *watch) {
    shutdown(watch->socket, SHUT_RDWR);
    watch->is_shut = true;
}

// Among the connections of `network`, or among all if that is NULL.
static void keep_to_limit(Watchdog *watchdog, const Network *network, int limit) {
    int count = 0;
    Watch *oldest = NULL;
    int64_t oldest_ms = INT64_MAX;
    for (Watch *watch = LIST_FIRST(&watchdog->watches); watch;
         watch = LIST_NEXT(watch, neighbours)) {
        if (watch->is_shut || (network && strcmp(watch->network.text, network->text) != 0)) {
            continue;
        }
        count++;
        int64_t deadline_ms = watch->deadline_ms;
        if (deadline_ms && deadline_ms <= oldest_ms) {
            oldest = watch;
            oldest_ms = deadline_ms;
        }
    }
    if (oldest && count > limit) {
        shut(oldest);
    }
}

Watch *watchdog_add(Watchdog *watchdog, int socket) {
    Watch *watch = calloc(1, sizeof *watch);
    if (!watch) {
        return NULL;
    }
    char address[INET6_ADDRSTRLEN];
    peer_address(address, socket);
    watch->socket = socket;
    watch->network = network_of(address);
    watch_await_request(watch);

    pthread_mutex_lock(&watchdog->lock);
    LIST_INSERT_HEAD(&watchdog->watches, watch, neighbours);
    if (++watchdog->count > MAX_CONNECTIONS_OF_ADDRESS) {
        keep_to_limit(watchdog, &watch->network, MAX_CONNECTIONS_OF_ADDRESS);
        keep_to_limit(watchdog, NULL, MAX_CONNECTIONS);
    }
    pthread_mutex_unlock(&watchdog->lock);
    return watch;
}

void watchdog_remove(Watchdog *watchdog, Watch *watch) {
    pthread_mutex_lock(&watchdog->lock);
    LIST_REMOVE(watch, neighbours);
    watchdog->count--;
    pthread_mutex_unlock(&watchdog->lock);
    free(watch);
}

void watch_await_request(Watch *watch) {
    watch->deadline_ms = clock_steady_ms() + REQUEST_DEADLINE_MS;
}

void watchdog_patrol(Watchdog *watchdog) {
    int64_t now_ms = clock_steady_ms();
    pthread_mutex_lock(&watchdog->lock);
    for (Watch *watch = LIST_FIRST(&watchdog->watches); watch;
         watch = LIST_NEXT(watch, neighbours)) {
        int64_t deadline_ms = watch->deadline_ms;
        if (deadline_ms && now_ms >= deadline_ms) {
            shut(watch);
        }
    }
    pthread_mutex_unlock(&watchdog->lock);
}
