// Reads the parts of a request, and fills in a response.
#include "server/http/exchange.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

bool request_is(const Request *request, const char *method) {
    return strcmp(strcmp(request->method, "HEAD") == 0 ? "GET" : request->method, method) == 0;
}

const char *request_header(const Request *request, const char *name) {
    return request->look_up(request->connection, REQUEST_HEADERS, name);
}

const char *request_parameter(const Request *request, const char *name) {
    return request->look_up(request->connection, REQUEST_QUERY, name);
}

const char *request_cookie(const Request *request, const char *name) {
    return request->look_up(request->connection, REQUEST_COOKIES, name);
}

// Browsers say where a request comes from: in Sec-Fetch-Site, or over plain HTTP and for a
// WebSocket in Origin alone. A client that sends neither is no browser, and so acts for no one
// else.
bool request_is_cross_site(const Request *request) {
    const char *site = request_header(request, "Sec-Fetch-Site");
    if (site[0]) {
        return strcmp(site, "same-origin") != 0;
    }
    const char *origin = request_header(request, "Origin");
    const char *slashes = strstr(origin, "//");
    return origin[0] && !(slashes && strcasecmp(slashes + 2, request_header(request, "Host")) == 0);
}

void respond_header(Response *response, const char *name, const char *format, ...) {
    assert(response->header_count < MAX_RESPONSE_HEADERS);
    ResponseHeader *header = &response->headers[response->header_count++];
    header->name = name;
    va_list values;
    va_start(values, format);
    vsnprintf(header->value, sizeof header->value, format, values);
    va_end(values);
    assert(strlen(header->value) < sizeof header->value - 1);
}

void respond_bytes(Response *response, const char *media_type, char *bytes, size_t size) {
    response->body = response->allocated = bytes;
    response->body_size = size;
    respond_header(response, "Content-Type", "%s", media_type);
    respond_header(response, "Cache-Control", "no-store");
}

void respond_json(Response *response, json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    if (!text) {
        response->status = problem_info(PROBLEM_BUSY)->status;
    }
    respond_bytes(response, "application/json", text, text ? strlen(text) : 0);
}

void respond_problem_in_detail(Response *response, Problem problem, json_t *details) {
    const ProblemInfo *info = problem_info(problem);
    response->status = info->status;
    response->problem = problem;
    if (info->retry_seconds) {
        respond_header(response, "Retry-After", "%d", info->retry_seconds);
    }
    respond_json(response,
                 json_pack("{s:s, s:s, s:O*}", "error", info->code, "message", info->message,
                           "details", json_object_size(details) > 0 ? details : NULL));
}

void respond_problem(Response *response, Problem problem) {
    respond_problem_in_detail(response, problem, NULL);
}
