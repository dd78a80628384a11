// Answers Battlesnake's four requests. A move depends on the position alone, so nothing is kept.
#include "arena/battlesnake/service.h"

#include "arena/battlesnake/request.h"
#include "arena/protocol.h"
#include "arena/report.h"
#include "os/fail.h"
#include "ouro/version.h"

#include <microhttpd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    IDLE_SECONDS = 60,
};

typedef struct MHD_Connection Connection;

typedef struct {
    FILE *stream; // fills the two below
    char *bytes;
    size_t length;
} Upload;

static enum MHD_Result respond(Connection *connection, unsigned status, json_t *body) {
    char *text = json_dumps(body, JSON_COMPACT);
    json_decref(body);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(text ? strlen(text) : 0, text, MHD_RESPMEM_MUST_FREE);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "application/json");
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result refuse(Connection *connection, unsigned status, const char *cause) {
    return respond(connection, status, json_pack("{s:o?}", "error", json_string(cause)));
}

static enum MHD_Result answer_move(Connection *connection, const Upload *upload,
                                   OuroDifficulty level) {
    OuroGame game;
    int seat = 0;
    char error[POSITION_ERROR_SIZE] = "not JSON";
    json_t *request = json_loadb(upload->bytes, upload->length, 0, NULL);
    bool fine = request && request_read(request, &game, &seat, error);
    json_decref(request);
    if (!fine) {
        return refuse(connection, MHD_HTTP_BAD_REQUEST, error);
    }
    const char *move = ouro_direction_name(ouro_opponent_move(&game, seat, level));
    return respond(connection, MHD_HTTP_OK, json_pack("{s:s}", "move", move));
}

static enum MHD_Result route(Connection *connection, const char *method, const char *path,
                             const Upload *upload, OuroDifficulty level) {
    bool posts = strcmp(method, MHD_HTTP_METHOD_POST) == 0;
    if (upload->length > PROTOCOL_MAX_LINE) {
        return refuse(connection, MHD_HTTP_CONTENT_TOO_LARGE, "longer than 1 MiB");
    }
    if (!posts && strcmp(path, "/") == 0) {
        return respond(
            connection, MHD_HTTP_OK,
            json_pack("{s:s, s:s, s:o}", "apiversion", "1", "color", "#009367", "version",
                      json_sprintf("ouro-" OURO_VERSION "-%s", ouro_difficulty_name(level))));
    }
    if (posts && strcmp(path, "/move") == 0) {
        return answer_move(connection, upload, level);
    }
    if (posts && (strcmp(path, "/start") == 0 || strcmp(path, "/end") == 0)) {
        return respond(connection, MHD_HTTP_OK, json_object());
    }
    return refuse(connection, MHD_HTTP_NOT_FOUND, "try GET /, or POST /start, /move or /end");
}

// Is called for the headers, for each piece of the body, and once more at its end.
static enum MHD_Result receive(void *level, Connection *connection, const char *path,
                               const char *method, const char *version, const char *piece,
                               size_t *piece_length, void **context) {
    (void)version;
    Upload *upload = *context;
    if (!upload) {
        *context = upload = allocate(1, sizeof *upload);
        upload->stream = report_open_text(&upload->bytes, &upload->length);
        return MHD_YES;
    }
    fflush(upload->stream);
    if (*piece_length == 0) {
        return route(connection, method, path, upload, *(OuroDifficulty *)level);
    }
    if (upload->length <= PROTOCOL_MAX_LINE) {
        fwrite(piece, 1, *piece_length, upload->stream);
    }
    *piece_length = 0;
    return MHD_YES;
}

static void forget(void *unused, Connection *connection, void **context,
                   enum MHD_RequestTerminationCode code) {
    (void)unused, (void)connection, (void)code;
    Upload *upload = *context;
    if (upload) {
        fclose(upload->stream);
        free(upload->bytes);
        free(upload);
    }
}

void service_run(int socket, const char *url, OuroDifficulty level) {
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION, 0, NULL, NULL, receive,
        &level, MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_NOTIFY_COMPLETED, forget, NULL,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!daemon) {
        fail_with("cannot start the server");
    }
    printf("%s is a Battlesnake at %s\n", ouro_difficulty_name(level), url);
    fflush(stdout);
    int ending = 0;
    sigwait(&endings, &ending);
    MHD_stop_daemon(daemon);
}
