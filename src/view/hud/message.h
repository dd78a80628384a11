// Something to say: a key of the catalogue (locales/), and the values for its placeholders.
#ifndef VIEW_HUD_MESSAGE_H
#define VIEW_HUD_MESSAGE_H

#include "base/text.h"
#include "ouro/rules.h"

enum {
    MESSAGE_KEY_SIZE = 40,
    MESSAGE_MAX_VALUES = 6,
    MESSAGE_TEXT_SIZE = 96,
};

// What fills the placeholder {name}: `text` if there is any, else number / 10^decimals. The text
// may be a player's own words, or with `is_key` a key whose words go there, filled in like the
// rest.
typedef struct {
    const char *name;
    int32_t number;
    int decimals;
    bool is_key;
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
Message *message_with_words(Message *message, const char *name, const char *key);
Message *message_with_count(Message *message, uint32_t count);
Message *message_with_tenths(Message *message, uint32_t ms);     // as {seconds}
Message *message_with_hundredths(Message *message, uint32_t ms); // likewise

// A game's time as {time}, in the one form that its mode shows everywhere: "12.3 s" if the mode has
// a time limit, and otherwise a clock, "1:07.35".
Message *message_with_time(Message *message, const OuroModeInfo *mode, uint32_t ms);

// That time alone.
Message *message_say_time(Message *message, const OuroModeInfo *mode, uint32_t ms);

// "12 s".
Message *message_say_seconds(Message *message, uint32_t seconds);

// "3/5".
Message *message_say_share(Message *message, uint32_t count, uint32_t goal);

#endif
