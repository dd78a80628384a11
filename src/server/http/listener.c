// Binds the listening socket here, not in the HTTP library, to be able to say why that failed.
#include "server/http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    PORT_SIZE = sizeof "65535",
    HOST_SIZE = 64,
};

// Returns the socket, or -1 with errno set.
static int listen_at(const struct addrinfo *address) {
    int listening = socket(address->ai_family, address->ai_socktype | SOCK_CLOEXEC, 0);
    if (listening < 0) {
        return -1;
    }
    // Without this, a restarted server would have to wait a minute for its own port.
    int on = 1;
    setsockopt(listening, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (bind(listening, address->ai_addr, address->ai_addrlen) != 0 ||
        listen(listening, SOMAXCONN) != 0) {
        int cause = errno;
        close(listening);
        errno = cause;
        return -1;
    }
    return listening;
}

static void describe(Listener *listener) {
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char host[HOST_SIZE] = "";
    char port[PORT_SIZE] = "";
    getsockname(listener->socket, (struct sockaddr *)&address, &length);
    getnameinfo((struct sockaddr *)&address, length, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    listener->on_every_address = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
    const char *shown = listener->on_every_address ? "localhost" : host;
    snprintf(listener->url, sizeof listener->url,
             strchr(shown, ':') ? "http://[%s]:%s/" : "http://%s:%s/", shown, port);
}

bool listener_open(Listener *listener, const char *host, int port, Failure *failure) {
    char service[PORT_SIZE];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    int error = getaddrinfo(host, service, &wanted, &found);
    if (error) {
        return fail_because(failure, "cannot find the host '%s': %s", host, gai_strerror(error));
    }
    listener->socket = listen_at(found);
    int cause = errno;
    freeaddrinfo(found);

    if (listener->socket >= 0) {
        describe(listener);
        return true;
    }
    if (cause == EADDRINUSE) {
        return fail_because(failure, "port %d on %s is already in use; choose another with --port",
                            port, host);
    }
    return fail_because(failure, "cannot listen on %s port %d: %s", host, port, strerror(cause));
}
