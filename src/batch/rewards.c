// The default weights, and the rewards of games with rivals.
#include "batch/rewards.h"

OuroRewards ouro_batch_default_rewards(const OuroRules *rules) {
    return (OuroRewards){
        .food = 1, .knockout = rules->respawn ? OURO_KNOCKOUT_POINTS : 0, .win = 1, .loss = -1};
}

static float result_reward(const OuroRewards *weights, const OuroGame *game, int seat) {
    if (game->match.round_winner == OURO_NOBODY) {
        return weights->draw;
    }
    return game->match.round_winner == seat ? weights->win : weights->loss;
}

static bool has_just_gone_out(const OuroGame *game, int seat) {
    return game->lists.fighters[seat].out_step == game->steps;
}

// A loss is counted when the snake goes out, which may be long before the round's end. With
// respawn, going out loses nothing but time.
static float melee_reward(const OuroRewards *weights, const OuroGame *game, int seat, bool over) {
    float reward = 0;
    for (int other = 0; other < game->snake_count; other++) {
        if (has_just_gone_out(game, other) && game->lists.fighters[other].beaten_by == seat) {
            reward += weights->knockout;
        }
    }
    bool lives = game->snakes[seat].length > 0;
    if (over && (lives || game->rules.respawn)) {
        reward += result_reward(weights, game, seat);
    }
    if (has_just_gone_out(game, seat)) {
        return reward + weights->step + (game->rules.respawn ? 0 : weights->loss);
    }
    return reward + (lives ? weights->step : 0);
}

float ouro_match_reward(const OuroRewards *weights, const OuroGame *game, int seat,
                        unsigned events) {
    if (events & OURO_EVENT_NEW_ROUND) {
        return 0;
    }
    float meal = events & ouro_event_ate(seat) ? weights->food : 0;
    bool over = events & OURO_EVENT_ROUND_OVER;
    if (ouro_rules_have(&game->rules, OURO_TRAIT_KNOCKOUTS)) {
        return meal + melee_reward(weights, game, seat, over);
    }
    return meal + weights->step + (over ? result_reward(weights, game, seat) : 0);
}
