// Writes a room's lobby, and reads one back.
#include "server/rooms/lobby_json.h"

#include "base/query.h"
#include "server/common/name.h"

#include <jansson.h>
#include <string.h>

enum {
    MOST_COUNTED = 1000 * 1000 * 1000 // wins and tickets in a copy, so that they can still grow
};

static json_t *number_or_null(int number) {
    return number == OURO_NOBODY ? json_null() : json_integer(number);
}

static json_t *write_member(const Room *room, int number, const RoomSeating *next_match) {
    const RoomMember *member = &room->members.all[number];
    int next = next_match->count - 1;
    while (next != OURO_NOBODY && next_match->members[next] != number) {
        next--;
    }
    bool person = member_is_person(member);
    json_t *json =
        json_pack("{s:i, s:s, s:s?, s:s%, s:b, s:b, s:b, s:i, s:i, s:I, s:I, s:o, s:o}", //
                  "id", number, "name", member->name,                                    //
                  "level", person ? NULL : ouro_difficulty_name(member->difficulty),     //
                  "key", member->key, person ? sizeof member->key : 0,                   //
                  "away", member->presence != MEMBER_HERE, "ready", member->ready,       //
                  "watching", member->watching, "wins", member->wins,                    //
                  "colour", next == OURO_NOBODY ? member->colour : next_match->colours[next],
                  "arrival", (json_int_t)member->arrival, "ticket", (json_int_t)member->ticket,
                  "seat", number_or_null(member->seat), "next", number_or_null(next));
    if (member->medals[0]) {
        json_object_set_new(json, "date", json_integer(member->medals_date));
        json_object_set_new(json, "medals", json_string(member->medals));
    }
    return json;
}

static json_t *write_members(const Room *room, const RoomSeating *next_match) {
    json_t *members = json_array();
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        if (member_is_listed(&room->members.all[number])) {
            json_array_append_new(members, write_member(room, number, next_match));
        }
    }
    return members;
}

static json_t *write_players(const Room *room) {
    json_t *players = json_array();
    for (int seat = 0; seat < room->players.count; seat++) {
        int number = room->players.members[seat];
        json_array_append_new(players, json_pack("{s:i, s:s, s:i, s:b}", "id", number, "name",
                                                 room->members.all[number].name, "colour",
                                                 room->players.colours[seat], "left",
                                                 room->match.seats[seat].left));
    }
    return players;
}

static json_t *write_options(const Room *room, int players) {
    OptionRow rows[OPTION_MAX_ROWS];
    int count = choice_menu(&room->options, players, rows);
    return json_loads(options_json(rows, count).text, 0, NULL);
}

char *lobby_json_write(const Room *room) {
    RoomSeating next_match = room_seating(room);
    bool has_result = room->matches > 0 && !room->match.running;
    json_t *lobby =
        json_pack("{s:b, s:b, s:b, s:i, s:o, s:o, s:s?, s:b, s:o, s:o, s:o}",              //
                  "playing", room->match.running, "locked", room->locked,                  //
                  "restored", room->restored, "matches", room->matches,                    //
                  "winner", number_or_null(has_result ? room->match.winner : OURO_NOBODY), //
                  "host", number_or_null(members_host(&room->members)),                    //
                  "trouble", room->error ? ouro_error_name(room->error) : NULL,            //
                  "race", match_is_race(&room->match), "players", write_players(room),     //
                  "options", write_options(room, next_match.count), "members",
                  write_members(room, &next_match));
    json_object_set_new(lobby, "comparing", json_boolean(room->comparing));
    char *text = json_dumps(lobby, JSON_COMPACT);
    json_decref(lobby);
    return text;
}

// A whole number from 0 to one less than `limit`, or else -1.
static int read_number(const json_t *object, const char *name, int limit) {
    const json_t *value = json_object_get(object, name);
    json_int_t number = json_is_integer(value) ? json_integer_value(value) : -1;
    return number >= 0 && number < limit ? (int)number : -1;
}

// Empty for anything but a string.
static const char *read_text(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

static int read_difficulty(const json_t *member) {
    for (int difficulty = 0; difficulty < OURO_DIFFICULTY_COUNT; difficulty++) {
        if (strcmp(read_text(member, "level"), ouro_difficulty_name(difficulty)) == 0) {
            return difficulty;
        }
    }
    return NOT_A_COMPUTER;
}

static bool read_member(RoomMembers *members, const json_t *json) {
    int number = read_number(json, "id", ROOM_MAX_MEMBERS);
    int arrival = read_number(json, "arrival", MOST_COUNTED);
    int ticket = read_number(json, "ticket", MOST_COUNTED);
    RoomMember member = {.presence = MEMBER_HERE,
                         .difficulty = read_difficulty(json),
                         .colour = read_number(json, "colour", OURO_SEAT_LIMIT),
                         .arrival = (uint32_t)arrival,
                         .ticket = (uint32_t)ticket,
                         .watching = json_is_true(json_object_get(json, "watching")),
                         .wins = read_number(json, "wins", MOST_COUNTED),
                         .seat = OURO_NOBODY};
    const char *key = read_text(json, "key");
    size_t key_length = member_is_person(&member) ? sizeof member.key : 0;
    if (number < 0 || arrival < 0 || ticket < 0 || member.colour < 0 || member.wins < 0 ||
        strlen(key) != key_length) {
        return false;
    }
    memcpy(member.key, key, key_length);
    Name name;
    members->all[number] = member;
    members_rename(members, &members->all[number],
                   span_of(name_read(&name, read_text(json, "name")) ? name.shown : ""));
    uint32_t latest = member.arrival > member.ticket ? member.arrival : member.ticket;
    if (members->next_ticket <= latest) {
        members->next_ticket = latest + 1;
    }
    return true;
}

bool lobby_json_restore(Room *room, Span json, int64_t now_ms) {
    json_t *lobby = json_loadb(json.start, json.length, 0, NULL);
    size_t index = 0;
    const json_t *item = NULL;

    char buffer[CLIENT_MESSAGE_MAX_BYTES];
    Text query = text_in(buffer, sizeof buffer);
    json_array_foreach(json_object_get(lobby, "options"), index, item) {
        query_add_name(&query, read_text(item, "name"));
        text_add(&query, read_text(item, "value"));
    }
    RoomMembers members = {0};
    bool sound = !query.overflowed;
    json_array_foreach(json_object_get(lobby, "members"), index, item) {
        sound = sound && read_member(&members, item);
    }
    bool locked = json_is_true(json_object_get(lobby, "locked"));
    bool comparing = json_is_true(json_object_get(lobby, "comparing"));
    json_decref(lobby);
    bool restored = sound && members_count(&members, true) > 0 &&
                    members_count(&members, false) <= ROOM_MAX_COMPUTERS &&
                    room_restore(room, text_span(&query), locked, &members, now_ms) == OURO_OK;
    if (restored) {
        room_set_comparing(room, comparing); // each page then sends its medals again
    }
    return restored;
}
