// Answers Battlesnake's four requests, each on its connection's thread. Nothing of a game is kept
// but how long its answers take to travel.
#include "arena/battlesnake/service.h"

#include "arena/battlesnake/margin.h"
#include "arena/battlesnake/think_queue.h"
#include "arena/position.h"
#include "arena/protocol.h"
#include "os/clock.h"
#include "os/fail.h"
#include "ouro/version.h"
#include "server/http/http.h"

#include <string.h>

enum {
    STATUS_BAD_REQUEST = 400,
    STATUS_NOT_FOUND = 404,
};

typedef struct {
    OuroDifficulty level;
    ThinkQueue queue;
    pthread_mutex_t lock; // of the margins
    Margins margins;
} Service;

static json_t *refuse(Response *response, unsigned status, const char *cause) {
    response->status = status;
    return json_pack("{s:o?}", "error", json_string(cause));
}

static OuroDirection think(Service *service, const SnakeRequest *request, const OuroGame *game,
                           double asked_seconds) {
    pthread_mutex_lock(&service->lock);
    double deadline = asked_seconds + margins_allow_ms(&service->margins, request) / MS_PER_SECOND;
    pthread_mutex_unlock(&service->lock);

    bool snail_mode = ouro_line_word_is(request->map, "snail_mode");
    OuroDirection move =
        think_queue_move(&service->queue, game, request->line.you, snail_mode, deadline);

    double thought_ms = (clock_monotonic_seconds() - asked_seconds) * MS_PER_SECOND;
    pthread_mutex_lock(&service->lock);
    margins_note(&service->margins, request, thought_ms);
    pthread_mutex_unlock(&service->lock);
    return move;
}

static json_t *choose_move(Service *service, const Request *request, Response *response) {
    double asked_seconds = clock_monotonic_seconds();
    SnakeRequest position;
    OuroGame game;
    OuroSketchError found =
        position_read_request(request->body, request->body_size, &game, &position);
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
    Service service = {.level = level, .lock = PTHREAD_MUTEX_INITIALIZER};
    think_queue_open(&service.queue, limits);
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
    think_queue_stop(&service.queue);
    http_stop(http);
}
