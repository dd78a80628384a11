// `ouro serve`: the game's site, the course server and rooms.
#include "cli/arguments.h"
#include "server/http/qr.h"
#include "server/server.h"
#include "server/store/backups.h"
#include "server/store/teachers.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_PORT = 8000,
    MAX_DAILY_BACKUPS = 1000,
};

static const Option OPTIONS[] = {
    {"host", "HOST", "the address to listen on; 0.0.0.0 for every one [127.0.0.1]", NULL},
    {"port", "N", "the port to listen on; 0 for any free one [8000]", NULL},
    {"data", "DIR", "the course's folder [$XDG_DATA_HOME/ouro]", NULL},
    {"public-url", "URL", "the address at which others reach it, for links and slips", NULL},
    {"cert", "FILE", "a certificate chain for TLS, in PEM [one that the server makes]", NULL},
    {"key", "FILE", "that certificate's private key, in PEM", NULL},
    {"plain-http", NULL, "let passwords and grades cross the network unencrypted", NULL},
    {"daily-backups", "N", "how many daily backups to keep; 0 makes none [14]", NULL},
    {"no-accounts", NULL, "have no course, and store nothing", NULL},
    {"no-rooms", NULL, "have no online rooms", NULL},
    {"frame-origin", "ORIGIN", "a site that may show the game in a frame; may be repeated", NULL},
    {"room-origin", "ORIGIN",
     "a site whose own copy of the game may use the rooms; may be repeated", NULL},
    {"open", NULL, "open a browser, if there is a desktop", NULL},
    {0},
};

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

// A courtesy, so a failure is no error: the address has been printed.
static void open_browser(char *url) {
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY")) {
        return;
    }
    posix_spawn_file_actions_t silent;
    posix_spawn_file_actions_init(&silent);
    posix_spawn_file_actions_addopen(&silent, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&silent, STDOUT_FILENO, STDERR_FILENO);
    // A group of its own, so that Ctrl-C stops the server and leaves the browser open.
    posix_spawnattr_t apart;
    posix_spawnattr_init(&apart);
    posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETPGROUP);

    char program[] = "xdg-open";
    char *words[] = {program, url, NULL};
    if (posix_spawnp(NULL, program, &silent, &apart, words, environ) == 0) {
        signal(SIGCHLD, SIG_IGN); // no one will wait for it
    }
    posix_spawnattr_destroy(&apart);
    posix_spawn_file_actions_destroy(&silent);
}

// Each value may be a list, with commas or spaces.
static void read_origins(const Arguments *arguments, const char *option, char list[ORIGINS_SIZE]) {
    Text origins = text_in(list, ORIGINS_SIZE);
    for (int i = 0; i < arguments->given_count; i++) {
        const char *rest = arguments->given[i].value;
        if (strcmp(arguments->given[i].option->name, option) != 0) {
            continue;
        }
        do {
            Span address = {rest, strcspn(rest, ", ")};
            if (!policy_add_origin(&origins, address)) {
                fail_with("--%s takes an address like https://school.example, not '%.*s'", option,
                          (int)address.length, address.start);
            }
            rest += address.length + strspn(rest + address.length, ", ");
        } while (*rest);
    }
    if (origins.overflowed) {
        fail_with("--%s takes %d characters in all", option, ORIGINS_SIZE - 1);
    }
}

static void refuse_conflicts(const Arguments *arguments) {
    static const char *const pairs[][2] = {
        {"data", "no-accounts"}, {"cert", "plain-http"}, {"room-origin", "no-rooms"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        if (argument_given(arguments, pairs[i][0]) && argument_given(arguments, pairs[i][1])) {
            fail_with("--%s has no use with --%s", pairs[i][0], pairs[i][1]);
        }
    }
    if (argument_given(arguments, "cert") != argument_given(arguments, "key")) {
        fail_with("--cert and --key go together");
    }
}

static bool is_on_a_network(const Listener *listener) {
    return listener->on_every_address || listener->shared_url[0];
}

// Without --cert, one is needed only where people may sign in from other computers.
static const Certificate *choose_certificate(const Arguments *arguments,
                                             const ServerOptions *options, const char *host) {
    static Certificate certificate;
    Failure failure;
    bool loaded = false;
    if (argument_given(arguments, "cert")) {
        loaded = certificate_load(&certificate, argument_text(arguments, "cert", ""),
                                  argument_text(arguments, "key", ""), &failure);
    } else if (options->database && is_on_a_network(options->reach.listener) &&
               !options->reach.allows_plain_sign_in) {
        Path path = path_beside(database_path(options->database), "certificate.pem");
        loaded = certificate_load_own(&certificate, path.text, host, &failure);
    } else {
        return NULL;
    }
    if (!loaded) {
        fail_with("%s", failure.text);
    }
    return &certificate;
}

static void announce_reach(const Reach *reach, const Addresses *addresses) {
    printf("Ouro is at %s\n", reach->listener->url);
    if (addresses->guests[0]) {
        printf("Others %sreach it at %s\n", reach->public_url[0] ? "" : "on this network ",
               addresses->guests);
        qr_print(stdout, addresses->guests);
    } else if (reach->listener->on_every_address) {
        puts("Other computers reach it by this one's name or address. Give it with --public-url.");
    } else {
        puts("Only this computer reaches it. To play with others, add --host 0.0.0.0.");
    }
    if (reach->public_url[0] && !is_on_a_network(reach->listener)) {
        puts("That needs a proxy on this computer, or else --host 0.0.0.0.");
    }
    if (addresses->fingerprint) {
        printf("Signing in is encrypted, at %s\n"
               "The server made its own certificate, so a browser asks whether to trust it.\n",
               addresses->sign_in);
    }
    if (reach->certificate) {
        printf("The certificate's SHA-256 fingerprint is\n  %s\n", reach->certificate->fingerprint);
    }
    if (reach->allows_plain_sign_in) {
        puts("With --plain-http, others on the network can read passwords and grades.");
    }
}

static void announce(const ServerOptions *options) {
    const Reach *reach = &options->reach;
    Addresses addresses = addresses_for(reach, NULL);
    announce_reach(reach, &addresses);
    Database *database = options->database;
    if (database) {
        printf("Accounts and points are kept in %s%s\n", database_path(database),
               database_is_new(database) ? ", a new course that anyone can join" : "");
    }
    // A teacher at this computer needs no certificate.
    const char *site = reach->public_url[0] ? addresses.sign_in : reach->listener->url;
    Token invitation;
    if (database && teachers_invite_first(database, &invitation)) {
        printf("To become this server's teacher, open this link. It works once:\n"
               "  %steach/#first=%s\n",
               site, invitation.text);
    } else if (database) {
        printf("Teachers sign in at %steach/\n", site);
    }
    if (database && !reach->public_url[0] && addresses.sign_in[0]) {
        printf("From another computer, start that address with %s\n", addresses.sign_in);
    }
    puts("Press Ctrl-C to stop.");
    fflush(stdout);
}

static int run(const Arguments *arguments) {
    refuse_conflicts(arguments);
    Listener listener;
    ServerOptions options = {
        .reach = {&listener, .allows_plain_sign_in = argument_given(arguments, "plain-http")},
        .daily_backups =
            argument_int(arguments, "daily-backups", 0, MAX_DAILY_BACKUPS, USUAL_KEPT_BACKUPS),
        .has_rooms = !argument_given(arguments, "no-rooms"),
    };
    read_origins(arguments, "frame-origin", options.frame_origins);
    read_origins(arguments, "room-origin", options.room_origins);
    char public_host[HOST_SIZE];
    const char *url = argument_text(arguments, "public-url", NULL);
    if (url && !reach_set_public_url(&options.reach, url, public_host)) {
        fail_with("--public-url takes an address like https://school.example/snake/, not '%s'",
                  url);
    }

    Failure failure;
    if (!listener_open(&listener, argument_text(arguments, "host", "127.0.0.1"),
                       argument_int(arguments, "port", 0, UINT16_MAX, DEFAULT_PORT), &failure)) {
        fail_with("%s", failure.text);
    }
    if (!argument_given(arguments, "no-accounts")) {
        options.database = database_open(argument_text(arguments, "data", NULL), true, &failure);
        if (!options.database) {
            fail_with("%s", failure.text);
        }
    }
    options.reach.certificate =
        choose_certificate(arguments, &options, url ? public_host : listener.host);
    // Before the server blocks its signals, which the browser would inherit. The socket already
    // queues connections.
    if (argument_given(arguments, "open")) {
        open_browser(listener.url);
    }
    Server *server = server_start(&options);
    if (!server) {
        fail_with("cannot start the server: out of memory or threads");
    }
    announce(&options);
    server_run(server);
    if (options.database) {
        database_close(options.database);
    }
    return EXIT_SUCCESS;
}

const Command command_serve = {
    .name = "serve",
    .summary = "Serve the game to browsers, with online rooms and accounts for a class",
    .help = "Serves the site that is built into the program until Ctrl-C or SIGTERM, and logs one\n"
            "line a request on standard error. Students can sign up and earn the Challenge's\n"
            "points; `ouro admin` looks after them. Anyone can open a room, to play\n"
            "together by a link. Signing in from another computer uses TLS, on the same port.\n"
            "\n"
            "  ouro serve --open\n"
            "  ouro serve --host 0.0.0.0 --data ~/class\n"
            "  ouro serve --public-url https://school.example/snake/\n",
    .options = OPTIONS,
    .run = run,
};
