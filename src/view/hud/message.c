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

Message *message_with_words(Message *message, const char *name, const char *key) {
    message_with_text(message, name, key);
    message->values[message->value_count - 1].is_key = true;
    return message;
}

// The clock is made of numbers alone, so that its digits and its decimal mark are the language's.
static const char *add_time(Message *message, const OuroModeInfo *mode, uint32_t ms) {
    if (mode->time_limit_ms) {
        message_with_tenths(message, ms);
        return "value.seconds";
    }
    message_with(message, "minutes", ms / 60000, 0);
    message_with(message, "tens", ms / 10000 % 6, 0);
    message_with_hundredths(message, ms % 10000);
    return "value.clock";
}

Message *message_with_time(Message *message, const OuroModeInfo *mode, uint32_t ms) {
    return message_with_words(message, "time", add_time(message, mode, ms));
}

Message *message_say_time(Message *message, const OuroModeInfo *mode, uint32_t ms) {
    return message_with_time(message_say(message, "value.time"), mode, ms);
}

Message *message_say_seconds(Message *message, uint32_t seconds) {
    return message_with(message_say(message, "value.seconds"), "seconds", seconds, 0);
}

Message *message_say_share(Message *message, uint32_t count, uint32_t goal) {
    return message_with(message_with_count(message_say(message, "value.of"), count), "goal", goal,
                        0);
}
