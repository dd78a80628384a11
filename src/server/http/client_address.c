// Reads a client's address from the socket or from a proxy's header.
#include "server/http/client_address.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool is_this_computer(const char *address) {
    return strcmp(address, "127.0.0.1") == 0 || strcmp(address, "::1") == 0 ||
           strcmp(address, "::ffff:127.0.0.1") == 0;
}

static bool is_address(const char *text) {
    struct in6_addr unused;
    return inet_pton(AF_INET, text, &unused) == 1 || inet_pton(AF_INET6, text, &unused) == 1;
}

void client_address(char address[INET6_ADDRSTRLEN], const struct sockaddr *peer,
                    const char *forwarded_for) {
    socklen_t size =
        peer->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    if (getnameinfo(peer, size, address, INET6_ADDRSTRLEN, NULL, 0, NI_NUMERICHOST) != 0) {
        snprintf(address, INET6_ADDRSTRLEN, "-");
    }
    const char *comma = strrchr(forwarded_for, ',');
    const char *last = comma ? comma + 1 : forwarded_for;
    last += strspn(last, " ");
    if (is_this_computer(address) && is_address(last)) {
        snprintf(address, INET6_ADDRSTRLEN, "%s", last);
    }
}
