// Writes a room's lobby as JSON.
#include "server/rooms/describe.h"

#include <jansson.h>

static json_t *seat_or_null(int seat) {
    return seat == OURO_NOBODY ? json_null() : json_integer(seat);
}

static json_t *describe_member(const Room *room, int number, const Seating *seating) {
    const RoomMember *member = &room->members.all[number];
    int next = seating->count - 1;
    while (next != OURO_NOBODY && seating->members[next] != number) {
        next--;
    }
    const char *level =
        member_is_person(member) ? NULL : ouro_difficulty_name((OuroDifficulty)member->level);
    return json_pack("{s:i, s:s, s:s?, s:b, s:b, s:b, s:i, s:o, s:o}", "id", number, "name",
                     member->name, "level", level, "away", member->presence != MEMBER_HERE, "ready",
                     member->ready, "watching", member->watching, "wins", member->wins, "seat",
                     seat_or_null(member->seat), "next", seat_or_null(next));
}

static json_t *describe_options(const Room *room, int players) {
    OptionRow rows[OPTION_MAX_ROWS];
    json_t *options = json_array();
    for (int index = 0, count = choice_menu(&room->options, players, rows); index < count;
         index++) {
        const OptionRow *row = &rows[index];
        json_array_append_new(options,
                              json_pack("{s:s, s:s, s:s, s:b}", "name", row->name, "value",
                                        row->value, "choices", row->choices, "many", row->many));
    }
    return options;
}

char *describe_room(const Room *room) {
    Seating seating = room_seating(room);
    json_t *members = json_array();
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        if (room->members.all[number].presence != MEMBER_NONE) {
            json_array_append_new(members, describe_member(room, number, &seating));
        }
    }
    bool has_result = room->matches > 0 && !room->match.running;
    json_t *lobby = json_pack("{s:b, s:b, s:i, s:o, s:o, s:s?, s:o, s:o}", "playing",
                              room->match.running, "locked", room->locked, "matches", room->matches,
                              "winner", seat_or_null(has_result ? room->match.winner : OURO_NOBODY),
                              "host", seat_or_null(members_host(&room->members)), "trouble",
                              room->error ? ouro_error_name(room->error) : NULL, "options",
                              describe_options(room, seating.count), "members", members);
    char *text = json_dumps(lobby, JSON_COMPACT);
    json_decref(lobby);
    return text;
}
