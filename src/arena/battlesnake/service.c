// Answers Battlesnake's four requests. A move depends on the position alone, so nothing is kept.

#include "arena/battlesnake/request.h"
#include "arena/position.h"
#include "arena/protocol.h"
#include "os/fail.h"
#include "ouro/version.h"
#include "server/http/http.h"

#include <string.h>

enum {
    STATUS_BAD_REQUEST = 400,
    STATUS_NOT_FOUND = 404,
};

static json_t *refuse(Response *response, unsigned status, const char *cause) {
    response->status = status;
    return json_pack("{s:o?}", "error", json_string(cause));
}

static json_t *choose_move(const Request *request, Response *response, OuroDifficulty difficulty) {
    OuroGame game;
    int seat = 0;
    OuroSketchError found = position_read_request(request->body, request->body_size, &game, &seat);
    if (found.cause) {
        char error[POSITION_ERROR_SIZE];
        position_describe_error(found, error);
        return refuse(response, STATUS_BAD_REQUEST, error);
    }
    return json_pack("{s:s}", "move",
                     ouro_direction_name(ouro_opponent_move(&game, seat, difficulty)));
}

static json_t *choose_reply(const Request *request, Response *response, OuroDifficulty difficulty) {
    const char *path = request->path;
    bool posts = request_is(request, "POST");
    if (!posts && strcmp(path, "/") == 0) {
        return json_pack(
            "{s:s, s:s, s:o}", "apiversion", "1", "color", "#009367", "version",
            json_sprintf("ouro-" OURO_VERSION "-%s", ouro_difficulty_name(difficulty)));
    }
    if (posts && strcmp(path, "/move") == 0) {
        return choose_move(request, response, difficulty);
    }
    if (posts && (strcmp(path, "/start") == 0 || strcmp(path, "/end") == 0)) {
        return json_object();
    }
    return refuse(response, STATUS_NOT_FOUND, "try GET /, or POST /start, /move or /end");
}

static void respond(void *difficulty, const Request *request, Response *response) {
    respond_json(response, choose_reply(request, response, *(OuroDifficulty *)difficulty));
}

static size_t body_limit(const char *path) {
    (void)path;
    return PROTOCOL_MAX_LINE;
}

void service_run(int socket, const char *url, OuroDifficulty difficulty) {
    http_hold_signals();
    Http *http =
        http_start(socket, &(HttpOptions){respond, &difficulty, body_limit, .logs = false});
    if (!http) {
        fail_with("cannot start the server");
    }
    printf("%s is a Battlesnake at %s\n", ouro_difficulty_name(difficulty), url);
    fflush(stdout);
    while (http_wait()) {
        // Other threads answer the requests.
    }
    http_stop(http);
}
