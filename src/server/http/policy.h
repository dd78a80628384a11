// The Content-Security-Policy: what a page may load, and which sites may frame it.
#ifndef SERVER_HTTP_POLICY_H
#define SERVER_HTTP_POLICY_H

#include "base/text.h"

enum {
    FRAME_ORIGINS_SIZE = 1024,
    POLICY_SIZE = FRAME_ORIGINS_SIZE + 512,
};

// Adds the origin of an http or https address, whose host may start with "*.", to a list. False for
// anything else, so that the list is safe in a header.
bool policy_add_origin(Text *origins, Span address);

void policy_write(char policy[POLICY_SIZE], const char *user_agent, const char *frame_origins);

#endif
