// QR codes of links, for a page and for a terminal.
#ifndef SERVER_HTTP_QR_H
#define SERVER_HTTP_QR_H

#include "server/http/exchange.h"

#include <stdio.h>

// Answers with an SVG of the query's `link`.
void qr_respond(const Request *request, Response *response);

// In half blocks, black on white whatever the terminal's own colours.
void qr_print(FILE *terminal, const char *link);

#endif
