// Fills in responses.
#include "server/http/exchange.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool request_is(const Request *request, const char *method) {
    return strcmp(strcmp(request->method, "HEAD") == 0 ? "GET" : request->method, method) == 0;
}

void respond_header(Response *response, const char *name, const char *format, ...) {
    assert(response->header_count < MAX_RESPONSE_HEADERS);
    Header *header = &response->headers[response->header_count++];
    header->name = name;
    va_list values;
    va_start(values, format);
    vsnprintf(header->value, sizeof header->value, format, values);
    va_end(values);
    assert(strlen(header->value) < sizeof header->value - 1);
}

void respond_json(Response *response, json_t *json) {
    response->allocated = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    if (response->allocated) {
        response->body = response->allocated;
        response->body_size = strlen(response->body);
    } else {
        response->status = problem_info(PROBLEM_BUSY)->status;
    }
    respond_header(response, "Content-Type", "application/json");
    respond_header(response, "Cache-Control", "no-store");
}

void respond_problem(Response *response, Problem problem) {
    const ProblemInfo *info = problem_info(problem);
    response->status = info->status;
    response->problem = problem;
    if (info->retry_seconds) {
        respond_header(response, "Retry-After", "%d", info->retry_seconds);
    }
    respond_json(response, json_pack("{s:s, s:s}", "error", info->code, "message", info->message));
}
