// The four requests of Battlesnake's API, as its engine makes them.
#include "arena/battlesnake/remote.h"

#include "os/clock.h"
#include "os/interrupt.h"

#include <math.h>
#include <poll.h>
#include <string.h>
#include <strings.h>

enum {
    RETRY_MS = 100,
};

static Reply send_request(Remote *remote, const char *path, const json_t *body, int timeout_ms) {
    if (!remote->client) {
        remote->client = http_client_open(remote->url);
    }
    return http_client_request(remote->client, path, body, timeout_ms);
}

// Their engine takes a key in any letter case, as in the "Move" of a server in C#. The last counts.
static const char *text_at(json_t *object, const char *wanted) {
    const char *text = NULL;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (strcasecmp(key, wanted) == 0 && json_is_string(value)) {
            text = json_string_value(value);
        }
    }
    return text;
}

// A text that is too long is left out, since cutting it could split a character.
static void copy_text(char *to, size_t size, json_t *object, const char *key) {
    const char *text = text_at(object, key);
    snprintf(to, size, "%s", text && strlen(text) < size ? text : "");
}

// Their engine asks only for a JSON object here. It looks at neither the status nor "apiversion".
Fault remote_greet(Remote *remote, int timeout_ms) {
    Reply reply = send_request(remote, "", NULL, timeout_ms);
    copy_text(remote->profile.color, LOOK_SIZE, reply.object, "color");
    copy_text(remote->profile.head, LOOK_SIZE, reply.object, "head");
    copy_text(remote->profile.tail, LOOK_SIZE, reply.object, "tail");
    Fault fault = json_is_object(reply.object) ? (Fault){0} : reply.fault;
    json_decref(reply.object);
    return fault;
}

bool remote_wait(Remote *remote, int patience_ms) {
    int64_t deadline = clock_steady_ms() + patience_ms;
    for (int64_t left = patience_ms; left > 0 && !interrupt_has_come();
         left = deadline - clock_steady_ms()) {
        if (!remote_greet(remote, (int)left).reason) {
            return true;
        }
        poll(NULL, 0, RETRY_MS);
    }
    return false;
}

// The word itself must be exact, or a bot that works here would fail on their engine.
static Fault read_move(json_t *object, OuroDirection *move) {
    const char *word = text_at(object, "move");
    for (OuroDirection way = 0; word && way < OURO_DIRECTIONS; way++) {
        if (strcmp(word, ouro_direction_name(way)) == 0) {
            *move = way;
            return (Fault){0};
        }
    }
    return word ? fault_of("nonsense", "answered \"%.40s\", which is no move", word)
                : fault_of("nonsense", "answered without a \"move\"");
}

static void remember_snake(Remote *remote, json_t *request) {
    json_t *you = json_object_get(request, "you");
    if (you) {
        json_decref(remote->last_seen);
        remote->last_seen = json_incref(you);
    } else {
        json_object_set_new(remote->last_seen, "health", json_integer(0));
        json_object_set(request, "you", remote->last_seen);
    }
}

Answer remote_ask(Remote *remote, Endpoint endpoint, const OuroGame *game, int seat,
                  const GameDetails *details, int timeout_ms) {
    static const char *const paths[] = {"start", "move", "end"};
    json_t *request = request_write(game, seat, details, timeout_ms);
    remember_snake(remote, request);
    Reply reply = send_request(remote, paths[endpoint], request, timeout_ms);
    json_decref(request);

    Answer answer = {.move = game->steps == 0 ? OURO_UP : game->snakes[seat].heading, .ms = NAN};
    SnakeProfile *profile = &remote->profile;
    // One that is gone by the end has lost nothing by it, unless that is why it missed its move.
    remote->was_away |= reply.unreachable && (endpoint != ENDPOINT_END || remote->missed_last_move);
    remote->missed_last_move = endpoint == ENDPOINT_MOVE && reply.fault.reason;
    if (endpoint == ENDPOINT_MOVE) {
        answer.fault = reply.fault.reason ? reply.fault : read_move(reply.object, &answer.move);
        answer.ms = reply.ms;
        profile->latency_ms = (int)fmin(reply.ms, timeout_ms);
        copy_text(profile->shout, SHOUT_SIZE, reply.object, "shout");
    } else {
        answer.forfeits = endpoint == ENDPOINT_START && reply.unreachable;
        answer.fault = answer.forfeits ? reply.fault : (Fault){0};
        profile->latency_ms = 0;
        profile->shout[0] = '\0';
    }
    json_decref(reply.object);
    return answer;
}

void remote_close(Remote *remote) {
    http_client_close(remote->client);
    json_decref(remote->last_seen);
    remote->client = NULL;
    remote->last_seen = NULL;
}
