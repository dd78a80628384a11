// What a link says there is to beat, and who sent it.
#include "play/links/score_to_beat.h"

#include "base/base64.h"
#include "base/query.h"
#include "text/utf8.h"

#include <string.h>

void score_to_beat_set_result(ScoreToBeat *to_beat, const OuroGame *game) {
    OuroRanking ranking = ouro_rules_ranking(&game->rules);
    to_beat->score = ranking == OURO_RANK_BY_SCORE ? game->score : 0;
    to_beat->time_ms =
        ranking == OURO_RANK_BY_TIME && game->status == OURO_WON ? game->elapsed_ms : 0;
}

// Not a control, a line break, an override of direction or a stray byte.
static bool is_safe(uint32_t code) {
    return code >= ' ' && (code < 0x7F || code >= 0xA0) && (code < 0x2028 || code > 0x202E) &&
           (code < 0x2066 || code > 0x2069) && code != OURO_NOT_UTF8;
}

void score_to_beat_set_sender(ScoreToBeat *to_beat, Span name) {
    Text sender = text_in(to_beat->sender, sizeof to_beat->sender);
    for (const char *next = name.start; next < name.start + name.length;) {
        const char *start = next;
        uint32_t code = ouro_take_character(&next, name.start + name.length);
        Span character = {start, (size_t)(next - start)};
        if (sender.length + character.length >= sender.capacity) {
            return;
        }
        if (is_safe(code) && (code != ' ' || sender.length > 0)) {
            text_add_span(&sender, character);
        }
    }
}

void score_to_beat_write(const ScoreToBeat *to_beat, Text *query) {
    if (to_beat->sender[0]) {
        query_add_name(query, "from");
        base64_encode(query, (const uint8_t *)to_beat->sender, strlen(to_beat->sender));
    }
    query_add_number(query, "beat", to_beat->score);
    query_add_number(query, "time", to_beat->time_ms);
}

bool score_to_beat_read(ScoreToBeat *to_beat, Span query, Span *bad_name) {
    char bytes[2 * SENDER_NAME_SIZE];
    Span name = {bytes, 0};
    Span digits;
    if (query_find(query, "from", &digits)) {
        base64_decode(digits, (uint8_t *)bytes, sizeof bytes, &name.length); // as much as fits
    }
    score_to_beat_set_sender(to_beat, name);

    uint64_t score = 0;
    uint64_t time_ms = 0;
    bool sound = query_number(query, "beat", INT32_MAX, &score, bad_name) &&
                 query_number(query, "time", INT32_MAX, &time_ms, bad_name);
    to_beat->score = (uint32_t)score;
    to_beat->time_ms = (uint32_t)time_ms;
    return sound;
}
