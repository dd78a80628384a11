// The event loop, and the ways into it from the threads that answer HTTP.
#include "server/rooms/rooms.h"

#include "os/clock.h"
#include "server/http/websocket.h"
#include "server/rooms/room_server.h"

#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    EVENTS_A_TURN = 32, // few, so that steps that are due never wait long for their turn
    LONGEST_WAIT_MS = 200,
    PATROL_EVERY_MS = MS_PER_SECOND,
};

struct Rooms {
    pthread_t thread;
    pthread_mutex_t lock; // over the rest; the loop lets go of it only to wait
    bool stopping;
    RoomServer server;
};

static void *run(void *context) {
    Rooms *rooms = context;
    int64_t patrol_ms = 0;
    pthread_mutex_lock(&rooms->lock);
    while (!rooms->stopping) {
        if (clock_steady_ms() >= patrol_ms) {
            room_server_patrol(&rooms->server);
            patrol_ms = clock_steady_ms() + PATROL_EVERY_MS;
        }
        int64_t due_ms = room_server_advance(&rooms->server);
        int64_t wait_ms = due_ms - clock_steady_ms();
        if (wait_ms > LONGEST_WAIT_MS) {
            wait_ms = LONGEST_WAIT_MS;
        }

        struct epoll_event events[EVENTS_A_TURN];
        pthread_mutex_unlock(&rooms->lock);
        int count =
            epoll_wait(rooms->server.poller, events, EVENTS_A_TURN, wait_ms > 0 ? (int)wait_ms : 0);
        pthread_mutex_lock(&rooms->lock);
        for (int index = 0; index < count; index++) {
            room_server_serve(&rooms->server, events[index].data.ptr);
        }
    }
    room_server_close(&rooms->server);
    pthread_mutex_unlock(&rooms->lock);
    return NULL;
}

Rooms *rooms_start(void) {
    Rooms *rooms = calloc(1, sizeof *rooms);
    if (rooms && room_server_init(&rooms->server) && pthread_mutex_init(&rooms->lock, NULL) == 0 &&
        pthread_create(&rooms->thread, NULL, run, rooms) == 0) {
        return rooms;
    }
    free(rooms);
    return NULL;
}

// Takes the code from a path, and leaves what follows it.
static bool read_path(const char *path, Code *code, Span *rest) {
    *rest = span_of(path + strlen(ROOMS_PREFIX));
    return code_read(code, span_split(rest, '/'));
}

static void take_socket(void *context, int socket, const char *path, const char *client) {
    Rooms *rooms = context;
    Code code;
    Span rest;
    pthread_mutex_lock(&rooms->lock);
    if (!rooms->stopping && read_path(path, &code, &rest)) {
        room_server_admit(&rooms->server, socket, &code, client);
    } else {
        shutdown(socket, SHUT_WR);
        close(socket);
    }
    pthread_mutex_unlock(&rooms->lock);
}

// With no `seat`, that of the whole match, or of a race's winner.
static Problem copy_replay(RoomServer *server, const Request *request, const Code *code, Span seat,
                           Response *response) {
    RoomSlot *slot = NULL;
    Span key = span_of(request_parameter(request, "member"));
    if (!room_server_find(server, code, key, request->client, &slot)) {
        return PROBLEM_TOO_MANY_TRIES;
    }
    uint64_t board = slot ? (uint64_t)slot->best_board : 0;
    if (!slot || (seat.length > 0 && !span_number(seat, OURO_SEAT_LIMIT - 1, &board)) ||
        !slot->replays[board].bytes) {
        return PROBLEM_NO_REPLAY;
    }
    const ReplayFile *file = &slot->replays[board];
    char *copy = malloc(file->size);
    if (!copy) {
        return PROBLEM_BUSY;
    }
    memcpy(copy, file->bytes, file->size);
    respond_bytes(response, "application/octet-stream", copy, file->size);
    respond_header(response, "Content-Disposition", "attachment; filename=\"room-%s-%d.ouro\"",
                   code->text, slot->kept_matches);
    return PROBLEM_NONE;
}

void rooms_respond(Rooms *rooms, const Request *request, Response *response) {
    Code code;
    Span rest;
    bool has_code = read_path(request->path, &code, &rest);
    Problem problem = PROBLEM_NOT_FOUND;
    if (has_code && span_is(rest, "socket")) {
        respond_websocket(response, request, (Takeover){take_socket, rooms});
        return;
    }
    if (has_code && span_is(span_split(&rest, '/'), "replay")) {
        pthread_mutex_lock(&rooms->lock);
        problem = copy_replay(&rooms->server, request, &code, rest, response);
        pthread_mutex_unlock(&rooms->lock);
    }
    if (problem) {
        respond_problem(response, problem);
    }
}

void rooms_stop(Rooms *rooms) {
    pthread_mutex_lock(&rooms->lock);
    rooms->stopping = true;
    pthread_mutex_unlock(&rooms->lock);
    pthread_join(rooms->thread, NULL);
}

void rooms_free(Rooms *rooms) {
    free(rooms);
}
