// Follows the server, and sends a player's turns.
#include "room/client/client.h"

#include "play/game/pace.h"
#include "play/game/steering.h"
#include "room/match/blind_step.h"

#include <string.h>

enum {
    RESYNC_PATIENCE_MS = 1000,
    MESSAGE_SIZE = 32,
    // A meal sounds as soon as it is seen. These wait for the server's word, since the sound of a
    // crash that was only forecast could not be taken back.
    VERDICTS = OURO_EVENT_CRASHED | OURO_EVENT_ROUND_OVER | OURO_EVENT_GAME_OVER,
};

void client_open(Client *client, ClientSend *send, void *connection) {
    memset(client, 0, sizeof *client);
    client->send = send;
    client->connection = connection;
}

static void send_number(const Client *client, const char *verb, uint32_t number, const char *word) {
    char buffer[MESSAGE_SIZE];
    Text message = text_in(buffer, sizeof buffer);
    text_add(&message, verb);
    text_add_char(&message, ' ');
    text_add_number(&message, number);
    text_add(&message, word[0] ? " " : "");
    text_add(&message, word);
    client->send(client->connection, text_span(&message));
}

static void ask_for_board(Client *client, double now_ms) {
    client->drifted = true;
    client->asked_ms = now_ms;
    client->send(client->connection, span_of("resync"));
}

void client_ping(Client *client, double now_ms) {
    send_number(client, "ping", (uint32_t)(uint64_t)now_ms, "");
    if (client->drifted && client->running && now_ms - client->asked_ms >= RESYNC_PATIENCE_MS) {
        ask_for_board(client, now_ms);
    }
}

static bool patch(OuroGame *game, const ServerMessage *message) {
    return patch_apply(game, message->patch, message->patch_size) &&
           game_fields_checksum(game) == message->checksum;
}

static void hear_board(Client *client, const ServerMessage *message, double now_ms) {
    TimedGame *known = &client->known;
    client->running = true;
    client->drifted = false;
    client->has_board = patch(&known->game, message);
    if (!client->has_board) {
        ask_for_board(client, now_ms);
        return;
    }
    client->seat = message->seat;
    client->racer = message->racer;
    client->sounded_step = known->game.steps;
    known->people = message->people;
    known->absent = 0;
    known->due_ms = message->time_ms;
    known->wait_ms = known->game.steps == 0 ? PACE_COUNTDOWN_MS : known->game.interval_ms;
    known->turns.count = 0;
    trace_open(&known->trace, &known->game);
}

// A step that goes wrong leaves the last sound position, to play on from until the board comes.
static void hear_step(Client *client, const ServerMessage *message, double now_ms) {
    TimedGame *known = &client->known;
    OuroGame next;
    ouro_game_copy(&next, &known->game);
    unsigned events = blind_step(&next, message->turns, 0);
    if (!patch(&next, message)) {
        ask_for_board(client, now_ms);
        return;
    }
    if (client->seat != OURO_NOBODY && message->turns[client->seat] != OURO_NO_INPUT) {
        turns_take(&known->turns, &known->game);
    }
    for (int seat = 0; seat < message->count; seat++) {
        if (message->turns[seat] == OURO_ABSENT) {
            known->absent |= 1U << seat;
        }
    }
    trace_before_step(&known->trace, &known->game);
    ouro_game_copy(&known->game, &next);
    timed_game_pass(known, events);
    client->events |= events & VERDICTS;
}

// The pings that an outage held up say nothing of the way once it is clear.
static void hear_time(Client *client, const ServerMessage *message, double now_ms) {
    uint32_t trip_ms = (uint32_t)(uint64_t)now_ms - message->echo;
    if (trip_ms <= FORECAST_LONGEST_MS || client->lead.count == 0) {
        lead_note(&client->lead, (double)((uint64_t)now_ms - trip_ms), (double)message->time_ms);
    }
}

void client_hear(Client *client, const uint8_t *bytes, size_t size, double now_ms) {
    ServerMessage message;
    if (!server_message_read(&message, bytes, size)) {
        return;
    }
    if (message.kind == MESSAGE_TIME) {
        hear_time(client, &message, now_ms);
    } else if (message.kind == MESSAGE_SCORES) {
        client->scores = message;
    } else if (message.kind == MESSAGE_BOARD) {
        client->heard_ms = now_ms;
        hear_board(client, &message, now_ms);
    } else if (client->has_board && !client->drifted) {
        client->heard_ms = now_ms;
        hear_step(client, &message, now_ms);
    }
}

void client_stop(Client *client) {
    client->running = false;
}

static bool steers(const Client *client) {
    return client->has_board && client->running && client->seat != OURO_NOBODY &&
           client->lead.count > 0;
}

// The room's time at which a turn sent now will have arrived.
static double time_ahead_ms(const Client *client) {
    return client->now_ms + client->lead.lead_ms;
}

static void count_down(Client *client) {
    const TimedGame *known = &client->known;
    double left_ms = (double)known->due_ms - time_ahead_ms(client);
    bool counting =
        client->running && client->lead.count > 0 && left_ms > 0 &&
        (known->wait_ms == PACE_COUNTDOWN_MS || left_ms > known->wait_ms + PACE_COUNT_MS);
    int count = counting ? (int)(left_ms / PACE_COUNT_MS) + 1 : 0;
    if (count > PACE_COUNTS) {
        count = PACE_COUNTS;
    }
    if (count > 0 && count != client->countdown) {
        client->events |= CLIENT_EVENT_COUNTED;
    }
    client->countdown = count;
}

// One who only watches has no reason to run ahead, and so never sees a wrong guess.
static void show(Client *client) {
    TimedGame *shown = &client->shown;
    const OuroGame *known = &client->known.game;
    if (steers(client) && known->status == OURO_PLAYING && !ouro_seat_is_out(known, client->seat)) {
        forecast(shown, &client->known, client->seat, time_ahead_ms(client));
        client->since_step_ms = time_ahead_ms(client) - (double)(shown->due_ms - shown->wait_ms);
    } else {
        // The glide into a last step, which the forecast began, must not start again.
        int haste = pace_is_sped_up(known, client->known.people) ? PACE_SPEED_UP : 1;
        double heard_ago_ms = (client->now_ms - client->heard_ms) * haste;
        bool seen = client->seat != OURO_NOBODY && shown->game.steps == known->steps;
        if (!seen || client->since_step_ms < heard_ago_ms) {
            client->since_step_ms = heard_ago_ms;
        }
        *shown = client->known;
    }
    if (client->since_step_ms < 0) {
        client->since_step_ms = 0;
    }
}

unsigned client_advance(Client *client, double now_ms) {
    // A frame's timestamp can be a little older than that of an input handled before it.
    double passed_ms = now_ms > client->now_ms ? now_ms - client->now_ms : 0;
    client->now_ms += passed_ms;
    lead_adjust(&client->lead, passed_ms, !steers(client) || client->countdown > 1);
    if (!client->has_board) {
        return 0;
    }
    count_down(client);
    show(client);
    if (client->shown.game.steps > client->sounded_step) {
        client->sounded_step = client->shown.game.steps;
        client->events |= client->shown.trace.events & ~(unsigned)VERDICTS;
    }
    unsigned events = client->events;
    client->events = 0;
    return events;
}

OuroDirection client_aim(const Client *client) {
    const Turns *turns = &client->shown.turns;
    return turns->count > 0 ? turns->waiting[turns->count - 1].way
                            : client->shown.game.snakes[client->seat].heading;
}

static bool is_a_turn(const Client *client, OuroDirection way) {
    const OuroGame *game = &client->shown.game;
    if (client->shown.turns.count > 0 && !client->countdown) {
        return client->shown.turns.count < STEERING_MAX_TURNS && way != client_aim(client) &&
               way != ouro_opposite(client_aim(client));
    }
    return !ouro_input_reverses(game, client->seat, way) &&
           (client->countdown || ouro_input_counts(game, client->seat, way));
}

// During a countdown, only the latest key says where the snake should go.
void client_turn(Client *client, OuroDirection way) {
    TimedGame *shown = &client->shown;
    if (!steers(client) || shown->game.status != OURO_PLAYING || !is_a_turn(client, way)) {
        return;
    }
    uint32_t waiting = client->countdown ? 0 : (uint32_t)shown->turns.count;
    Turn turn = {shown->game.steps + 1 + waiting, way};
    turns_add(&client->known.turns, &client->known.game, turn);
    turns_add(&shown->turns, &shown->game, turn);
    send_number(client, "turn", turn.step, ouro_direction_name(way));
}
