// The handshake that turns a request into a WebSocket (RFC 6455).
#ifndef SERVER_HTTP_WEBSOCKET_H
#define SERVER_HTTP_WEBSOCKET_H

#include "server/http/exchange.h"

// Refuses a request that is no handshake. Otherwise `takeover` gets
// the socket once the response has gone out.
void respond_websocket(Response *response, const Request *request, Takeover takeover);

#endif
