// Sends each request to the part that answers it, and stops on a signal.
#include "server/server.h"

#include "server/http/http.h"
#include "server/http/site.h"
#include "server/routes/api.h"
#include "server/store/signup.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

struct Server {
    Http *http;
    Site *site;
    Api api;
    sigset_t stop_signals;
};

static void report_health(Database *database, Response *response) {
    Signup any_row;
    Problem problem = database ? signup_load(database, &any_row) : PROBLEM_NONE;
    if (problem) {
        respond_problem(response, problem);
    } else {
        respond_json(response, json_pack("{s:s}", "status", "ok"));
    }
}

static void respond(void *context, const Request *request, Response *response) {
    Server *server = context;
    Database *database = server->api.database;
    if (strcmp(request->path, "/healthz") == 0) {
        report_health(database, response);
    } else if (database && strncmp(request->path, API_PREFIX, strlen(API_PREFIX)) == 0) {
        api_respond(&server->api, request, response);
    } else {
        site_respond(server->site, request, response);
    }
}

// Before any thread starts, since each inherits which signals are blocked.
static void take_signals(Server *server) {
    sigemptyset(&server->stop_signals);
    sigaddset(&server->stop_signals, SIGTERM);
    sigaddset(&server->stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &server->stop_signals, NULL);
    // A closed log should fail one write, not end the program.
    signal(SIGPIPE, SIG_IGN);
}

// The usual soft limit of 1024 files is below the limit on connections.
static void allow_more_files(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

Server *server_start(int socket, Database *database, const char *frame_origins) {
    Server *server = sodium_init() < 0 ? NULL : calloc(1, sizeof *server);
    if (!server) {
        return NULL;
    }
    take_signals(server);
    allow_more_files();
    api_init(&server->api, database, frame_origins[0] != '\0');
    server->site = site_open(&site_files, database != NULL);
    if (server->site) {
        server->http = http_start(socket, &(HttpOptions){.handler = respond,
                                                         .context = server,
                                                         .session_cookie = api_cookie(&server->api),
                                                         .frame_origins = frame_origins});
        if (server->http) {
            return server;
        }
        site_close(server->site);
    }
    free(server);
    return NULL;
}

// glibc would keep the memory of the busiest moment for ever.
static void return_spare_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void server_run(Server *server) {
    while (sigtimedwait(&server->stop_signals, NULL, &(struct timespec){.tv_sec = 1}) < 0) {
        http_patrol(server->http);
        if (server->api.database) {
            database_patrol(server->api.database);
        }
        return_spare_memory();
    }
    password_close_queue();
    http_stop(server->http);
    site_close(server->site);
    free(server);
}
