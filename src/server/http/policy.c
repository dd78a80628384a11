// Writes the Content-Security-Policy, which lets a page load nothing but this site's own files.
#include "server/http/policy.h"

#include <fnmatch.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool policy_add_origin(Text *origins, Span address) {
    regex_t pattern;
    if (regcomp(&pattern, "^(https?://(\\*\\.)?[a-z0-9-]+(\\.[a-z0-9-]+)*(:[0-9]{1,5})?)([/?#]|$)",
                REG_EXTENDED | REG_ICASE) != 0) {
        return false;
    }
    char *whole = strndup(address.start, address.length);
    regmatch_t parts[2];
    bool found = whole && regexec(&pattern, whole, 2, parts, 0) == 0;
    if (found) {
        text_add(origins, origins->length ? " " : "");
        text_add_lower_case(origins, (Span){whole, (size_t)parts[1].rm_eo});
    }
    free(whole);
    regfree(&pattern);
    return found;
}

bool policy_lists_origin(const char *origins, const Request *request) {
    const char *origin = request_header(request, "Origin");
    for (Span rest = span_of(origins); rest.length > 0 && strlen(origin) < ORIGINS_SIZE;) {
        Span listed = span_split(&rest, ' ');
        char pattern[ORIGINS_SIZE];
        snprintf(pattern, sizeof pattern, "%.*s", (int)listed.length, listed.start);
        if (fnmatch(pattern, origin, FNM_PATHNAME) == 0) {
            return true;
        }
    }
    return false;
}

// Safari 15, and every browser on iOS 15, runs WebAssembly only where eval() is allowed too. Many
// schools have iPads that can go no further.
static bool is_webkit_15(const char *user_agent) {
    return strstr(user_agent, " Version/15.") || strstr(user_agent, " OS 15_");
}

void policy_add_headers(const Request *request, Response *response, const char *frame_origins,
                        InlineHashes hashes) {
    bool needs_eval = is_webkit_15(request_header(request, "User-Agent"));
    respond_header(
        response, "Content-Security-Policy",
        "default-src 'none'; script-src 'self' '%s' %.*s; style-src 'self' %.*s; "
        "img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; "
        "worker-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors %s",
        needs_eval ? "unsafe-eval" : "wasm-unsafe-eval", (int)hashes.scripts.length,
        hashes.scripts.start, (int)hashes.styles.length, hashes.styles.start,
        frame_origins[0] ? frame_origins : "'none'");
    respond_header(response, "X-Content-Type-Options", "nosniff");
    respond_header(response, "Referrer-Policy", "same-origin");
}
