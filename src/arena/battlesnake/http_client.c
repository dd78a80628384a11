// HTTP through libcurl, which is loaded only when a bot is a URL. Linked in the usual way, it and
// the twenty libraries that it needs would double the start-up time of every command.
#include "arena/battlesnake/http_client.h"

#include "os/clock.h"
#include "os/fail.h"
#include "os/interrupt.h"
#include "ouro/version.h"

#include <ctype.h>
#include <curl/curl.h>
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_REPLY = 64 * 1024,
    QUOTED_LENGTH = 40,
    MAX_REDIRECTS = 10, // as their engine follows
    STATUS_OK = 200,
    NO_PROXY_SIZE = 4096,
};

struct HttpClient {
    const char *url;
    CURL *handle;
    size_t length;
    char reply[MAX_REPLY];
};

static struct {
    __typeof__(curl_global_init) *global_init;
    __typeof__(curl_slist_append) *slist_append;
    __typeof__(curl_easy_init) *easy_init;
    __typeof__(curl_easy_setopt) *easy_setopt;
    __typeof__(curl_easy_perform) *easy_perform;
    __typeof__(curl_easy_getinfo) *easy_getinfo;
    __typeof__(curl_easy_strerror) *easy_strerror;
    __typeof__(curl_easy_cleanup) *easy_cleanup;
} curl;

static struct curl_slist *headers;

#define FIND(library, name) (*(void **)&curl.name = dlsym(library, "curl_" #name))

static void load_curl(void) {
    void *library = dlopen("libcurl.so.4", RTLD_NOW);
    if (!library || !FIND(library, global_init) || !FIND(library, slist_append) ||
        !FIND(library, easy_init) || !FIND(library, easy_setopt) || !FIND(library, easy_perform) ||
        !FIND(library, easy_getinfo) || !FIND(library, easy_strerror) ||
        !FIND(library, easy_cleanup)) {
        fail_with("a bot that is a URL needs libcurl: %s", dlerror());
    }
    curl.global_init(CURL_GLOBAL_DEFAULT);
    signal(SIGPIPE, SIG_IGN); // a server that hangs up must not end us
    headers = curl.slist_append(NULL, "Content-Type: application/json");
    // Before a large body libcurl would ask for leave, and wait a second for it.
    headers = curl.slist_append(headers, "Expect:");
}

// Taking less than is offered ends the transfer.
static size_t keep_bytes(const char *bytes, size_t size, size_t count, void *context) {
    HttpClient *client = context;
    if (size * count > MAX_REPLY - client->length) {
        return 0;
    }
    memcpy(client->reply + client->length, bytes, size * count);
    client->length += size * count;
    return size * count;
}

// libcurl calls this about once a second while it waits, and gives up unless it returns 0.
static int is_interrupted(void *unused, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                          curl_off_t sent) {
    (void)unused, (void)to_get, (void)got, (void)to_send, (void)sent;
    return interrupt_has_come();
}

// A school's proxy cannot reach a server on this computer.
static void bypass_proxy_at_home(CURL *handle) {
    const char *others = getenv("no_proxy") ? getenv("no_proxy") : getenv("NO_PROXY");
    char hosts[NO_PROXY_SIZE];
    snprintf(hosts, sizeof hosts, "localhost,127.0.0.1,0.0.0.0,::1,%s", others ? others : "");
    curl.easy_setopt(handle, CURLOPT_NOPROXY, others && strcmp(others, "*") == 0 ? others : hosts);
}

HttpClient *http_client_open(const char *url) {
    static pthread_once_t loaded = PTHREAD_ONCE_INIT;
    pthread_once(&loaded, load_curl);
    HttpClient *client = allocate(1, sizeof *client);
    client->url = url;
    client->handle = require_memory(curl.easy_init());
    curl.easy_setopt(client->handle, CURLOPT_NOSIGNAL, 1L); // as threads require
    curl.easy_setopt(client->handle, CURLOPT_USERAGENT, "Ouro/" OURO_VERSION);
    curl.easy_setopt(client->handle, CURLOPT_WRITEFUNCTION, keep_bytes);
    curl.easy_setopt(client->handle, CURLOPT_WRITEDATA, client);
    curl.easy_setopt(client->handle, CURLOPT_XFERINFOFUNCTION, is_interrupted);
    curl.easy_setopt(client->handle, CURLOPT_NOPROGRESS, 0L);
    curl.easy_setopt(client->handle, CURLOPT_FOLLOWLOCATION, 1L);
    curl.easy_setopt(client->handle, CURLOPT_MAXREDIRS, (long)MAX_REDIRECTS);
    bypass_proxy_at_home(client->handle);
    return client;
}

// The path goes before any query.
static void aim(HttpClient *client, const char *path) {
    const char *query = client->url + strcspn(client->url, "?#");
    int length = (int)(query - client->url) - (query[-1] == '/');
    char *address = NULL;
    if (asprintf(&address, "%.*s/%s%s", length, client->url, path, query) < 0) {
        fail_with("out of memory");
    }
    curl.easy_setopt(client->handle, CURLOPT_URL, *path ? address : client->url);
    free(address);
}

// Their engine reads a bad byte, as in a shout in Latin-1, as a stray character. Jansson would
// refuse the whole answer, so it gets a second try with ASCII alone.
static json_t *parse_reply(HttpClient *client) {
    size_t flags = JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL;
    json_t *parsed = json_loadb(client->reply, client->length, flags, NULL);
    if (!parsed) {
        for (size_t i = 0; i < client->length; i++) {
            if (!isascii(client->reply[i])) {
                client->reply[i] = '?';
            }
        }
        parsed = json_loadb(client->reply, client->length, flags, NULL);
    }
    return parsed;
}

static Fault read_reply(HttpClient *client, long status, json_t **object) {
    *object = parse_reply(client);
    if (status != STATUS_OK) {
        return fault_of("nonsense", "answered with HTTP status %ld", status);
    }
    int quoted = client->length < QUOTED_LENGTH ? (int)client->length : QUOTED_LENGTH;
    return json_is_object(*object)
               ? (Fault){0}
               : fault_of("nonsense", "answered \"%.*s\", which is no JSON object", quoted,
                          client->reply);
}

Reply http_client_request(HttpClient *client, const char *path, const json_t *body,
                          int timeout_ms) {
    char *text = body ? json_dumps(body, JSON_COMPACT) : NULL;
    aim(client, path);
    curl.easy_setopt(client->handle, CURLOPT_POSTFIELDS, text);
    curl.easy_setopt(client->handle, CURLOPT_POST, (long)(text != NULL));
    curl.easy_setopt(client->handle, CURLOPT_HTTPHEADER, text ? headers : NULL);
    curl.easy_setopt(client->handle, CURLOPT_TIMEOUT_MS, (long)timeout_ms);
    client->length = 0;

    double start = clock_monotonic_seconds();
    CURLcode code = curl.easy_perform(client->handle);
    Reply reply = {.unreachable =
                       code == CURLE_COULDNT_CONNECT || code == CURLE_COULDNT_RESOLVE_HOST,
                   .ms = (clock_monotonic_seconds() - start) * MS_PER_SECOND};
    free(text);
    if (code == CURLE_OK) {
        curl.easy_getinfo(client->handle, CURLINFO_RESPONSE_CODE, &reply.status);
        reply.fault = read_reply(client, reply.status, &reply.object);
    } else if (code == CURLE_OPERATION_TIMEDOUT) {
        reply.fault = fault_of("timeout", "gave no answer within %d ms", timeout_ms);
    } else if (code == CURLE_WRITE_ERROR) {
        reply.fault = fault_of("flood", "answered with more than %d bytes", MAX_REPLY);
    } else {
        reply.fault = fault_of("crash", "gave no answer (%s)", curl.easy_strerror(code));
    }
    return reply;
}

void http_client_close(HttpClient *client) {
    if (client) {
        curl.easy_cleanup(client->handle);
        free(client);
    }
}
