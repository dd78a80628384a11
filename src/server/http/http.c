// The only file that knows libmicrohttpd. The library reads a request in pieces and calls us back
// for each. This file gathers the pieces, calls the handler once, and hands its response back.
#include "server/http/http.h"

#include "os/clock.h"
#include "server/http/acceptor.h"
#include "server/http/access_log.h"

#include <fcntl.h>
#include <microhttpd.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

enum {
    CONNECTION_BYTES = 32 * 1024, // the request line and the headers must fit in here
    THREAD_STACK_BYTES = 2 * 1024 * 1024,
    MAX_DISCARDED_BYTES = 1024 * 1024,
    IDLE_SECONDS = 10,
    STOP_WAIT_MS = 4 * MS_PER_SECOND, // which leaves one for the rest of the stop
    STOP_POLL_NS = 10 * NS_PER_MS,
};

// A WebSocket over TLS. The library goes on encrypting it, and gives us one end of a local socket.
typedef struct Relay {
    struct Relay *next;
    struct MHD_UpgradeResponseHandle *handle;
    int socket;
} Relay;

struct Http {
    struct MHD_Daemon *plain;
    struct MHD_Daemon *tls; // or NULL
    HttpOptions options;
    Watchdog watchdog;
    Acceptor acceptor;
    atomic_int under_way; // requests and relays
    pthread_mutex_t relays_lock;
    Relay *relays;
};

// One request, from its first line until its response has been sent.
typedef struct {
    LogEntry log;
    bool is_local;
    bool has_headers;
    size_t body_limit;
    size_t body_size; // what has arrived, even past the limit
    char *body;
} Transfer;

// What a takeover needs, kept from the request until the library hands the socket over.
typedef struct {
    Takeover takeover;
    bool is_tls;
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

static int socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

// Some proxies add a line of their own below the client's, so only the last line counts.
static enum MHD_Result read_forwarded(void *client, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    (void)kind;
    if (strcasecmp(name, "X-Forwarded-For") == 0) {
        forwarded_address(client, value);
    }
    return MHD_YES;
}

static void await_request(struct MHD_Connection *connection, bool awaits) {
    Watch *watch =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (watch && awaits) {
        watch_await_request(watch);
    } else if (watch) {
        watch->deadline_ms = 0;
    }
}

static void on_connection(void *context, struct MHD_Connection *connection, void **watch,
                          enum MHD_ConnectionNotificationCode event) {
    Http *http = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *watch = watchdog_add(&http->watchdog, socket_of(connection));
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
        peer_address(transfer->log.client, socket_of(connection));
        transfer->is_local = is_this_computer(transfer->log.client);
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
    await_request(connection, !upgrade.takeover.take);
}

// The taker gets a copy of the socket. Without TLS the library can then let go of its own, and with
// it of a thread and a place among MAX_CONNECTIONS. A client sends nothing before the response.
static void on_upgrade(void *context, struct MHD_Connection *connection, void *state,
                       const char *early, size_t early_size, MHD_socket socket,
                       struct MHD_UpgradeResponseHandle *handle) {
    (void)state, (void)early;
    Http *http = context;
    int copy = early_size == 0 ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy >= 0) {
        setsockopt(socket_of(connection), IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        upgrade.takeover.take(upgrade.takeover.context, copy, upgrade.path, upgrade.client);
    }
    Relay *relay = copy >= 0 && upgrade.is_tls ? malloc(sizeof *relay) : NULL;
    if (!relay) {
        MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
        return;
    }
    http->under_way++;
    pthread_mutex_lock(&http->relays_lock);
    *relay = (Relay){http->relays, handle, socket};
    http->relays = relay;
    pthread_mutex_unlock(&http->relays_lock);
}

// Sending nothing at all fails once either side has shut the socket down.
static void close_ended_relays(Http *http) {
    pthread_mutex_lock(&http->relays_lock);
    for (Relay **link = &http->relays; *link;) {
        Relay *relay = *link;
        if (send(relay->socket, "", 0, MSG_NOSIGNAL | MSG_DONTWAIT) == 0) {
            link = &relay->next;
            continue;
        }
        MHD_upgrade_action(relay->handle, MHD_UPGRADE_ACTION_CLOSE);
        *link = relay->next;
        free(relay);
        http->under_way--;
    }
    pthread_mutex_unlock(&http->relays_lock);
}

static struct MHD_Response *create_reply(Http *http, const Request *request,
                                         const Response *response) {
    upgrade.takeover = response->takeover;
    if (response->file) {
        return MHD_create_response_from_fd64(response->body_size, response->file);
    }
    if (!response->takeover.take) {
        return MHD_create_response_from_buffer(response->body_size, (void *)response->body,
                                               response->allocated ? MHD_RESPMEM_MUST_COPY
                                                                   : MHD_RESPMEM_PERSISTENT);
    }
    upgrade.is_tls = request->is_tls;
    snprintf(upgrade.client, sizeof upgrade.client, "%s", request->client);
    snprintf(upgrade.path, sizeof upgrade.path, "%s", request->path);
    return MHD_create_response_for_upgrade(on_upgrade, http);
}

static enum MHD_Result send_response(Http *http, const Request *request, const Response *response) {
    struct MHD_Response *reply = create_reply(http, request, response);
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
    await_request(connection, false);
    Request request = {
        .client = transfer->log.client,
        .is_local = transfer->is_local,
        .is_tls =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_DAEMON)->daemon == http->tls,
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
    return send_response(http, &request, &response);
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
        if (transfer->is_local) { // only a proxy on this computer is believed
            MHD_get_connection_values(connection, MHD_HEADER_KIND, read_forwarded,
                                      transfer->log.client);
        }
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
    // This one comes when the terminal is closed, unless `nohup` has asked us to carry on.
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) {
        sigaddset(&signals, SIGHUP);
    }
    return signals;
}

void http_hold_signals(void) {
    sigset_t signals = stop_signals();
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN); // a closed log should fail one write, not end the program
}

bool http_wait(void) {
    sigset_t signals = stop_signals();
    return sigtimedwait(&signals, NULL, &(struct timespec){.tv_sec = 1}) < 0;
}

// A daemon of the library speaks either TLS or plain HTTP. Neither listens: the acceptor feeds
// them.
static struct MHD_Daemon *start_daemon(Http *http, const Certificate *certificate) {
    struct MHD_OptionItem tls[] = {
        {MHD_OPTION_HTTPS_MEM_CERT, 0, certificate ? (void *)certificate->chain : NULL},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, certificate ? (void *)certificate->key : NULL},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, (void *)"NORMAL:-VERS-TLS1.0:-VERS-TLS1.1"},
        {MHD_OPTION_END, 0, NULL},
    };
    struct MHD_OptionItem none[] = {{MHD_OPTION_END, 0, NULL}};
    // clang-format off
    return MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC |
            MHD_ALLOW_UPGRADE | MHD_USE_NO_LISTEN_SOCKET | (certificate ? MHD_USE_TLS : 0),
        0, NULL, NULL, on_progress, http,
        MHD_OPTION_ARRAY, certificate ? tls : none,
        MHD_OPTION_CONNECTION_LIMIT, 2U * MAX_CONNECTIONS, // the watchdog keeps the real limit
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)THREAD_STACK_BYTES,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, http,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, http,
        MHD_OPTION_END);
    // clang-format on
}

static void take_connection(void *context, int socket, bool is_tls) {
    Http *http = context;
    struct MHD_Daemon *daemon = is_tls ? http->tls : http->plain;
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    if (daemon && getpeername(socket, (struct sockaddr *)&peer, &size) == 0) {
        MHD_add_connection(daemon, socket, (struct sockaddr *)&peer, size);
    } else {
        close(socket);
    }
}

static void patrol(void *context) {
    Http *http = context;
    watchdog_patrol(&http->watchdog);
    close_ended_relays(http);
}

static void free_http(Http *http) {
    MHD_stop_daemon(http->plain);
    MHD_stop_daemon(http->tls);
    for (Watch *silent; (silent = LIST_FIRST(&http->watchdog.watches));) {
        close(silent->socket);
        watchdog_remove(&http->watchdog, silent);
    }
    free(http);
}

Http *http_start(int socket, const HttpOptions *options) {
    Http *http = calloc(1, sizeof *http);
    if (!http) {
        return NULL;
    }
    http->options = *options;
    pthread_mutex_init(&http->relays_lock, NULL);
    watchdog_init(&http->watchdog);
    http->plain = start_daemon(http, NULL);
    http->tls = options->certificate ? start_daemon(http, options->certificate) : NULL;
    http->acceptor = (Acceptor){socket, &http->watchdog, take_connection, patrol, .context = http};
    if (!http->plain || (options->certificate && !http->tls) || !acceptor_start(&http->acceptor)) {
        free_http(http);
        return NULL;
    }
    return http;
}

void http_stop(Http *http) {
    acceptor_stop(&http->acceptor);
    int64_t deadline_ms = clock_steady_ms() + STOP_WAIT_MS;
    while (http->under_way > 0 && clock_steady_ms() < deadline_ms) {
        nanosleep(&(struct timespec){.tv_nsec = STOP_POLL_NS}, NULL);
        close_ended_relays(http);
    }
    free_http(http);
}
