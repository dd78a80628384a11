// Origins: the scheme, host and port that tell one site from another.
#ifndef SERVER_HTTP_ORIGIN_H
#define SERVER_HTTP_ORIGIN_H

#include "base/text.h"

// Adds the origin of an http or https address, whose host may start with "*.". False for anything
// else, so that what is added is safe in a header.
bool origin_add(Text *text, Span address);

#endif
