// The table is a plain array, since looking through a thousand slots takes only a microsecond or
// two.
#include "server/rooms/room_table.h"

#include "os/clock.h"

#include <string.h>

enum {
    MAX_ROOMS_AN_ADDRESS = MAX_ROOMS / 2 // a whole school may be behind one
};

RoomSlot *room_table_find(RoomTable *table, const Code *code) {
    for (RoomSlot *slot = table->slots; slot < table->slots + table->slot_end; slot++) {
        if (slot->room && strcmp(slot->code.text, code->text) == 0) {
            return slot;
        }
    }
    return NULL;
}

// The empty room that was in use for the shortest time, of those that `address` opened, or with
// NULL of all. That is one which a wrong code opened, sooner than one whose host is sending a link.
static RoomSlot *least_missed(RoomTable *table, const char *address) {
    RoomSlot *least = NULL;
    for (RoomSlot *slot = table->slots; slot < table->slots + table->slot_end; slot++) {
        if (slot->room && slot->empty && (!address || strcmp(slot->opener, address) == 0) &&
            (!least || slot->room->seen_ms < least->room->seen_ms)) {
            least = slot;
        }
    }
    return least;
}

RoomSlot *room_table_add(RoomTable *table, const Code *code, const char *address) {
    RoomSlot *vacant = NULL;
    int theirs = 0;
    for (RoomSlot *slot = table->slots; slot < table->slots + MAX_ROOMS; slot++) {
        if (slot->room) {
            theirs += strcmp(slot->opener, address) == 0;
        } else if (!vacant) {
            vacant = slot;
        }
    }
    if (!vacant || theirs >= MAX_ROOMS_AN_ADDRESS) {
        vacant = least_missed(table, theirs >= MAX_ROOMS_AN_ADDRESS ? address : NULL);
        if (!vacant) {
            return NULL;
        }
        room_table_remove(table, vacant);
    }
    if (!room_slot_init(vacant, code, address, clock_steady_ms())) {
        return NULL;
    }
    if (vacant == table->slots + table->slot_end) {
        table->slot_end++;
    }
    return vacant;
}

void room_table_remove(RoomTable *table, RoomSlot *slot) {
    for (int index = 0; index < table->thinkers.count; index++) {
        if (table->thinkers.jobs[index].owner == slot) {
            table->thinkers.jobs[index].owner = NULL;
        }
    }
    room_slot_free(slot);
}

static RoomSlot *next_to_think(RoomTable *table) {
    RoomSlot *next = NULL;
    for (RoomSlot *slot = table->slots; slot < table->slots + table->slot_end; slot++) {
        if (slot->wants_move && (!next || slot->thinking_seconds < next->thinking_seconds)) {
            next = slot;
        }
    }
    return next;
}

static void keep_thinkers_busy(RoomTable *table) {
    ThinkingJob *job = NULL;
    RoomSlot *slot = NULL;
    while ((job = thinkers_idle_job(&table->thinkers)) && (slot = next_to_think(table))) {
        job->owner = slot;
        computers_ask(&slot->room->match, &job->request);
        slot->wants_move = computers_want_move(&slot->room->match);
        thinkers_begin(&table->thinkers, job);
    }
}

void room_table_collect(RoomTable *table) {
    for (ThinkingJob *job; (job = thinkers_collect(&table->thinkers));) {
        RoomSlot *slot = job->owner;
        if (slot) {
            computers_answer(&slot->room->match, &job->request);
            slot->wants_move = computers_want_move(&slot->room->match);
            slot->thinking_seconds += job->seconds;
        }
    }
}

// NULL if no room is due. Either way `due_ms` becomes the time of the earliest.
static RoomSlot *next_to_advance(RoomTable *table, int64_t now_ms, int64_t *due_ms) {
    RoomSlot *next = NULL;
    *due_ms = INT64_MAX;
    for (RoomSlot *slot = table->slots; slot < table->slots + table->slot_end; slot++) {
        if (!slot->room) {
            continue;
        }
        if (slot->due_ms < *due_ms) {
            *due_ms = slot->due_ms;
        }
        if (slot->due_ms <= now_ms && (!next || slot->playing_seconds < next->playing_seconds)) {
            next = slot;
        }
    }
    return next;
}

// It stops when the clock's millisecond changes, so that players' messages are not kept waiting.
int64_t room_table_advance(RoomTable *table) {
    int64_t now_ms = clock_steady_ms();
    int64_t due_ms = 0;
    RoomSlot *slot = NULL;
    while ((slot = next_to_advance(table, now_ms, &due_ms)) && clock_steady_ms() == now_ms) {
        double began = clock_monotonic_seconds();
        room_slot_advance(slot, now_ms);
        slot->playing_seconds += clock_monotonic_seconds() - began;
        if (slot->room->closed) {
            room_table_remove(table, slot);
        }
    }
    keep_thinkers_busy(table);
    return due_ms;
}

void room_table_forgive(RoomTable *table) {
    for (RoomSlot *slot = table->slots; slot < table->slots + table->slot_end; slot++) {
        slot->playing_seconds /= 2;
        slot->thinking_seconds /= 2;
    }
}

void room_table_close(RoomTable *table) {
    for (RoomSlot *slot = table->slots; slot < table->slots + table->slot_end; slot++) {
        if (slot->room) {
            room_table_remove(table, slot);
        }
    }
    thinkers_stop(&table->thinkers);
}
