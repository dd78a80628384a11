// A player's end of a room's match.
//
// It keeps two games. `known` is the server's, as of the latest step that has arrived. `shown` runs
// ahead of that by the time a message takes to reach the server, so a turn shows at once and still
// arrives in time for the step on which the player saw it. If a step's checksum shows that `known`
// has gone wrong, the client asks for the whole board again.
#ifndef ROOM_CLIENT_CLIENT_H
#define ROOM_CLIENT_CLIENT_H

#include "base/text.h"
#include "room/client/forecast.h"
#include "room/client/lead.h"
#include "room/wire/server_message.h"

enum {
    CLIENT_PING_MS = 250,
    CLIENT_EVENT_COUNTED = 1 << 8, // a countdown reached its next number
};

typedef void ClientSend(void *connection, Span message);

// Times that are passed in are the client's own, from any steady clock. Large.
typedef struct {
    ClientSend *send;
    void *connection;
    Lead lead;
    double now_ms;

    bool has_board;
    bool running; // the match has not been stopped
    bool drifted; // `known` is wrong, and a whole board has been asked for
    double asked_ms;
    int seat;  // on the board, or OURO_NOBODY for one who watches
    int racer; // whose board of a race it is, or OURO_NOBODY
    ServerMessage scores;

    TimedGame known; // as the server has it
    double heard_ms;
    TimedGame shown;
    double since_step_ms; // of `shown`
    int countdown;        // the number that it shows, or 0
    uint32_t sounded_step;
    unsigned events;
} Client;

// For each new connection.
void client_open(Client *client, ClientSend *send, void *connection);

// Call it every CLIENT_PING_MS, with the very time.
void client_ping(Client *client, double now_ms);

void client_hear(Client *client, const uint8_t *bytes, size_t size, double now_ms);

// The match has ended, though its game may not have.
void client_stop(Client *client);

// Brings `shown` up to date, and returns the events that are new since the last call.
unsigned client_advance(Client *client, double now_ms);

// The direction of the last turn that waits, or else the one travelled.
OuroDirection client_aim(const Client *client);

// Call client_advance() first, so that the turn is for the step that the player sees coming.
void client_turn(Client *client, OuroDirection way);

#endif
