// What a link says there is to beat, and who sent it.
#include "play/links/dare.h"

#include "base/base64.h"
#include "play/links/numbers.h"

#include <string.h>

void dare_set_result(Dare *dare, const OuroGame *game) {
    OuroRanking ranking = ouro_rules_ranking(&game->rules);
    dare->score = ranking == OURO_RANK_BY_SCORE ? game->score : 0;
    dare->time_ms = ranking == OURO_RANK_BY_TIME && game->status == OURO_WON ? game->elapsed_ms : 0;
}

// Takes the first character off a text. 0 for bytes that are not UTF-8.
static uint32_t next_code(Span *text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text->start;
    size_t more = (size_t)(bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & 0x7FU >> more;
    size_t used = 1;
    while (used <= more && used < text->length && bytes[used] >> 6 == 2) {
        code = code << 6 | (bytes[used++] & 0x3FU);
    }
    *text = (Span){text->start + used, text->length - used};
    return used > more && bytes[0] >> 6 != 2 && code >= least[more] ? code : 0;
}

// Not a control, a line break, an override of direction or half of a pair.
static bool is_safe(uint32_t code) {
    return code >= ' ' && (code < 0x7F || code >= 0xA0) && (code < 0x2028 || code > 0x202E) &&
           (code < 0x2066 || code > 0x2069) && (code < 0xD800 || code > 0xDFFF) && code <= 0x10FFFF;
}

void dare_set_sender(Dare *dare, Span name) {
    Text sender = text_in(dare->sender, sizeof dare->sender);
    while (name.length > 0) {
        Span character = name;
        uint32_t code = next_code(&name);
        character.length -= name.length;
        if (sender.length + character.length >= sender.capacity) {
            return;
        }
        if (is_safe(code) && (code != ' ' || sender.length > 0)) {
            text_add_span(&sender, character);
        }
    }
}

void dare_write(const Dare *dare, Text *query) {
    if (dare->sender[0]) {
        query_add_name(query, "from");
        base64_encode(query, (const uint8_t *)dare->sender, strlen(dare->sender));
    }
    number_write(query, "beat", dare->score);
    number_write(query, "time", dare->time_ms);
}

OuroError dare_read(Dare *dare, Span query, Span *culprit) {
    char bytes[2 * DARE_SENDER_SIZE];
    Span name = {bytes, 0};
    Span digits;
    if (query_find(query, "from", &digits)) {
        base64_decode(digits, (uint8_t *)bytes, sizeof bytes, &name.length); // as much as fits
    }
    dare_set_sender(dare, name);

    uint64_t score = 0;
    uint64_t time_ms = 0;
    OuroError error = number_read(query, "beat", INT32_MAX, &score, culprit);
    error = error ? error : number_read(query, "time", INT32_MAX, &time_ms, culprit);
    dare->score = (uint32_t)score;
    dare->time_ms = (uint32_t)time_ms;
    return error;
}
