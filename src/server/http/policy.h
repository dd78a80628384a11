// The headers that tell a browser what our pages may load, and which sites may show them in a
// frame.
#ifndef SERVER_HTTP_POLICY_H
#define SERVER_HTTP_POLICY_H

#include "base/text.h"
#include "server/http/exchange.h"

enum {
    ORIGINS_SIZE = 1024,
};

// The scripts and styles that a page has inside itself, each as a list of hashes in the policy's
// own form. A browser refuses any others.
typedef struct {
    Span scripts;
    Span styles;
} InlineHashes;

// Adds the origin of an http or https address, whose host may start with "*.", to a list. False for
// anything else, so that the list is safe in a header.
bool policy_add_origin(Text *origins, Span address);

// Whether such a list has the origin of the page that sent `request`.
bool policy_lists_origin(const char *origins, const Request *request);

// `frame_origins` is such a list, and may be empty.
void policy_add_headers(const Request *request, Response *response, const char *frame_origins,
                        InlineHashes hashes);

#endif
