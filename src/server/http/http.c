// The only file that knows libmicrohttpd. The library reads a request in pieces and calls us back
// for each. This file gathers the pieces, calls the handler once, and hands its response back.
#include "server/http/http.h"

#include "os/clock.h"
#include "server/http/access_log.h"
#include "server/http/client_address.h"
#include "server/http/watchdog.h"

#include <fcntl.h>
#include <microhttpd.h>
#include <signal.h>
#include <stdio.h>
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
    size_t body_limit;
    size_t body_size; // what has arrived, even past the limit
    char *body;
} Transfer;

// What a takeover needs. The library ends the request before it hands the socket over.
typedef struct {
    Takeover takeover;
    char client[INET6_ADDRSTRLEN];
    char path[LOGGED_PATH_SIZE];
} Upgrade;

// Each connection has a thread of its own, which also makes the upgrade.
static _Thread_local Upgrade upgrade;

static const char *look_up(void *connection, RequestPart part, const char *name) {
    static const enum MHD_ValueKind kinds[] = {[REQUEST_HEADERS] = MHD_HEADER_KIND,
                                               [REQUEST_QUERY] = MHD_GET_ARGUMENT_KIND,
                                               [REQUEST_COOKIES] = MHD_COOKIE_KIND};
    const char *value = MHD_lookup_connection_value(connection, kinds[part], name);
    return value ? value : "";
}

static void identify_client(struct MHD_Connection *connection, Transfer *transfer) {
    const struct sockaddr *peer =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    client_address(transfer->log.client, peer,
                   look_up(connection, REQUEST_HEADERS, "X-Forwarded-For"));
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
        if (http->options.logs) {
            access_log_write(&transfer->log);
        }
        free(transfer->body);
        free(transfer);
        *state = NULL;
        http->under_way--;
    }
    set_deadline(connection, clock_steady_ms() + REQUEST_DEADLINE_MS);
}

// The taker gets a copy of the socket, so the library can let go of its own, and with it of a
// thread and a place among MAX_CONNECTIONS. A client sends nothing before it has the response.
static void on_upgrade(void *context, struct MHD_Connection *connection, void *state,
                       const char *early, size_t early_size, MHD_socket socket,
                       struct MHD_UpgradeResponseHandle *handle) {
    (void)context, (void)state, (void)early;
    set_deadline(connection, 0);
    int copy = early_size == 0 ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy >= 0) {
        upgrade.takeover.take(upgrade.takeover.context, copy, upgrade.path, upgrade.client);
    }
    MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
}

static struct MHD_Response *create_reply(const Request *request, const Response *response) {
    if (!response->takeover.take) {
        return MHD_create_response_from_buffer(response->body_size, (void *)response->body,
                                               response->allocated ? MHD_RESPMEM_MUST_COPY
                                                                   : MHD_RESPMEM_PERSISTENT);
    }
    upgrade.takeover = response->takeover;
    snprintf(upgrade.client, sizeof upgrade.client, "%s", request->client);
    snprintf(upgrade.path, sizeof upgrade.path, "%s", request->path);
    return MHD_create_response_for_upgrade(on_upgrade, NULL);
}

static enum MHD_Result send_response(const Request *request, const Response *response) {
    struct MHD_Response *reply = create_reply(request, response);
    free(response->allocated);
    if (!reply) {
        return MHD_NO;
    }
    for (int i = 0; i < response->header_count; i++) {
        MHD_add_response_header(reply, response->headers[i].name, response->headers[i].value);
    }
    enum MHD_Result result = MHD_queue_response(request->connection, response->status, reply);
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
        .body = transfer->body ? transfer->body : "",
        .body_size = transfer->body_size,
        .look_up = look_up,
        .connection = connection,
    };
    Response response = {.status = MHD_HTTP_OK};
    if (transfer->body_size > transfer->body_limit) {
        respond_problem(&response, PROBLEM_TOO_LARGE);
    } else {
        http->options.handler(http->options.context, &request, &response);
    }
    transfer->log.status = response.status;
    transfer->log.problem = response.problem;
    return send_response(&request, &response);
}

// The library cannot answer in the middle of a body. So one that runs over is read and thrown away
// in order to refuse it politely, and if it goes on and on the connection is closed.
static enum MHD_Result receive(Transfer *transfer, const char *bytes, size_t size) {
    if (transfer->body_size + size <= transfer->body_limit) {
        char *longer = realloc(transfer->body, transfer->body_size + size);
        if (!longer) {
            return MHD_NO;
        }
        transfer->body = longer;
        memcpy(longer + transfer->body_size, bytes, size);
    }
    transfer->body_size += size;
    return transfer->body_size <= transfer->body_limit + MAX_DISCARDED_BYTES ? MHD_YES : MHD_NO;
}

// Called once for the headers, once for each piece of the body, and once more at its end.
static enum MHD_Result on_progress(void *context, struct MHD_Connection *connection,
                                   const char *path, const char *method, const char *version,
                                   const char *piece, size_t *piece_size, void **state) {
    (void)version;
    Http *http = context;
    Transfer *transfer = *state;
    if (!transfer) {
        return MHD_NO;
    }
    if (!transfer->has_headers) {
        transfer->has_headers = true;
        access_log_keep(transfer->log.method, LOGGED_METHOD_SIZE, method);
        identify_client(connection, transfer); // again, now that a proxy's header can be read
        transfer->body_limit = http->options.body_limit(path);
        const char *length = look_up(connection, REQUEST_HEADERS, "Content-Length");
        if (strtoull(length, NULL, 10) <= transfer->body_limit + MAX_DISCARDED_BYTES) {
            return MHD_YES;
        }
        transfer->body_size = SIZE_MAX;
    } else if (*piece_size > 0) {
        size_t size = *piece_size;
        *piece_size = 0;
        return receive(transfer, piece, size);
    }
    return answer(http, connection, path, transfer);
}

static sigset_t stop_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

void http_hold_signals(void) {
    sigset_t signals = stop_signals();
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN); // a closed log should fail one write, not end the program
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
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC | MHD_ALLOW_UPGRADE,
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

bool http_wait(Http *http) {
    watchdog_patrol(&http->watchdog, clock_steady_ms());
    sigset_t signals = stop_signals();
    return sigtimedwait(&signals, NULL, &(struct timespec){.tv_sec = 1}) < 0;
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
