// Binds the listening socket here, not in the HTTP library, to be able to say why that failed.
#include "server/http/listener.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    PORT_SIZE = sizeof "65535",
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

// Bridges and tunnels to containers and machines within this one lead to no other computer.
static bool leads_out(const struct ifaddrs *link) {
    static const char *const inward[] = {"docker", "br-", "virbr", "veth", "lxc", "lxd", "vmnet"};
    for (size_t index = 0; index < sizeof inward / sizeof *inward; index++) {
        if (strncmp(link->ifa_name, inward[index], strlen(inward[index])) == 0) {
            return false;
        }
    }
    return link->ifa_addr && link->ifa_addr->sa_family == AF_INET &&
           link->ifa_flags & IFF_RUNNING && !(link->ifa_flags & (IFF_LOOPBACK | IFF_POINTOPOINT));
}

// Leaves `host` empty on a computer with no network.
static void find_own_address(char host[HOST_SIZE]) {
    struct ifaddrs *links = NULL;
    host[0] = '\0';
    if (getifaddrs(&links) != 0) {
        return;
    }
    for (const struct ifaddrs *link = links; link && !host[0]; link = link->ifa_next) {
        if (leads_out(link)) {
            getnameinfo(link->ifa_addr, sizeof(struct sockaddr_in), host, HOST_SIZE, NULL, 0,
                        NI_NUMERICHOST);
        }
    }
    freeifaddrs(links);
}

static void write_url(char url[URL_SIZE], const char *host, const char *port) {
    snprintf(url, URL_SIZE, strchr(host, ':') ? "http://[%s]:%s/" : "http://%s:%s/", host, port);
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
    write_url(listener->url, listener->on_every_address ? "localhost" : host, port);
    if (listener->on_every_address) {
        find_own_address(host);
    }
    listener->shared_url[0] = '\0';
    if (host[0] && strstr(host, "127.") != host && strcmp(host, "::1") != 0) {
        write_url(listener->shared_url, host, port);
    }
    snprintf(listener->host, HOST_SIZE, "%s", host[0] ? host : "localhost");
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
