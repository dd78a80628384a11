// `ouro serve`: the game's site, the course server and rooms.
#include "cli/arguments.h"
#include "server/http/policy.h"
#include "server/http/qr.h"
#include "server/server.h"
#include "server/store/teachers.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_PORT = 8000
};

static const Option OPTIONS[] = {
    {"host", "HOST", "the address to listen on; 0.0.0.0 for every one [127.0.0.1]", NULL},
    {"port", "N", "the port to listen on; 0 for any free one [8000]", NULL},
    {"data", "DIR", "the course's folder [$XDG_DATA_HOME/ouro]", NULL},
    {"no-accounts", NULL, "have no course, and store nothing", NULL},
    {"no-rooms", NULL, "have no online rooms", NULL},
    {"frame-origin", "ORIGIN", "a site that may show the game in a frame; may be repeated", NULL},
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
static void read_frame_origins(const Arguments *arguments, Text *origins) {
    for (int i = 0; i < arguments->given_count; i++) {
        const char *rest = arguments->given[i].value;
        if (strcmp(arguments->given[i].option->name, "frame-origin") != 0) {
            continue;
        }
        do {
            Span address = {rest, strcspn(rest, ", ")};
            if (!policy_add_origin(origins, address)) {
                fail_with("--frame-origin takes an address like https://school.example, not '%.*s'",
                          (int)address.length, address.start);
            }
            rest += address.length + strspn(rest + address.length, ", ");
        } while (*rest);
    }
    if (origins->overflowed) {
        fail_with("--frame-origin takes %d characters in all", FRAME_ORIGINS_SIZE - 1);
    }
}

static void announce(const Listener *listener, const ServerOptions *options) {
    Database *database = options->database;
    printf("Ouro is at %s\n", listener->url);
    if (listener->shared_url[0]) {
        printf("Others on this network reach it at %s\n", listener->shared_url);
        qr_print(stdout, listener->shared_url);
    } else if (listener->on_every_address) {
        puts("Other computers reach it by this one's name or address, on the same port.");
    } else if (options->has_rooms) {
        puts("Only this computer reaches it. To play with others, add --host 0.0.0.0.");
    }
    if (database) {
        printf("Accounts and points are kept in %s%s\n", database_path(database),
               database_is_new(database) ? ", a new course that anyone can join" : "");
    }
    Token invitation;
    if (database && teachers_invite_first(database, &invitation)) {
        printf("To become this server's teacher, open this link. It works once:\n"
               "  %steach/#first=%s\n",
               listener->url, invitation.text);
    } else if (database) {
        printf("Teachers sign in at %steach/\n", listener->url);
    }
    puts("Press Ctrl-C to stop.");
    fflush(stdout);
}

static int run(const Arguments *arguments) {
    const char *host = argument_text(arguments, "host", "127.0.0.1");
    int port = argument_int(arguments, "port", 0, UINT16_MAX, DEFAULT_PORT);
    const char *directory = argument_text(arguments, "data", NULL);
    bool has_accounts = !argument_given(arguments, "no-accounts");
    if (directory && !has_accounts) {
        fail_with("--data has no use with --no-accounts");
    }
    char frame_origins[FRAME_ORIGINS_SIZE];
    Text origins = text_in(frame_origins, sizeof frame_origins);
    read_frame_origins(arguments, &origins);

    Failure failure;
    Listener listener;
    if (!listener_open(&listener, host, port, &failure)) {
        fail_with("%s", failure.text);
    }
    Database *database = has_accounts ? database_open(directory, true, &failure) : NULL;
    if (has_accounts && !database) {
        fail_with("%s", failure.text);
    }
    // Before the server blocks its signals, which the browser would inherit. The socket already
    // queues connections.
    if (argument_given(arguments, "open")) {
        open_browser(listener.url);
    }
    ServerOptions options = {database, frame_origins, !argument_given(arguments, "no-rooms")};
    Server *server = server_start(&listener, &options);
    if (!server) {
        fail_with("cannot start the server: out of memory or threads");
    }
    announce(&listener, &options);
    server_run(server);
    if (database) {
        database_close(database);
    }
    return EXIT_SUCCESS;
}

const Command command_serve = {
    .name = "serve",
    .summary = "Serve the game to browsers, with online rooms and accounts for a class",
    .help = "Serves the site that is built into the program until Ctrl-C or SIGTERM, and logs one\n"
            "line a request on standard error. Students can sign up and earn the Challenge's\n"
            "points; `ouro admin` looks after them. Anyone can open a room, to play\n"
            "together by a link.\n"
            "\n"
            "  ouro serve --open\n"
            "  ouro serve --host 0.0.0.0 --data ~/class\n",
    .options = OPTIONS,
    .run = run,
};
