// Joins the parts of `ouro serve`: each request goes to the site, the rooms or the course's API.
#include "server/server.h"

#include "server/http/compiler.h"
#include "server/http/http.h"
#include "server/http/qr.h"
#include "server/http/site.h"
#include "server/rooms/rooms.h"
#include "server/routes/api.h"
#include "server/upkeep.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

struct Server {
    const ServerOptions *options;
    Http *http;
    Rooms *rooms; // or NULL
    Site *site;
    Compiler *compiler; // or NULL
    Api api;
};

static void report_health(Database *database, Response *response) {
    Problem problem = database ? database_health(database) : PROBLEM_NONE;
    if (problem) {
        respond_problem(response, problem);
    } else {
        respond_json(response, json_pack("{s:s}", "status", "ok"));
    }
}

// Tells a page which addresses to put in the links that it hands out. Another site keeps its own.
static void report_address(const Server *server, const Request *request, Response *response) {
    Addresses addresses = {0};
    if (!request_is_cross_site(request)) {
        addresses = addresses_for(&server->options->reach, request);
    }
    respond_json(response, json_pack("{s:s?, s:b, s:s*, s:s*}", "address",
                                     addresses.guests[0] ? addresses.guests : NULL, "rooms",
                                     server->rooms != NULL, "sign_in",
                                     addresses.sign_in[0] ? addresses.sign_in : NULL, "fingerprint",
                                     addresses.fingerprint));
}

static bool is_under(const Request *request, const char *prefix) {
    return strncmp(request->path, prefix, strlen(prefix)) == 0;
}

// The routes that need no account. False for any other.
static bool respond_to_anyone(Server *server, const Request *request, Response *response) {
    bool address = strcmp(request->path, "/api/address") == 0;
    bool qr = strcmp(request->path, "/api/qr") == 0;
    if (!address && !qr && !is_under(request, ROOMS_PREFIX)) {
        return false;
    }
    bool is_invited = policy_lists_origin(server->options->room_origins, request);
    if (is_invited) {
        respond_header(response, "Access-Control-Allow-Origin", "%s",
                       request_header(request, "Origin"));
    }
    if (request_header(request, "Upgrade")[0] && request_is_cross_site(request) && !is_invited) {
        respond_problem(response, PROBLEM_CROSS_SITE);
    } else if (!request_is(request, "GET")) {
        respond_header(response, "Allow", "GET");
        respond_problem(response, PROBLEM_WRONG_METHOD);
    } else if (address) {
        report_address(server, request, response);
    } else if (qr) {
        qr_respond(request, response);
    } else if (server->rooms) {
        rooms_respond(server->rooms, request, response);
    } else {
        respond_problem(response, PROBLEM_ROOMS_OFF);
    }
    return true;
}

static void respond(void *context, const Request *request, Response *response) {
    Server *server = context;
    Database *database = server->api.database;
    policy_add_headers(request, response, server->options->frame_origins,
                       site_inline_hashes(server->site, request));
    if (respond_to_anyone(server, request, response)) {
        return;
    }
    if (strcmp(request->path, "/healthz") == 0) {
        report_health(database, response);
    } else if (database && is_under(request, API_PREFIX)) {
        api_respond(&server->api, request, response);
    } else if (!compiler_respond(server->compiler, request, response)) {
        site_respond(server->site, request, response);
    }
}

// The usual soft limit of 1024 files is below the limit on connections.
static void allow_more_files(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

// Rooms first, so that the players are told at once. A request may ask for a room to the last.
static void close_server(Server *server) {
    if (server->rooms) {
        rooms_stop(server->rooms);
    }
    if (server->http) {
        http_stop(server->http);
    }
    rooms_free(server->rooms);
    if (server->site) {
        site_close(server->site);
    }
    compiler_close(server->compiler);
    free(server);
}

Server *server_start(const ServerOptions *options) {
    Server *server = sodium_init() < 0 ? NULL : calloc(1, sizeof *server);
    if (!server) {
        return NULL;
    }
    http_hold_signals();
    allow_more_files();
    server->options = options;
    api_init(&server->api, options->database, &options->reach, options->frame_origins[0] != '\0');
    server->site = site_open(&site_files, options->database != NULL);
    server->compiler = compiler_open();
    server->rooms = options->has_rooms ? rooms_start() : NULL;
    if (server->site && (server->rooms || !options->has_rooms)) {
        HttpOptions http = {respond, server, api_body_limit, .logs = true,
                            options->reach.certificate};
        server->http = http_start(options->reach.listener->socket, &http);
    }
    if (!server->http) {
        close_server(server);
        return NULL;
    }
    return server;
}

// glibc would keep the memory of the busiest moment for ever.
static void return_spare_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void server_run(Server *server) {
    Upkeep upkeep = {server->api.database, .daily_backups = server->options->daily_backups};
    while (http_wait()) {
        if (upkeep.database) {
            upkeep_run(&upkeep);
            server->api.backup_has_failed = upkeep.backup_has_failed;
        }
        return_spare_memory();
    }
    server->api.is_stopping = true;
    password_close_queue();
    close_server(server);
}
