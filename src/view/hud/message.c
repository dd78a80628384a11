// Fills in messages: a key first, and then a value for each of its placeholders.
#include "view/hud/message.h"

#include <assert.h>

Message *message_say_named(Message *message, const char *prefix, const char *name) {
    Text key = text_in(message->key, sizeof message->key);
    text_add(&key, prefix);
    text_add(&key, name);
    assert(!key.overflowed);
    message->value_count = 0;
    return message;
}

Message *message_say(Message *message, const char *key) {
    return message_say_named(message, key, "");
}

Message *message_with(Message *message, const char *name, uint32_t number, int decimals) {
    assert(message->value_count < MESSAGE_MAX_VALUES);
    message->values[message->value_count++] =
        (MessageValue){.name = name, .number = (int32_t)number, .decimals = decimals};
    return message;
}

Message *message_with_text(Message *message, const char *name, const char *text) {
    message_with(message, name, 0, 0);
    Text value = text_in(message->values[message->value_count - 1].text, MESSAGE_TEXT_SIZE);
    Span fitting = span_of(text);
    if (fitting.length >= MESSAGE_TEXT_SIZE) {
        // The cut must not fall within a character, whose further bytes all start with the bits 10.
        fitting.length = MESSAGE_TEXT_SIZE - 1;
        while (fitting.length > 0 && (text[fitting.length] & 0xC0) == 0x80) {
            fitting.length--;
        }
    }
    text_add_span(&value, fitting);
    return message;
}

Message *message_with_count(Message *message, uint32_t count) {
    return message_with(message, "count", count, 0);
}

Message *message_with_tenths(Message *message, uint32_t ms) {
    return message_with(message, "seconds", ms / 100, 1);
}

Message *message_with_hundredths(Message *message, uint32_t ms) {
    return message_with(message, "seconds", ms / 10, 2);
}

Message *message_say_clock(Message *message, uint32_t ms) {
    message_with(message_say(message, "value.clock"), "minutes", ms / 60000, 0);
    message_with(message, "tens", ms / 10000 % 6, 0);
    return message_with_hundredths(message, ms % 10000);
}

Message *message_say_seconds(Message *message, uint32_t seconds) {
    return message_with(message_say(message, "value.seconds"), "seconds", seconds, 0);
}

Message *message_say_share(Message *message, uint32_t count, uint32_t goal) {
    return message_with(message_with_count(message_say(message, "value.of"), count), "goal", goal,
                        0);
}
