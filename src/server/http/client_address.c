// Reads a client's address from the socket or from a proxy's header, in one spelling.
#include "server/http/client_address.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

enum {
    IPV6_HALF = 8,    // bytes
    MAPPED_START = 12 // where an IPv6 address such as ::ffff:192.0.2.7 holds an IPv4 one
};

static void write_address(char address[INET6_ADDRSTRLEN], const char *text) {
    struct in6_addr bytes;
    if (inet_pton(AF_INET, text, &bytes) == 1) {
        inet_ntop(AF_INET, &bytes, address, INET6_ADDRSTRLEN);
    } else if (inet_pton(AF_INET6, text, &bytes) != 1) {
        snprintf(address, INET6_ADDRSTRLEN, "-");
    } else if (IN6_IS_ADDR_V4MAPPED(&bytes)) {
        inet_ntop(AF_INET, &bytes.s6_addr[MAPPED_START], address, INET6_ADDRSTRLEN);
    } else {
        inet_ntop(AF_INET6, &bytes, address, INET6_ADDRSTRLEN);
    }
}

Network network_of(const char *address) {
    Network network;
    struct in6_addr bytes;
    snprintf(network.text, sizeof network.text, "%s", address);
    if (inet_pton(AF_INET6, address, &bytes) == 1) {
        memset(&bytes.s6_addr[IPV6_HALF], 0, IPV6_HALF);
        inet_ntop(AF_INET6, &bytes, network.text, sizeof network.text);
    }
    return network;
}

void peer_address(char address[INET6_ADDRSTRLEN], int socket) {
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    char text[NI_MAXHOST] = "";
    if (getpeername(socket, (struct sockaddr *)&peer, &size) == 0) {
        getnameinfo((struct sockaddr *)&peer, size, text, sizeof text, NULL, 0, NI_NUMERICHOST);
    }
    text[strcspn(text, "%")] = '\0'; // the name of a network card may follow
    write_address(address, text);
}

bool is_this_computer(const char *address) {
    return strcmp(address, "127.0.0.1") == 0 || strcmp(address, "::1") == 0;
}

// Some proxies add the client's port, as in 192.0.2.7:4711 and [2001:db8::7]:4711.
void forwarded_address(char address[INET6_ADDRSTRLEN], const char *header) {
    const char *comma = strrchr(header, ',');
    const char *last = comma ? comma + 1 : header;
    last += strspn(last, " \t[");
    bool is_ipv4 = strchr(last, ':') == strrchr(last, ':');
    char text[INET6_ADDRSTRLEN];
    snprintf(text, sizeof text, "%.*s", (int)strcspn(last, is_ipv4 ? ": \t" : "]% \t"), last);
    write_address(address, text);
}
