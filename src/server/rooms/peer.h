// One WebSocket that never blocks, and the limits on it. wslay makes and reads its frames.
#ifndef SERVER_ROOMS_PEER_H
#define SERVER_ROOMS_PEER_H

#include "base/text.h"

#include <wslay/wslay.h>

typedef struct Peer Peer;

// Called for each text message that is within the limits.
typedef void PeerListener(void *owner, Span text);

struct Peer {
    int socket;
    int poller; // the epoll instance that watches it, with `owner` as its data
    wslay_event_context_ptr frames;
    PeerListener *listener;
    void *owner;
    bool writing; // the poller also waits for room to write
    bool closing;
    bool broken; // all that is left is to free it
    int reads_left;
    int64_t heard_ms;
    int64_t rested_ms; // when it has its whole burst of messages back
};

// Takes over the socket if it succeeds.
bool peer_open(Peer *peer, int socket, int poller, PeerListener *listener, void *owner);
void peer_free(Peer *peer);

// A longer message ends the connection. Call it before the first peer_serve().
void peer_limit_messages(Peer *peer, size_t most_bytes);

// Reads and writes what the socket is ready for.
void peer_serve(Peer *peer);

// Sends what it can at once. A peer that falls too far behind is broken off.
void peer_send(Peer *peer, enum wslay_opcode kind, const void *bytes, size_t size);

// Ends it politely, with a word that says why. Nothing more is heard or sent.
void peer_close(Peer *peer, const char *reason);

// Call it once a second: it pings a quiet peer, and breaks off a silent one.
void peer_patrol(Peer *peer);

#endif
