// A line shows a position but only hints at the rules, so they are worked out first.
#include "ouro/opponent.h"
#include "ouro/option.h"
#include "positions/line.h"

#include <string.h>

// The place of a word among `words`, which have spaces between them, or -1. Letter case counts, as
// it does everywhere in a line.
static int place_among(const char *words, LineWord word) {
    for (int place = 0; *words; place++) {
        size_t length = 0;
        while (words[length] && words[length] != ' ') {
            length++;
        }
        if (length == word.length && memcmp(words, word.start, length) == 0) {
            return place;
        }
        words += length + (words[length] == ' ');
    }
    return -1;
}

// A line that names no mode is read by what it shows. OURO_MODE_COUNT stands for an unknown name.
static OuroModeId mode_of(const BotLine *line) {
    if (!line->mode.start) {
        OuroModeId duel = line->food.count > 0 ? OURO_MODE_FEAST : OURO_MODE_BLOCKADE;
        return line->snake_count > 1 && line->twist_count == 0 ? duel : OURO_MODE_CLASSIC;
    }
    OuroModeId mode = 0;
    while (mode < OURO_MODE_COUNT && !ouro_line_word_is(line->mode, ouro_mode_info(mode)->name)) {
        mode++;
    }
    return mode;
}

static int setting(int given, int usual) {
    return given == BOT_LINE_UNSET ? usual : given;
}

// Returns NULL, or what is wrong.
static const char *read_ruleset(const BotLine *line, OuroRules *rules) {
    rules->food_chance = (uint8_t)setting(line->food_chance, rules->food_chance);
    rules->minimum_food = (uint8_t)setting(line->minimum_food, rules->minimum_food);
    rules->hazard_damage = (int8_t)setting(line->hazard_damage, rules->hazard_damage);
    rules->shrink_every = (uint8_t)setting(line->shrink_every, rules->shrink_every);
    const OuroOption *option = ouro_option(OURO_OPTION_RULESET);
    if (line->ruleset.start &&
        ouro_option_set(option, rules, place_among(option->words, line->ruleset))) {
        return "\"ruleset\" must be one of Melee's: standard, royale, constrictor or solo";
    }
    return NULL;
}

const char *ouro_rules_of_line(const BotLine *line, OuroRules *rules) {
    if (mode_of(line) == OURO_MODE_COUNT) {
        return "\"mode\" names no mode";
    }
    *rules = ouro_default_rules(mode_of(line));
    rules->width = (uint8_t)line->width;
    rules->height = (uint8_t)line->height;
    rules->wrap = line->wrap;
    rules->respawn = line->entries && ouro_rules_have(rules, OURO_TRAIT_KNOCKOUTS);
    const char *cause = read_ruleset(line, rules);
    if (cause) {
        return cause;
    }
    if (ouro_rules_have(rules, OURO_TRAIT_ANY_SEATS) && rules->ruleset != OURO_RULESET_SOLO) {
        rules->snakes = (uint8_t)line->snake_count;
    }
    for (const LineWord *name = line->twists; name < line->twists + line->twist_count; name++) {
        int twist = place_among(OURO_TWIST_NAMES, *name);
        if (twist < 0) {
            return ouro_error_text(OURO_BAD_TWISTS);
        }
        rules->twists |= 1U << twist;
    }
    return NULL;
}

// Returns NULL, or what is wrong.
static const char *check_seats(const BotLine *line, const OuroRules *rules) {
    int seats = ouro_rules_seats(rules);
    bool twins = line->snake_count == 2 && ouro_has_twist(rules, OURO_TWIST_MIRROR);
    if (line->snake_count != seats && !twins) {
        return "\"snakes\" must list 1 in a game for one, 2 in a duel, and 2 to 8 in Melee";
    }
    return line->you < seats ? NULL : "\"you\" must be the index of one of \"snakes\"";
}

uint32_t ouro_turn_steps(const OuroRules *rules) {
    return ouro_mode_info(rules->mode)->walks ? OURO_APPLE_TURN_STEPS : 1;
}

OuroSketchError ouro_game_of_line(OuroGame *game, const BotLine *line) {
    OuroRules rules;
    OuroSketchError error = {.cause = ouro_rules_of_line(line, &rules)};
    if (!error.cause) {
        error.cause = check_seats(line, &rules);
    }
    if (!error.cause) {
        error = ouro_sketch_from_line(game, &rules, line);
    }
    if (error.cause) {
        return error;
    }
    game->steps = (uint32_t)line->turn * ouro_turn_steps(&rules);
    if (rules.twists) {
        game->score = (uint32_t)line->score;
        game->lists.light = 0; // no limit, since the line has left out what is dark
    }
    return error;
}
