// Works from the best source there is: --public-url, or else the address that the browser used, or
// else this computer's own address on its network.
#include "server/http/addresses.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool starts_with(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0;
}

bool reach_set_public_url(Reach *reach, const char *url, char host[HOST_SIZE]) {
    regex_t pattern;
    if (regcomp(&pattern,
                "^https?://([a-z0-9.-]+|\\[[0-9a-f:]+\\])(:[0-9]{1,5})?(/[a-z0-9._~%/-]*)?$",
                REG_EXTENDED | REG_ICASE) != 0) {
        return false;
    }
    regmatch_t parts[2];
    bool is_url = strlen(url) < URL_SIZE / 2 && regexec(&pattern, url, 2, parts, 0) == 0;
    regfree(&pattern);
    if (is_url) {
        int brackets = url[parts[1].rm_so] == '[';
        snprintf(host, HOST_SIZE, "%.*s", parts[1].rm_eo - parts[1].rm_so - 2 * brackets,
                 url + parts[1].rm_so + brackets);
        snprintf(reach->public_url, URL_SIZE, "%s%s", url, url[strlen(url) - 1] == '/' ? "" : "/");
    }
    return is_url;
}

// Writes `url` with the other scheme. Both are on one port, which must then be spelled out.
static void swap_scheme(char swapped[URL_SIZE], const char *url) {
    bool is_plain = starts_with(url, "http:");
    const char *host = strstr(url, "//") + 2;
    int length = (int)strcspn(host, "/");
    bool has_port = memchr(host, ':', (size_t)length) && host[length - 1] != ']';
    const char *usual_port = is_plain ? ":80" : ":443";
    snprintf(swapped, URL_SIZE, "%s://%.*s%s%s", is_plain ? "https" : "http", length, host,
             has_port ? "" : usual_port, host + length);
}

// A browser on the server's computer says so even when it comes through a container's port.
static bool names_this_computer(const Request *request) {
    static const char *const names[] = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]"};
    const char *host = request_header(request, "Host");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (starts_with(host, names[i]) && strchr(":", host[strlen(names[i])])) {
            return true;
        }
    }
    return false;
}

static bool came_by_proxy(const Request *request) {
    return request_header(request, "X-Forwarded-For")[0] ||
           request_header(request, "X-Forwarded-Proto")[0];
}

Addresses addresses_for(const Reach *reach, const Request *request) {
    Addresses found = {0};
    if (reach->public_url[0]) {
        memcpy(found.guests, reach->public_url, URL_SIZE);
    } else if (request && came_by_proxy(request)) {
        return found; // our own address would be the wrong one, and none of the visitor's business
    } else if (request && !names_this_computer(request)) {
        snprintf(found.guests, URL_SIZE, "%s://%.*s/", request->is_tls ? "https" : "http",
                 HOST_SIZE, request_header(request, "Host"));
    } else {
        memcpy(found.guests, reach->listener->shared_url, URL_SIZE);
    }
    memcpy(found.sign_in, found.guests, URL_SIZE);
    const Certificate *certificate = reach->certificate;
    if (!certificate || !found.guests[0] || starts_with(reach->public_url, "https:")) {
        return found;
    }
    if (starts_with(found.guests, "http:")) {
        swap_scheme(found.sign_in, found.guests);
    } else {
        swap_scheme(found.guests, found.sign_in);
    }
    if (certificate->is_self_made) {
        found.fingerprint = certificate->fingerprint;
    } else {
        memcpy(found.guests, found.sign_in, URL_SIZE);
    }
    return found;
}

// Anyone can forge these headers, but would expose no password but their own.
bool request_is_encrypted(const Request *request) {
    return request->is_tls || starts_with(request_header(request, "X-Forwarded-Proto"), "https");
}

bool reach_allows_secrets(const Reach *reach, const Request *request) {
    bool stayed_here = request->is_local && !request_header(request, "X-Forwarded-Proto")[0];
    return reach->allows_plain_sign_in || request_is_encrypted(request) || stayed_here ||
           names_this_computer(request);
}
