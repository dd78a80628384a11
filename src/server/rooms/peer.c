// The library wslay turns bytes into messages and back, and calls the functions here to move them.
#include "server/rooms/peer.h"

#include "os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    MESSAGE_BURST = 200, // what a player sends during an outage arrives all at once
    MESSAGE_EVERY_MS = 25,
    READS_A_TURN = 4, // so that a flood cannot keep the loop from the others
    KERNEL_BUFFER_BYTES = 32 * 1024,
    MAX_QUEUED_BYTES = 64 * 1024,
    QUIET_MS = 5 * MS_PER_SECOND,
    SILENT_MS = 15 * MS_PER_SECOND,
    CLOSING_MS = 2 * MS_PER_SECOND,
    STATUS_WITH_REASON = 4000,
};

static ssize_t outcome(wslay_event_context_ptr frames, ssize_t count) {
    if (count > 0) {
        return count;
    }
    bool later = count < 0 && (errno == EAGAIN || errno == EINTR);
    wslay_event_set_error(frames, later ? WSLAY_ERR_WOULDBLOCK : WSLAY_ERR_CALLBACK_FAILURE);
    return -1;
}

static ssize_t on_read(wslay_event_context_ptr frames, uint8_t *bytes, size_t size, int flags,
                       void *context) {
    (void)flags;
    Peer *peer = context;
    if (peer->reads_left-- <= 0) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    return outcome(frames, recv(peer->socket, bytes, size, 0));
}

static ssize_t on_write(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size,
                        int flags, void *context) {
    const Peer *peer = context;
    return outcome(frames, send(peer->socket, bytes, size,
                                MSG_NOSIGNAL | (flags & WSLAY_MSG_MORE ? MSG_MORE : 0)));
}

// Every frame counts, so that pings and empty fragments are no way round the limit.
static void on_frame(wslay_event_context_ptr frames,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context) {
    (void)frames, (void)frame;
    Peer *peer = context;
    int64_t now_ms = clock_steady_ms();
    if (!peer->closing) {
        peer->heard_ms = now_ms;
    }
    if (peer->rested_ms < now_ms) {
        peer->rested_ms = now_ms;
    }
    peer->rested_ms += MESSAGE_EVERY_MS;
    int64_t owed = (peer->rested_ms - now_ms) / MESSAGE_EVERY_MS;
    if (owed > MESSAGE_BURST) {
        peer_close(peer, "too_fast");
        peer->broken |= owed > (int64_t)MESSAGE_BURST * 10;
    }
}

static void on_message(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *message, void *context) {
    (void)frames;
    Peer *peer = context;
    if (message->opcode == WSLAY_BINARY_FRAME) {
        peer_close(peer, "bad_message");
    } else if (message->opcode == WSLAY_TEXT_FRAME && !peer->closing) {
        const char *text = message->msg ? (const char *)message->msg : "";
        peer->listener(peer->owner, (Span){text, message->msg_length});
    }
}

static bool watch(Peer *peer, int operation) {
    struct epoll_event event = {EPOLLIN | (peer->writing ? EPOLLOUT : 0), {.ptr = peer->owner}};
    return epoll_ctl(peer->poller, operation, peer->socket, &event) == 0;
}

bool peer_open(Peer *peer, int socket, int poller, PeerListener *listener, void *owner) {
    static const struct wslay_event_callbacks callbacks = {.recv_callback = on_read,
                                                           .send_callback = on_write,
                                                           .on_frame_recv_start_callback = on_frame,
                                                           .on_msg_recv_callback = on_message};
    *peer = (Peer){.socket = socket, .poller = poller, .listener = listener, .owner = owner};
    peer->heard_ms = clock_steady_ms();
    fcntl(socket, F_SETFL, O_NONBLOCK);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(socket, IPPROTO_TCP, TCP_CORK, &(int){0}, sizeof(int));
    setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &(int){KERNEL_BUFFER_BYTES}, sizeof(int));
    if (wslay_event_context_server_init(&peer->frames, &callbacks, peer) != 0) {
        return false;
    }

    if (!watch(peer, EPOLL_CTL_ADD)) {
        wslay_event_context_free(peer->frames);
        return false;
    }
    return true;
}

void peer_limit_messages(Peer *peer, size_t most_bytes) {
    wslay_event_config_set_max_recv_msg_length(peer->frames, most_bytes);
}

// The HTTP library may still hold a copy of the socket, so closing it would not be enough.
void peer_free(Peer *peer) {
    epoll_ctl(peer->poller, EPOLL_CTL_DEL, peer->socket, NULL);
    shutdown(peer->socket, SHUT_WR);
    close(peer->socket);
    wslay_event_context_free(peer->frames);
}

static void flush(Peer *peer) {
    peer->broken |= wslay_event_send(peer->frames) != 0 ||
                    wslay_event_get_queued_msg_length(peer->frames) > MAX_QUEUED_BYTES;
    if (peer->writing != (bool)wslay_event_want_write(peer->frames)) {
        peer->writing = !peer->writing;
        watch(peer, EPOLL_CTL_MOD);
    }
}

void peer_serve(Peer *peer) {
    peer->reads_left = READS_A_TURN;
    peer->broken |= wslay_event_recv(peer->frames) != 0;
    flush(peer);
    // After a frame that it cannot take, wslay reads no more, and the socket would stay ready.
    peer->broken |= !wslay_event_want_read(peer->frames);
}

void peer_send(Peer *peer, enum wslay_opcode kind, const void *bytes, size_t size) {
    if (!peer->closing && !peer->broken) {
        struct wslay_event_msg message = {(uint8_t)kind, bytes, size};
        peer->broken = wslay_event_queue_msg(peer->frames, &message) != 0;
        flush(peer);
    }
}

void peer_close(Peer *peer, const char *reason) {
    if (!peer->closing) {
        peer->closing = true;
        peer->heard_ms = clock_steady_ms();
        wslay_event_queue_close(peer->frames, STATUS_WITH_REASON, (const uint8_t *)reason,
                                strlen(reason));
        flush(peer);
    }
}

// A browser answers these pings by itself, even in a tab whose timers it has put to sleep.
void peer_patrol(Peer *peer) {
    int64_t quiet_ms = clock_steady_ms() - peer->heard_ms;
    peer->broken |= quiet_ms > (peer->closing ? CLOSING_MS : SILENT_MS);
    if (quiet_ms > QUIET_MS) {
        peer_send(peer, WSLAY_PING, "", 0);
    }
}
