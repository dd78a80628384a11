// One thread waits for the first byte of every new connection, so a silent one costs no thread of
// its own. A TLS handshake starts with a byte that no HTTP request can start with.
#include "server/http/acceptor.h"

#include "os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

enum {
    TLS_HANDSHAKE = 0x16,
    PAUSE_NS = 10 * NS_PER_MS,
};

// False once the listening socket has been shut down.
static bool accept_one(Acceptor *acceptor) {
    int socket = accept4(acceptor->listening, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (socket < 0) {
        if (errno == EINVAL) {
            return false;
        }
        // If the program is out of files or memory, trying again at once would only spin.
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
        return true;
    }
    Watch *watch = watchdog_add(acceptor->watchdog, socket);
    if (watch) {
        // Should this fail, the watchdog still shuts the connection at its deadline.
        struct epoll_event event = {.events = EPOLLIN, .data.ptr = watch};
        epoll_ctl(acceptor->poller, EPOLL_CTL_ADD, socket, &event);
    } else {
        close(socket);
    }
    return true;
}

static void hand_over(Acceptor *acceptor, Watch *watch) {
    int socket = watch->socket;
    epoll_ctl(acceptor->poller, EPOLL_CTL_DEL, socket, NULL);
    watchdog_remove(acceptor->watchdog, watch);
    unsigned char first = 0;
    if (recv(socket, &first, 1, MSG_PEEK) == 1) {
        acceptor->take(acceptor->context, socket, first == TLS_HANDSHAKE);
    } else {
        close(socket);
    }
}

static void *run(void *context) {
    Acceptor *acceptor = context;
    int64_t patrol_ms = 0;
    for (;;) {
        if (clock_steady_ms() >= patrol_ms) {
            acceptor->patrol(acceptor->context);
            patrol_ms = clock_steady_ms() + MS_PER_SECOND;
        }
        struct epoll_event event;
        if (epoll_wait(acceptor->poller, &event, 1, MS_PER_SECOND) < 1) {
            continue;
        }
        if (event.data.ptr) {
            hand_over(acceptor, event.data.ptr);
        } else if (!accept_one(acceptor)) {
            return NULL;
        }
    }
}

bool acceptor_start(Acceptor *acceptor) {
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = NULL};
    acceptor->poller = epoll_create1(EPOLL_CLOEXEC);
    return fcntl(acceptor->listening, F_SETFL, O_NONBLOCK) == 0 &&
           epoll_ctl(acceptor->poller, EPOLL_CTL_ADD, acceptor->listening, &event) == 0 &&
           pthread_create(&acceptor->thread, NULL, run, acceptor) == 0;
}

void acceptor_stop(Acceptor *acceptor) {
    shutdown(acceptor->listening, SHUT_RDWR);
    pthread_join(acceptor->thread, NULL);
    close(acceptor->poller);
    close(acceptor->listening);
}
