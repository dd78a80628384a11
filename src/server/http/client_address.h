// Who sent a request, as far as IP addresses can tell.
#ifndef SERVER_HTTP_CLIENT_ADDRESS_H
#define SERVER_HTTP_CLIENT_ADDRESS_H

#include <netinet/in.h>
#include <stdbool.h>

// What a limit "for each address" counts by. That is an IPv4 address, or the first half of an IPv6
// one, since a computer may pick the second half as it likes.
typedef struct {
    char text[INET6_ADDRSTRLEN];
} Network;

Network network_of(const char *address);

// Writes the address at the socket's other end.
void peer_address(char address[INET6_ADDRSTRLEN], int socket);

bool is_this_computer(const char *address);

// Writes the last address of an X-Forwarded-For header, which is the one that the proxy itself
// added. Those before it are only the client's word.
void forwarded_address(char address[INET6_ADDRSTRLEN], const char *header);

#endif
