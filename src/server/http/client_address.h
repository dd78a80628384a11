// Who sent a request.
#ifndef SERVER_HTTP_CLIENT_ADDRESS_H
#define SERVER_HTTP_CLIENT_ADDRESS_H

#include <netinet/in.h>
#include <sys/socket.h>

// Writes the peer's IP address. A peer on this computer is taken for a proxy, and only then is
// the last address of `forwarded_for` believed: that is the one that the proxy itself added.
void client_address(char address[INET6_ADDRSTRLEN], const struct sockaddr *peer,
                    const char *forwarded_for);

#endif
