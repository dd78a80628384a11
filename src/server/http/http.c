// The only file that knows libmicrohttpd, and the place of every limit on a connection.
#include "server/http/http.h"

#include "os/clock.h"
#include "server/http/access_log.h"
#include "server/http/client_address.h"
#include "server/http/policy.h"
#include "server/http/watchdog.h"

#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_CONNECTIONS = 2000,
    CONNECTION_BYTES = 32 * 1024, // the request line and the headers must fit in here
    THREAD_STACK_BYTES = 2 * 1024 * 1024,
    MAX_DISCARDED_BYTES = 1024 * 1024,
    IDLE_SECONDS = 10,
    REQUEST_DEADLINE_MS = 15 * MS_PER_SECOND,
    STOP_WAIT_MS = 4 * MS_PER_SECOND, // which leaves one for the rest of the stop
    STOP_POLL_NS = 10 * NS_PER_MS,
};

struct Http {
    struct MHD_Daemon *daemon;
    HttpOptions options;
    Watchdog watchdog;
    atomic_int under_way; // requests
};

// One request, from its first line until its response has been sent.
typedef struct {
    LogEntry log;
    bool has_headers;
    size_t body_size; // what has arrived, even past the limit
    char body[MAX_BODY_BYTES];
} Transfer;

static const char *value_of(struct MHD_Connection *connection, enum MHD_ValueKind kind,
                            const char *name) {
    const char *value = MHD_lookup_connection_value(connection, kind, name);
    return value ? value : "";
}

static const char *header(struct MHD_Connection *connection, const char *name) {
    return value_of(connection, MHD_HEADER_KIND, name);
}

static void identify_client(struct MHD_Connection *connection, Transfer *transfer) {
    const struct sockaddr *peer =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    client_address(transfer->log.client, peer, header(connection, "X-Forwarded-For"));
}

static void set_deadline(struct MHD_Connection *connection, int64_t deadline_ms) {
    Watch *watch =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (watch) {
        watch->deadline_ms = deadline_ms;
    }
}

static void on_connection(void *context, struct MHD_Connection *connection, void **watch,
                          enum MHD_ConnectionNotificationCode event) {
    Http *http = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        int socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *watch = watchdog_add(&http->watchdog, socket);
        set_deadline(connection, clock_steady_ms() + REQUEST_DEADLINE_MS);
    } else if (*watch) {
        watchdog_remove(&http->watchdog, *watch);
    }
}

static void *on_request_line(void *context, const char *target, struct MHD_Connection *connection) {
    Http *http = context;
    Transfer *transfer = calloc(1, sizeof *transfer);
    if (transfer) {
        http->under_way++;
        transfer->log.started_ms = clock_steady_ms();
        access_log_keep(transfer->log.path, LOGGED_PATH_SIZE, target ? target : "-");
        identify_client(connection, transfer);
    }
    return transfer;
}

static void on_request_end(void *context, struct MHD_Connection *connection, void **state,
                           enum MHD_RequestTerminationCode reason) {
    (void)reason;
    Http *http = context;
    Transfer *transfer = *state;
    if (transfer) {
        access_log_write(&transfer->log);
        free(transfer);
        *state = NULL;
        http->under_way--;
    }
    set_deadline(connection, clock_steady_ms() + REQUEST_DEADLINE_MS);
}

static enum MHD_Result send_response(const Http *http, struct MHD_Connection *connection,
                                     const Response *response) {
    struct MHD_Response *reply = MHD_create_response_from_buffer(
        response->body_size, (void *)response->body,
        response->allocated ? MHD_RESPMEM_MUST_COPY : MHD_RESPMEM_PERSISTENT);
    free(response->allocated);
    if (!reply) {
        return MHD_NO;
    }
    char policy[POLICY_SIZE];
    policy_write(policy, header(connection, "User-Agent"), http->options.frame_origins);
    MHD_add_response_header(reply, "Content-Security-Policy", policy);
    MHD_add_response_header(reply, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(reply, "Referrer-Policy", "same-origin");
    for (int i = 0; i < response->header_count; i++) {
        MHD_add_response_header(reply, response->headers[i].name, response->headers[i].value);
    }
    enum MHD_Result result = MHD_queue_response(connection, response->status, reply);
    MHD_destroy_response(reply);
    return result;
}

static enum MHD_Result answer(Http *http, struct MHD_Connection *connection, const char *path,
                              Transfer *transfer) {
    set_deadline(connection, 0);
    Request request = {
        .client = transfer->log.client,
        .method = transfer->log.method,
        .path = path,
        .body = transfer->body,
        .body_size = transfer->body_size,
        .session = value_of(connection, MHD_COOKIE_KIND, http->options.session_cookie),
        .accept_encoding = header(connection, "Accept-Encoding"),
        .content_type = header(connection, "Content-Type"),
        .forwarded_proto = header(connection, "X-Forwarded-Proto"),
        .host = header(connection, "Host"),
        .if_none_match = header(connection, "If-None-Match"),
        .origin = header(connection, "Origin"),
        .sec_fetch_site = header(connection, "Sec-Fetch-Site"),
    };
    Response response = {.status = MHD_HTTP_OK};
    if (transfer->body_size > MAX_BODY_BYTES) {
        respond_problem(&response, PROBLEM_TOO_LARGE);
    } else {
        http->options.handler(http->options.context, &request, &response);
    }
    transfer->log.status = response.status;
    transfer->log.problem = response.problem;
    return send_response(http, connection, &response);
}

// The library cannot answer in the middle of a body. So one that runs over is read and thrown away
// in order to refuse it politely, and if it goes on and on the connection is closed.
static enum MHD_Result receive(Transfer *transfer, const char *bytes, size_t size) {
    if (transfer->body_size + size <= MAX_BODY_BYTES) {
        memcpy(transfer->body + transfer->body_size, bytes, size);
    }
    transfer->body_size += size;
    return transfer->body_size <= MAX_DISCARDED_BYTES ? MHD_YES : MHD_NO;
}

// Called once for the headers, once for each piece of the body, and once more at its end.
static enum MHD_Result on_progress(void *context, struct MHD_Connection *connection,
                                   const char *path, const char *method, const char *version,
                                   const char *piece, size_t *piece_size, void **state) {
    (void)version;
    Transfer *transfer = *state;
    if (!transfer) {
        return MHD_NO;
    }
    if (!transfer->has_headers) {
        transfer->has_headers = true;
        access_log_keep(transfer->log.method, LOGGED_METHOD_SIZE, method);
        identify_client(connection, transfer); // again, now that a proxy's header can be read
        if (strtoull(header(connection, "Content-Length"), NULL, 10) <= MAX_BODY_BYTES) {
            return MHD_YES;
        }
        transfer->body_size = SIZE_MAX;
    } else if (*piece_size > 0) {
        size_t size = *piece_size;
        *piece_size = 0;
        return receive(transfer, piece, size);
    }
    return answer(context, connection, path, transfer);
}

Http *http_start(int socket, const HttpOptions *options) {
    Http *http = calloc(1, sizeof *http);
    if (!http) {
        return NULL;
    }
    http->options = *options;
    watchdog_init(&http->watchdog);
    // clang-format off
    http->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC,
        0, NULL, NULL, on_progress, http,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)THREAD_STACK_BYTES,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, http,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, http,
        MHD_OPTION_END);
    // clang-format on
    if (!http->daemon) {
        free(http);
        return NULL;
    }
    return http;
}

void http_patrol(Http *http) {
    watchdog_patrol(&http->watchdog, clock_steady_ms());
}

void http_stop(Http *http) {
    int socket = MHD_quiesce_daemon(http->daemon);
    shutdown(socket, SHUT_RDWR);
    int64_t deadline_ms = clock_steady_ms() + STOP_WAIT_MS;
    while (http->under_way > 0 && clock_steady_ms() < deadline_ms) {
        nanosleep(&(struct timespec){.tv_nsec = STOP_POLL_NS}, NULL);
    }
    MHD_stop_daemon(http->daemon);
    close(socket);
    free(http);
}
