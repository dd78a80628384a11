// The flags that `arena` and `tournament` share.
#include "cli/contest_options.h"

#include "cli/game_options.h"

#include <string.h>

enum {
    MAX_TIMEOUT_MS = 60 * 60 * 1000,
    USUAL_STARTUP_MS = 30 * 1000, // enough to load PyTorch from a cold disk
    USUAL_OPENING = 8,
    MAX_OPENING = 100,
};

GameSettings contest_options_settings(const Arguments *arguments) {
    GameSettings settings = {.setup = game_options_setup(arguments, 1)};
    bool starts_at_random = ouro_rules_have(&settings.setup.rules, OURO_TRAIT_RANDOM_START);
    if (argument_given(arguments, "rounds")) {
        fail_with("--rounds does not apply: a game here is one round, so use --games");
    }
    if (argument_given(arguments, "opening") && starts_at_random) {
        fail_with("--opening does not apply: in Melee each seed has a start of its own");
    }
    int opening = argument_int(arguments, "opening", 0, MAX_OPENING, USUAL_OPENING);
    settings.opening =
        ouro_rules_seats(&settings.setup.rules) > 1 && !starts_at_random ? opening : 0;
    settings.max_turns = (uint32_t)argument_int(arguments, "max-steps", 1, INT32_MAX, 0);
    return settings;
}

Bot contest_options_bot(const Arguments *arguments, const char *operand, const char *equals,
                        const GameSettings *settings) {
    const char *text = equals ? equals + 1 + strspn(equals + 1, " ") : operand;
    Bot bot = bot_of(text, &settings->setup.rules,
                     argument_int(arguments, "timeout", 1, MAX_TIMEOUT_MS, 0));
    bot.startup_ms = argument_int(arguments, "startup", 0, MAX_TIMEOUT_MS, USUAL_STARTUP_MS);
    if (bot.builtin.level == OURO_DIFFICULTY_CHAMPION) {
        bot.builtin.limits = contest_options_limits(arguments, true);
    }
    size_t length = equals ? (size_t)(equals - operand) : strlen(operand);
    while (length > 0 && operand[length - 1] == ' ') {
        length--;
    }
    bot.name = memcpy(allocate(length + 1, 1), operand, length);
    return bot;
}

ThinkingLimits contest_options_limits(const Arguments *arguments, bool has_champion) {
    ThinkingLimits limits = {.ms = argument_int(arguments, "think", 1, MAX_TIMEOUT_MS, 0),
                             .positions = argument_int(arguments, "positions", 1, INT32_MAX, 0)};
    if (!has_champion && (limits.ms > 0 || limits.positions > 0)) {
        fail_with("--%s goes with the built-in champion only", limits.ms ? "think" : "positions");
    }
    return limits;
}

void contest_options_check_limits(const Arguments *arguments, const Contest *contest) {
    bool has_champion = false;
    for (int bot = 0; bot < contest->bot_count; bot++) {
        has_champion |= contest->bots[bot].builtin.level == OURO_DIFFICULTY_CHAMPION;
    }
    contest_options_limits(arguments, has_champion);
}
