// The players of bench/rooms.js: `crowd PORT ROOMS SECONDS` fills rooms on loopback, and pings and
// turns as pages do. It prints a line when all are playing, and its figures as JSON at the end.
//
// A step has arrived when the kernel put it on the player's socket, which on loopback is when the
// server sent it. So however late this program reads it, only the server's lateness counts.
#include "os/clock.h"

#include <arpa/inet.h>
#include <math.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>
#include <wslay/wslay.h>

enum {
    SEATS = 4,
    MAX_ROOMS = 500,  // of one address
    MAX_SECONDS = 80, // a match lasts 90
    INTERVAL_MS = 160,
    MAX_STEPS = MAX_SECONDS * MS_PER_SECOND / INTERVAL_MS + 1,
    PING_MS = 250,
    TURN_PERCENT = 30,
    NAP_MS = 2,
    PATIENCE_MS = 60 * MS_PER_SECOND,
    TICKS_PER_MS = 10, // a ping's unit
};

// The first byte of a binary message; see docs/reference/room-messages.md.
enum {
    MESSAGE_TIME = 1,
    MESSAGE_BOARD,
    MESSAGE_STEP,
};

typedef struct {
    int socket;
    wslay_event_context_ptr frames;
    bool is_welcome, is_dropped, has_read;
    int boards, steps, bytes;
    double first_due_ms; // on the room's clock
    double offset_ms;    // the room's clock less ours, at most: no ping arrives before it is sent
    double arrived_ms, ping_ms;
    int delay_count;
    float delays_ms[MAX_STEPS]; // from a step's time on the room's clock to its arrival on ours
} Player;

static Player players[MAX_ROOMS * SEATS];
static int player_count;
static int poller;
static bool measuring;
static time_t began;

static void require(bool holds, const char *deed) {
    if (!holds) {
        fprintf(stderr, "crowd: could not %s\n", deed);
        exit(1);
    }
}

static double ms_of(struct timespec time) {
    return (double)(time.tv_sec - began) * MS_PER_SECOND + (double)time.tv_nsec / NS_PER_MS;
}

// On the clock that the kernel stamps with.
static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ms_of(now);
}

// A client's frame, in one piece. Its mask is zero, which changes nothing.
static void say(Player *player, const char *message) {
    char frame[128] = {(char)0x81, (char)(0x80 | strlen(message))};
    int size = 6 + snprintf(frame + 6, sizeof frame - 6, "%s", message);
    player->is_dropped |= send(player->socket, frame, (size_t)size, MSG_NOSIGNAL) != size;
}

static double number_at(const uint8_t *bytes, int size) {
    double number = 0;
    while (size-- > 0) {
        number = number * 256 + bytes[size];
    }
    return number;
}

static void take_step(Player *player) {
    static const char *const ways[] = {"up", "right", "down", "left"};
    double due_ms = player->first_due_ms + player->steps++ * INTERVAL_MS;
    if (measuring && player->delay_count < MAX_STEPS) {
        player->delays_ms[player->delay_count++] = (float)(player->arrived_ms - due_ms);
    }
    if (random() % 100 < TURN_PERCENT) {
        char message[32];
        snprintf(message, sizeof message, "turn %d %s", player->steps + 1, ways[random() % 4]);
        say(player, message);
    }
}

static void on_message(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *message, void *context) {
    (void)frames;
    Player *player = context;
    const uint8_t *bytes = message->msg;
    if (message->opcode != WSLAY_BINARY_FRAME) {
        player->is_welcome = true;
        player->is_dropped |= message->opcode == WSLAY_CONNECTION_CLOSE;
    } else if (bytes[0] == MESSAGE_TIME) {
        double offset_ms = number_at(bytes + 1, 6) + 1 - number_at(bytes + 7, 4) / TICKS_PER_MS;
        if (offset_ms < player->offset_ms) {
            player->offset_ms = offset_ms;
        }
    } else if (bytes[0] == MESSAGE_BOARD && player->boards++ == 0) {
        player->first_due_ms = number_at(bytes + 1, 6);
    } else if (bytes[0] == MESSAGE_STEP) {
        take_step(player);
    }
}

// Once for each time that the socket is ready. Bytes that came apart get the later of their times.
static ssize_t on_read(wslay_event_context_ptr frames, uint8_t *bytes, size_t size, int flags,
                       void *context) {
    (void)flags;
    Player *player = context;
    if (player->has_read) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    _Alignas(struct cmsghdr) char stamp[CMSG_SPACE(sizeof(struct timespec))];
    struct msghdr message = {.msg_iov = &(struct iovec){bytes, size},
                             .msg_iovlen = 1,
                             .msg_control = stamp,
                             .msg_controllen = sizeof stamp};
    ssize_t count = recvmsg(player->socket, &message, 0);
    struct cmsghdr *header = count > 0 ? CMSG_FIRSTHDR(&message) : NULL;
    require(header || count <= 0 || !measuring, "learn when a step arrived");
    if (header) {
        struct timespec arrived;
        memcpy(&arrived, CMSG_DATA(header), sizeof arrived);
        player->arrived_ms = ms_of(arrived);
    }
    player->has_read = true;
    player->is_dropped |= count <= 0;
    player->bytes += (int)count;
    return count;
}

// Reads what has come and sends the pings that are due, after a nap that saves being woken by each.
static void play_a_moment(void) {
    static struct epoll_event events[MAX_ROOMS * SEATS];
    nanosleep(&(struct timespec){.tv_nsec = (long)NAP_MS * NS_PER_MS}, NULL);
    int count = epoll_wait(poller, events, MAX_ROOMS * SEATS, 0);
    for (int i = 0; i < count; i++) {
        Player *player = events[i].data.ptr;
        player->has_read = false;
        if (wslay_event_recv(player->frames) != 0 || player->is_dropped) {
            player->is_dropped = true;
            epoll_ctl(poller, EPOLL_CTL_DEL, player->socket, NULL);
        }
    }
    double moment_ms = now_ms();
    for (Player *player = players; player < players + player_count; player++) {
        if (player->ping_ms <= moment_ms) {
            char message[32];
            snprintf(message, sizeof message, "ping %d", (int)(now_ms() * TICKS_PER_MS));
            say(player, message);
            player->ping_ms = moment_ms + PING_MS;
        }
    }
}

static int dial(int port, int code) {
    struct sockaddr_in server = {.sin_family = AF_INET,
                                 .sin_port = htons((uint16_t)port),
                                 .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int line = socket(AF_INET, SOCK_STREAM, 0);
    require(line >= 0 && connect(line, (struct sockaddr *)&server, sizeof server) == 0, "connect");
    setsockopt(line, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(line, SOL_SOCKET, SO_TIMESTAMPNS, &(int){1}, sizeof(int));
    dprintf(line,
            "GET /api/rooms/%d/socket HTTP/1.1\r\nHost: bench\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
            code);
    char reply[2048] = "";
    require(recv(line, reply, sizeof reply - 1, 0) > 0 && strstr(reply, " 101 ") &&
                strstr(reply, "\r\n\r\n"),
            "open a WebSocket");
    return line;
}

static void join(int port, int code) {
    static const struct wslay_event_callbacks callbacks = {.recv_callback = on_read,
                                                           .on_msg_recv_callback = on_message};
    Player *player = &players[player_count++];
    player->socket = dial(port, code);
    player->offset_ms = INFINITY;
    player->ping_ms = now_ms() + (double)(random() % PING_MS);
    require(wslay_event_context_client_init(&player->frames, &callbacks, player) == 0, "start");
    epoll_ctl(poller, EPOLL_CTL_ADD, player->socket,
              &(struct epoll_event){EPOLLIN, {.ptr = player}});
    char message[96];
    snprintf(message, sizeof message, "join %032d respawn=on&interval=%d", player_count,
             INTERVAL_MS);
    say(player, message);
}

static void fill_room(int port, int code) {
    Player *first = &players[player_count];
    for (int seat = 0; seat < SEATS; seat++) {
        join(port, code);
    }
    for (Player *player = first; player < first + SEATS; player++) {
        while (!player->is_welcome) {
            require(now_ms() < PATIENCE_MS, "join a room");
            play_a_moment();
        }
    }
    for (Player *player = first; player < first + SEATS; player++) {
        say(player, "ready on");
    }
}

static int by_size(const void *first, const void *second) {
    float difference = *(const float *)first - *(const float *)second;
    return (difference > 0) - (difference < 0);
}

static void report(void) {
    static float late_ms[MAX_ROOMS * SEATS * MAX_STEPS];
    size_t count = 0;
    int upset = 0;
    double most_bytes = 0;
    for (const Player *player = players; player < players + player_count; player++) {
        for (int step = 0; step < player->delay_count; step++) {
            late_ms[count++] = player->delays_ms[step] + (float)player->offset_ms;
        }
        double bytes = (double)player->bytes / player->steps;
        if (bytes > most_bytes) {
            most_bytes = bytes;
        }
        upset += player->is_dropped || player->boards != 1;
    }
    require(count > 0, "see a step");
    qsort(late_ms, count, sizeof *late_ms, by_size);
    printf("{\"steps\":%zu,\"least\":%.1f,\"median\":%.1f,\"p99\":%.1f,\"most\":%.1f,"
           "\"bytes\":%.1f,\"upset\":%d,\"busySeconds\":%.2f}\n",
           count, (double)late_ms[0], (double)late_ms[count / 2], (double)late_ms[count * 99 / 100],
           (double)late_ms[count - 1], most_bytes, upset, clock_cpu_seconds());
}

static int argument(const char *text, long most) {
    long number = strtol(text, NULL, 10);
    require(number > 0 && number <= most, "take these numbers: at most 500 rooms and 80 seconds");
    return (int)number;
}

int main(int count, char **words) {
    require(count == 4, "start without a port, a number of rooms and of seconds");
    int port = argument(words[1], UINT16_MAX);
    int rooms = argument(words[2], MAX_ROOMS);
    int seconds = argument(words[3], MAX_SECONDS);
    began = time(NULL);
    poller = epoll_create1(0);
    for (int code = 0; code < rooms; code++) {
        fill_room(port, code);
    }
    for (const Player *player = players; player < players + player_count; player++) {
        while (player->steps == 0) {
            require(now_ms() < PATIENCE_MS, "start a match");
            play_a_moment();
        }
    }
    puts("playing");
    fflush(stdout);
    measuring = true;
    for (double end_ms = now_ms() + seconds * MS_PER_SECOND; now_ms() < end_ms;) {
        play_a_moment();
    }
    report();
    return 0;
}
