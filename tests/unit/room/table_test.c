// How a server's rooms share its thinkers, with the real threads.
#include "server/rooms/room_table.h"
#include "support/test.h"

#include <poll.h>

enum {
    PATIENCE_MS = 60 * 1000
};

static RoomTable table;

static void send_nothing(void *connection, const uint8_t *bytes, size_t size) {
    (void)connection, (void)bytes, (void)size;
}

static uint64_t fixed_seed(void) {
    return 1;
}

// A match against a computer, whose person has just lost the connection. It has yet to count down.
static RoomSlot *open_match(const char *typed) {
    static const RoomHooks hooks = {.send = send_nothing, .seed = fixed_seed};
    Code code;
    assert_true(code_read(&code, span_of(typed)));
    RoomSlot *slot = room_table_add(&table, &code, "192.0.2.1");
    char key[ROOM_TOKEN_LENGTH] = "";
    int member = 0;
    room_open(slot->room, &hooks, span_of(""));
    room_join(slot->room, (Span){key, sizeof key}, key, 0, &member);
    room_hear(slot->room, member, &(ClientMessage){VERB_ADD, .number = OURO_DIFFICULTY_HARD}, 0);
    room_hear(slot->room, member, &(ClientMessage){VERB_READY, .number = true}, 0);
    room_lose(slot->room, member, 0);
    room_slot_note_change(slot);
    return slot;
}

static void collect_all(void) {
    for (int index = 0; index < table.thinkers.count; index++) {
        while (table.thinkers.jobs[index].busy) {
            struct pollfd answers = {.fd = table.thinkers.answers[0], .events = POLLIN};
            assert_int_equal(poll(&answers, 1, PATIENCE_MS), 1);
            room_table_collect(&table);
        }
    }
}

static void the_room_that_has_thought_least_is_next_and_may_close_meanwhile(void **state) {
    (void)state;
    assert_true(thinkers_start(&table.thinkers));
    RoomSlot *greedy = open_match("greedy");
    RoomSlot *modest = open_match("modest");
    greedy->thinking_seconds = 1;
    room_table_advance(&table);
    assert_ptr_equal(table.thinkers.jobs[0].owner, modest);

    room_table_remove(&table, modest);
    collect_all();
    room_table_advance(&table);
    collect_all();
    assert_true(greedy->thinking_seconds > 1);
    room_table_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_room_that_has_thought_least_is_next_and_may_close_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
