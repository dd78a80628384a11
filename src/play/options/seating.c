// Who sits where in a game with several seats.
#include "play/options/seating.h"

#include "base/query.h"

Seating seating_of(const Options *options, const OuroRules *rules) {
    bool friend = options->opponent == OPTIONS_HUMAN;
    int people = option_applies(OPTION_PEOPLE, rules->mode) ? options->people : 1 + friend;
    int seats = ouro_rules_seats(rules);
    return (Seating){people < seats ? people : seats,
                     friend ? OURO_DIFFICULTY_EASY : (OuroDifficulty)options->opponent};
}

void seating_write(Seating seating, const OuroRules *rules, Text *query) {
    int seats = ouro_rules_seats(rules);
    if (seats > 1) {
        int word = seating.people < seats ? (int)seating.level - OPTIONS_HUMAN : 0;
        query_add_name(query, option_name(OPTION_OPPONENT));
        text_add_span(query, word_at(option_row(OPTION_OPPONENT)->words, word));
    }
    if (seating.people > 1 && option_applies(OPTION_PEOPLE, rules->mode)) {
        query_add_number(query, option_name(OPTION_PEOPLE), (uint64_t)seating.people);
    }
}

Seating seating_read(Span query, const Options *options, const OuroRules *rules) {
    Options read = *options;
    read.mode = rules->mode;
    read.people = 1;
    for (OptionId option = OPTION_OPPONENT; option <= OPTION_PEOPLE; option++) {
        Span value;
        if (query_find(query, option_name(option), &value)) {
            option_set(&read, option, value);
        }
    }
    return seating_of(&read, rules);
}
