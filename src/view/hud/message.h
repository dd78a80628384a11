// Something to say: a key of the catalogue (locales/), and the values for its placeholders.
#ifndef VIEW_HUD_MESSAGE_H
#define VIEW_HUD_MESSAGE_H

#include "base/text.h"

enum {
    MESSAGE_KEY_SIZE = 40,
    MESSAGE_MAX_VALUES = 3,
    MESSAGE_TEXT_SIZE = 96,
};

// What fills the placeholder {name}: `text` if there is any, else number / 10^decimals. The text
// may be a player's own words.
typedef struct {
    const char *name;
    int32_t number;
    int decimals;
    char text[MESSAGE_TEXT_SIZE];
} MessageValue;

// No message at all when the key is empty.
typedef struct {
    char key[MESSAGE_KEY_SIZE];
    int value_count;
    MessageValue values[MESSAGE_MAX_VALUES];
} Message;

// Each of these returns its message, so that calls can nest.

// Both begin a message anew. The second's key is `prefix` followed by `name`.
Message *message_say(Message *message, const char *key);
Message *message_say_named(Message *message, const char *prefix, const char *name);

Message *message_with(Message *message, const char *name, uint32_t number, int decimals);
Message *message_with_text(Message *message, const char *name, const char *text); // cut to fit
Message *message_with_count(Message *message, uint32_t count);
Message *message_with_tenths(Message *message, uint32_t ms);     // as {seconds}
Message *message_with_hundredths(Message *message, uint32_t ms); // likewise

// "1:07.35", from numbers alone, so that its digits are the language's.
Message *message_say_clock(Message *message, uint32_t ms);

// "12 s".
Message *message_say_seconds(Message *message, uint32_t seconds);

// "3/5".
Message *message_say_share(Message *message, uint32_t count, uint32_t goal);

#endif
