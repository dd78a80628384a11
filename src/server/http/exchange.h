// A request and its response, as the code that answers requests sees them. No type of the HTTP
// library appears here, so only http.c has to know that library.
#ifndef SERVER_HTTP_EXCHANGE_H
#define SERVER_HTTP_EXCHANGE_H

#include "server/common/problem.h"

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    MAX_RESPONSE_HEADERS = 12,
    HEADER_VALUE_SIZE = 1536,
};

// The places where a request has named values.
typedef enum {
    REQUEST_HEADERS,
    REQUEST_QUERY,
    REQUEST_COOKIES,
} RequestPart;

// No text is NULL: what the client did not send is empty.
typedef struct {
    const char *client; // its IP address
    bool is_local;      // the connection is from this computer, though maybe from a proxy on it
    bool is_tls;        // the connection is encrypted
    const char *method;
    const char *path;
    const char *body;
    size_t body_size;

    // Used by request_header() and its kin.
    const char *(*look_up)(void *connection, RequestPart part, const char *name);
    void *connection;
} Request;

// Who gets the connection after a 101 response. They must shut the socket down and close it.
typedef struct {
    void (*take)(void *context, int socket, const char *path, const char *client);
    void *context;
} Takeover;

typedef struct {
    const char *name;
    char value[HEADER_VALUE_SIZE];
} ResponseHeader;

typedef struct {
    unsigned status;
    Problem problem; // for the log
    const char *body;
    size_t body_size;
    char *allocated; // the body, if it is to be freed once sent
    int file;        // or else, unless it is 0, an open file of `body_size` to send and close
    ResponseHeader headers[MAX_RESPONSE_HEADERS];
    int header_count;
    Takeover takeover;
} Response;

// HEAD counts as GET.
bool request_is(const Request *request, const char *method);

// A header, a value of the query and a cookie. Each is empty if it was not sent.
const char *request_header(const Request *request, const char *name);
const char *request_parameter(const Request *request, const char *name);
const char *request_cookie(const Request *request, const char *name);

// Whether a page of another site has made a browser send it.
bool request_is_cross_site(const Request *request);

void respond_header(Response *response, const char *name, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Sends bytes that came from malloc(), and that no cache may keep. They are freed once sent.
void respond_bytes(Response *response, const char *media_type, char *bytes, size_t size);

// Sends `json` with the status that the response has, and releases it.
void respond_json(Response *response, json_t *json);

void respond_problem(Response *response, Problem problem);

// The same with an object of `details`, which is left out if it is empty.
void respond_problem_in_detail(Response *response, Problem problem, json_t *details);

#endif
