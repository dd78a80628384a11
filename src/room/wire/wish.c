// Reads a client's messages, which may be anything at all.
#include "room/wire/wish.h"

#include "ouro/opponent.h"

#define VERBS "join ping turn resync leave name ready watch choose add remove lock"

static bool read_number(Wish *wish, Span text) {
    uint64_t number = 0;
    bool read = span_number(text, UINT32_MAX, &number);
    wish->number = (uint32_t)number;
    return read;
}

static bool read_way(Wish *wish, Span text) {
    while (wish->way < OURO_DIRECTIONS && !span_is(text, ouro_direction_name(wish->way))) {
        wish->way++;
    }
    return wish->way < OURO_DIRECTIONS;
}

static bool read_level(Wish *wish, Span text) {
    while (wish->number < OURO_LEVEL_COUNT && !span_is(text, ouro_level_name(wish->number))) {
        wish->number++;
    }
    return wish->number < OURO_LEVEL_COUNT;
}

static bool is_printable(Span text) {
    for (size_t index = 0; index < text.length; index++) {
        if ((unsigned char)text.start[index] < ' ') {
            return false;
        }
    }
    return true;
}

bool wish_read(Wish *wish, Span text) {
    if (text.length > WISH_MAX_BYTES || !is_printable(text)) {
        return false;
    }
    int verb = word_index(VERBS, span_split(&text, ' '));
    if (verb < 0) {
        return false;
    }
    *wish = (Wish){.kind = (WishKind)verb, .text = text};
    switch (wish->kind) {
    case WISH_JOIN:
        wish->token = span_split(&wish->text, ' ');
        return wish->token.length == WISH_TOKEN_LENGTH;
    case WISH_TURN:
        return read_number(wish, span_split(&text, ' ')) && read_way(wish, text);
    case WISH_PING:
    case WISH_REMOVE:
        return read_number(wish, text);
    case WISH_READY:
    case WISH_WATCH:
    case WISH_LOCK:
        wish->number = span_is(text, "on");
        return wish->number || span_is(text, "off");
    case WISH_ADD:
        return read_level(wish, text);
    case WISH_NAME:
    case WISH_CHOOSE:
        return true;
    default:
        return text.length == 0;
    }
}
