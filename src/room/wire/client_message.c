// Reads a client's messages, which may be anything at all.
#include "room/wire/client_message.h"

#include "ouro/opponent.h"
#include "play/records/daily.h"

#define VERBS                                                                                      \
    "join rejoin find ping turn resync leave name ready watch medals choose toggle add "           \
    "remove lock compare"

static bool read_number(ClientMessage *message, Span text) {
    uint64_t number = 0;
    bool read = span_number(text, UINT32_MAX, &number);
    message->number = (uint32_t)number;
    return read;
}

static bool read_way(ClientMessage *message, Span text) {
    while (message->way < OURO_DIRECTIONS && !span_is(text, ouro_direction_name(message->way))) {
        message->way++;
    }
    return message->way < OURO_DIRECTIONS;
}

static bool read_difficulty(ClientMessage *message, Span text) {
    while (message->number < OURO_DIFFICULTY_COUNT &&
           !span_is(text, ouro_difficulty_name(message->number))) {
        message->number++;
    }
    return message->number < OURO_DIFFICULTY_COUNT;
}

bool client_message_read(ClientMessage *message, Span text) {
    if (!span_is_printable(text)) {
        return false;
    }
    size_t size = text.length;
    int verb = word_index(VERBS, span_split(&text, ' '));
    if (verb < 0 || (verb != VERB_REJOIN && size > CLIENT_MESSAGE_MAX_BYTES)) {
        return false;
    }
    *message = (ClientMessage){.kind = (ClientVerb)verb, .text = text};
    switch (message->kind) {
    case VERB_JOIN:
    case VERB_REJOIN:
        message->token = span_split(&message->text, ' ');
        return message->token.length == ROOM_TOKEN_LENGTH;
    case VERB_TURN:
        return read_number(message, span_split(&text, ' ')) && read_way(message, text);
    case VERB_MEDALS:
        return read_number(message, span_split(&message->text, ' ')) &&
               daily_are_medals(message->text);
    case VERB_PING:
    case VERB_REMOVE:
        return read_number(message, text);
    case VERB_READY:
    case VERB_WATCH:
    case VERB_LOCK:
    case VERB_COMPARE:
        message->number = span_is(text, "on");
        return message->number || span_is(text, "off");
    case VERB_ADD:
        return read_difficulty(message, text);
    case VERB_NAME:
    case VERB_CHOOSE:
    case VERB_TOGGLE:
        return true;
    default:
        return text.length == 0;
    }
}
