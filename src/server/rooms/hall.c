// Lets connections into rooms, passes on what they say, and clears up after them.
#include "server/rooms/hall.h"

#include "os/clock.h"
#include "server/common/name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

// A whole school may be behind one address, so an address gets half of everything.
enum {
    MAX_VISITORS = 4000,
    MAX_VISITORS_AN_ADDRESS = MAX_VISITORS / 2,
    MAX_ROOMS_AN_ADDRESS = HALL_MAX_ROOMS / 2,
    GUESS_BURST = 600,
    GUESS_EVERY_MS = MS_PER_SECOND,
    JOIN_WITHIN_MS = 10 * MS_PER_SECOND,
};

_Static_assert((int)NAME_SIZE <= (int)MEMBER_NAME_SIZE, "a member's name holds any clean name");

static void send_news(void *connection, const uint8_t *bytes, size_t size) {
    peer_send(connection, WSLAY_BINARY_FRAME, bytes, size);
}

static void dismiss(void *connection, Farewell why) {
    static const char *const reasons[] = {[FAREWELL_LEFT] = "left",
                                          [FAREWELL_REMOVED] = "removed",
                                          [FAREWELL_FULL] = "full",
                                          [FAREWELL_LOCKED] = "locked",
                                          [FAREWELL_REPLACED] = "replaced"};
    Visitor *visitor = connection;
    visitor->venue = NULL;
    peer_close(&visitor->peer, reasons[why]);
}

static uint64_t secret_seed(void) {
    uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return seed;
}

static const RoomHooks hooks = {send_news, dismiss, secret_seed};

bool hall_init(Hall *hall) {
    throttle_init(&hall->guesses, GUESS_BURST, GUESS_EVERY_MS);
    hall->poller = epoll_create1(EPOLL_CLOEXEC);
    return hall->poller >= 0;
}

static Venue *venue_with(Hall *hall, const Code *code) {
    for (Venue *venue = hall->venues; venue < hall->venues + hall->venue_end; venue++) {
        if (venue->room && strcmp(venue->code.text, code->text) == 0) {
            return venue;
        }
    }
    return NULL;
}

// The try is spent first: were only misses refused, a refusal would tell a guesser as much.
bool hall_find(Hall *hall, const Code *code, const char *address, Venue **venue) {
    if (!throttle_try(&hall->guesses, address, clock_steady_ms())) {
        return false;
    }
    *venue = venue_with(hall, code);
    if (*venue) {
        throttle_refund(&hall->guesses, address);
    }
    return true;
}

static Venue *new_venue(Hall *hall, const Visitor *opener) {
    Venue *vacant = NULL;
    int theirs = 0;
    for (Venue *venue = hall->venues; venue < hall->venues + HALL_MAX_ROOMS; venue++) {
        vacant = vacant || venue->room ? vacant : venue;
        theirs += venue->room && strcmp(venue->opener, opener->address) == 0;
    }
    if (!vacant || theirs >= MAX_ROOMS_AN_ADDRESS ||
        !venue_init(vacant, &opener->code, opener->address, clock_steady_ms())) {
        return NULL;
    }
    hall->venue_end += vacant == hall->venues + hall->venue_end;
    return vacant;
}

// The visitor's room, opened if need be. Otherwise NULL, and the visitor has been told why.
static Venue *find_or_open(Visitor *visitor, const Wish *join) {
    Venue *venue = venue_with(visitor->hall, &visitor->code);
    if (venue && members_find(&venue->room->members, join->token) != OURO_NOBODY) {
        return venue; // a member can return whoever is guessing at the next desk
    }
    if (!hall_find(visitor->hall, &visitor->code, visitor->address, &venue)) {
        peer_close(&visitor->peer, "too_many_tries");
        return NULL;
    }
    if (venue) {
        return venue;
    }
    venue = new_venue(visitor->hall, visitor);
    OuroError error = venue ? room_open(venue->room, &hooks, join->text) : OURO_OK;
    if (error) {
        venue_free(venue);
    }
    if (!venue || error) {
        peer_close(&visitor->peer, error ? ouro_error_name(error) : "busy");
        return NULL;
    }
    return venue;
}

static void advance(Venue *venue) {
    venue_advance(venue, clock_steady_ms());
    if (members_count(&venue->room->members, true) == 0) {
        venue_free(venue);
    }
}

static int64_t time_in(const Venue *venue) {
    return clock_steady_ms() - venue->opened_ms;
}

static void join(Visitor *visitor, const Wish *wish) {
    Venue *venue = find_or_open(visitor, wish);
    if (!venue) {
        return;
    }
    Farewell refusal =
        room_join(venue->room, wish->token, visitor, time_in(venue), &visitor->member);
    if (refusal) {
        dismiss(visitor, refusal);
        return;
    }
    visitor->venue = venue;
    char welcome[64];
    int length = snprintf(welcome, sizeof welcome, "{\"you\":%d,\"edition\":%d}", visitor->member,
                          ROOM_EDITION);
    peer_send(&visitor->peer, WSLAY_TEXT_FRAME, welcome, (size_t)length);
    advance(venue);
}

// A name that cannot be used leaves the member with the room's own name for them.
static Span clean_name(Name *name, Span typed) {
    char text[WISH_MAX_BYTES + 1];
    snprintf(text, sizeof text, "%.*s", (int)typed.length, typed.start);
    return span_of(name_read(name, text) ? name->shown : "");
}

static void hear(void *owner, Span text) {
    Visitor *visitor = owner;
    Venue *venue = visitor->venue;
    Wish wish;
    Name name;
    if (!wish_read(&wish, text) || (wish.kind == WISH_JOIN) == (venue != NULL)) {
        peer_close(&visitor->peer, "bad_message");
    } else if (!venue) {
        join(visitor, &wish);
    } else {
        if (wish.kind == WISH_NAME) {
            wish.text = clean_name(&name, wish.text);
        }
        room_hear(venue->room, visitor->member, &wish, time_in(venue));
        if (venue->room->changed) {
            advance(venue);
        }
    }
}

void hall_admit(Hall *hall, int socket, const Code *code, const char *address) {
    int all = 0;
    int theirs = 0;
    Visitor *visitor = NULL;
    LIST_FOREACH(visitor, &hall->visitors, neighbours) {
        all++;
        theirs += strcmp(visitor->address, address) == 0;
    }
    visitor = calloc(1, sizeof *visitor);
    if (!visitor || !peer_open(&visitor->peer, socket, hall->poller, hear, visitor)) {
        free(visitor);
        close(socket);
        return;
    }
    visitor->hall = hall;
    visitor->code = *code;
    visitor->came_ms = clock_steady_ms();
    snprintf(visitor->address, sizeof visitor->address, "%s", address);
    LIST_INSERT_HEAD(&hall->visitors, visitor, neighbours);
    if (all >= MAX_VISITORS || theirs >= MAX_VISITORS_AN_ADDRESS) {
        peer_close(&visitor->peer, "busy");
    }
}

static void drop(Visitor *visitor) {
    if (visitor->venue) {
        room_lose(visitor->venue->room, visitor->member, time_in(visitor->venue));
        advance(visitor->venue);
    }
    LIST_REMOVE(visitor, neighbours);
    peer_free(&visitor->peer);
    free(visitor);
}

void hall_serve(Visitor *visitor) {
    peer_serve(&visitor->peer);
    if (visitor->peer.broken) {
        drop(visitor);
    }
}

int64_t hall_advance(Hall *hall) {
    int64_t now_ms = clock_steady_ms();
    int64_t due_ms = INT64_MAX;
    for (Venue *venue = hall->venues; venue < hall->venues + hall->venue_end; venue++) {
        if (venue->room && venue->due_ms <= now_ms) {
            advance(venue);
        }
        if (venue->room && venue->due_ms < due_ms) {
            due_ms = venue->due_ms;
        }
    }
    return due_ms;
}

void hall_patrol(Hall *hall) {
    for (Visitor *visitor = LIST_FIRST(&hall->visitors), *next; visitor; visitor = next) {
        next = LIST_NEXT(visitor, neighbours);
        if (!visitor->venue && clock_steady_ms() - visitor->came_ms > JOIN_WITHIN_MS) {
            peer_close(&visitor->peer, "too_slow");
        }
        peer_patrol(&visitor->peer);
        if (visitor->peer.broken) {
            drop(visitor);
        }
    }
}

void hall_close(Hall *hall) {
    for (Visitor *visitor = LIST_FIRST(&hall->visitors), *next; visitor; visitor = next) {
        next = LIST_NEXT(visitor, neighbours);
        visitor->venue = NULL;
        peer_close(&visitor->peer, "stopped");
        peer_serve(&visitor->peer); // closing with bytes unread would reset the connection
        drop(visitor);
    }
    for (Venue *venue = hall->venues; venue < hall->venues + hall->venue_end; venue++) {
        if (venue->room) {
            venue_free(venue);
        }
    }
    close(hall->poller);
}
