// The log: one line a request, on standard error.
#ifndef SERVER_HTTP_ACCESS_LOG_H
#define SERVER_HTTP_ACCESS_LOG_H

#include "server/common/problem.h"

#include <netinet/in.h>
#include <stdint.h>

enum {
    LOGGED_METHOD_SIZE = 16,
    LOGGED_PATH_SIZE = 128,
};

// Has no room for a query, cookie or body, which is where secrets travel.
typedef struct {
    int64_t started_ms; // on the steady clock
    char client[INET6_ADDRSTRLEN];
    char method[LOGGED_METHOD_SIZE];
    char path[LOGGED_PATH_SIZE];
    unsigned status; // 0 for a request that broke off, or that was not HTTP enough to be read
    Problem problem;
} LogEntry;

// Keeps what fits of a path or a method, less any query and any byte that could forge a line.
void access_log_keep(char *field, int size, const char *text);

void access_log_write(const LogEntry *entry);

#endif
