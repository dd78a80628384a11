// Answers Battlesnake's four requests, each on its connection's thread. Nothing of a game is kept
// but how long its answers take to travel.
#include "arena/battlesnake/service.h"

#include "arena/battlesnake/margin.h"
#include "arena/position.h"
#include "arena/protocol.h"
#include "os/clock.h"
#include "os/fail.h"
#include "os/threads.h"
#include "ouro/version.h"
#include "server/http/http.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    STATUS_BAD_REQUEST = 400,
    STATUS_NOT_FOUND = 404,
    TURN_MS = 6,        // how long the system may let one thread run while another waits
    MOST_THINKERS = 64, // each takes megabytes, so any more get a quick move instead
};

typedef struct {
    OuroDifficulty level;
    ThinkingLimits limits;
    int processors;
    atomic_int thinkers;
    atomic_bool stopping;
    pthread_mutex_t lock; // of the margins
    Margins margins;
} Service;

typedef struct {
    const Service *service;
    double asked_seconds;
    double allowed_ms;
} Deadline;

static double ms_since(double seconds) {
    return (clock_monotonic_seconds() - seconds) * MS_PER_SECOND;
}

static json_t *refuse(Response *response, unsigned status, const char *cause) {
    response->status = status;
    return json_pack("{s:o?}", "error", json_string(cause));
}

// Threads that outnumber the processors take turns, and so each must stop a few turns early.
static bool is_late(void *context) {
    const Deadline *deadline = context;
    const Service *service = deadline->service;
    int others = (service->thinkers - 1) / service->processors;
    double ms = ms_since(deadline->asked_seconds);
    int think_ms = service->limits.ms;
    return service->stopping || ms + others * TURN_MS >= deadline->allowed_ms ||
           (think_ms > 0 && ms >= think_ms);
}

static OuroDirection think(Service *service, const SnakeRequest *request, const OuroGame *game,
                           double asked_seconds) {
    pthread_mutex_lock(&service->lock);
    Deadline deadline = {service, asked_seconds, margins_allow_ms(&service->margins, request)};
    pthread_mutex_unlock(&service->lock);

    bool has_room = ++service->thinkers <= MOST_THINKERS;
    OuroChampion *champion = has_room ? malloc(ouro_champion_size()) : NULL;
    OuroThinking thinking = {(uint32_t)service->limits.positions, is_late, &deadline, false};
    int seat = request->line.you;
    OuroDirection move = champion ? ouro_champion_think(champion, game, seat, thinking).move
                                  : ouro_opponent_move(game, seat, OURO_DIFFICULTY_MEDIUM);
    free(champion);
    service->thinkers--;

    pthread_mutex_lock(&service->lock);
    margins_note(&service->margins, request, ms_since(asked_seconds));
    pthread_mutex_unlock(&service->lock);
    return move;
}

static json_t *choose_move(Service *service, const Request *request, Response *response) {
    double asked_seconds = clock_monotonic_seconds();
    SnakeRequest position;
    OuroGame game;
    OuroSketchError found = {.cause =
                                 ouro_request_read(&position, request->body, request->body_size)};
    if (!found.cause) {
        found = ouro_game_of_request(&game, &position);
    }
    if (found.cause) {
        char error[POSITION_ERROR_SIZE];
        position_describe_error(found, error);
        return refuse(response, STATUS_BAD_REQUEST, error);
    }
    OuroDirection move = service->level == OURO_DIFFICULTY_CHAMPION
                             ? think(service, &position, &game, asked_seconds)
                             : ouro_opponent_move(&game, position.line.you, service->level);
    return json_pack("{s:s}", "move", ouro_direction_name(move));
}

static json_t *choose_reply(Service *service, const Request *request, Response *response) {
    const char *path = request->path;
    bool posts = request_is(request, "POST");
    if (!posts && strcmp(path, "/") == 0) {
        return json_pack(
            "{s:s, s:s, s:o}", "apiversion", "1", "color", "#009367", "version",
            json_sprintf("ouro-" OURO_VERSION "-%s", ouro_difficulty_name(service->level)));
    }
    if (posts && strcmp(path, "/move") == 0) {
        return choose_move(service, request, response);
    }
    if (posts && (strcmp(path, "/start") == 0 || strcmp(path, "/end") == 0)) {
        return json_object();
    }
    return refuse(response, STATUS_NOT_FOUND, "try GET /, or POST /start, /move or /end");
}

static void respond(void *service, const Request *request, Response *response) {
    respond_json(response, choose_reply(service, request, response));
}

static size_t body_limit(const char *path) {
    (void)path;
    return PROTOCOL_MAX_LINE;
}

void service_run(int socket, const char *url, OuroDifficulty level, ThinkingLimits limits) {
    Service service = {level, limits, threads_usual_count(), .lock = PTHREAD_MUTEX_INITIALIZER};
    http_hold_signals();
    Http *http = http_start(socket, &(HttpOptions){respond, &service, body_limit, .logs = false});
    if (!http) {
        fail_with("cannot start the server");
    }
    printf("%s is a Battlesnake at %s\n", ouro_difficulty_name(level), url);
    fflush(stdout);
    while (http_wait()) {
        // Other threads answer the requests.
    }
    service.stopping = true;
    http_stop(http);
}
