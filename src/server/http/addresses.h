// The addresses that the server hands out, and which requests may carry a password.
//
// There are two addresses. Whoever signs in must use TLS. But a browser warns of a certificate that
// the server made for itself, so guests, who have no secret to send, are then given plain HTTP.
#ifndef SERVER_HTTP_ADDRESSES_H
#define SERVER_HTTP_ADDRESSES_H

#include "server/http/certificate.h"
#include "server/http/exchange.h"
#include "server/http/listener.h"

// How the server is reached, as its command line has settled it.
typedef struct {
    const Listener *listener;
    const Certificate *certificate; // or NULL, for no TLS
    char public_url[URL_SIZE];      // with its final slash; or empty
    bool allows_plain_sign_in;
} Reach;

// Each ends in a slash, or is empty where the server knows no better than the page's own address.
typedef struct {
    char guests[URL_SIZE];
    char sign_in[URL_SIZE];
    const char *fingerprint; // if browsers will ask about the certificate at `sign_in`; or NULL
} Addresses;

// False unless `url` is an http or https address with no query. Also gives its host.
bool reach_set_public_url(Reach *reach, const char *url, char host[HOST_SIZE]);

// For the page that sent `request`, or for the server's own terminal if that is NULL.
Addresses addresses_for(const Reach *reach, const Request *request);

// Whether the browser used TLS, to us or to a proxy.
bool request_is_encrypted(const Request *request);

// Whether a password or a session may be used in this request.
bool reach_allows_secrets(const Reach *reach, const Request *request);

#endif
