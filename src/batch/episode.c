// One step of one episode: its inputs, rewards and limits, its end and the start of the next.
#include "batch/episode.h"

#include "batch/rewards.h"
#include "engine/board/random.h"

// One game's actions, and the computer's move for each seat that is left.
static void gather_inputs(const OuroBatch *batch, const OuroGame *game, const uint8_t *actions,
                          OuroDirection *inputs) {
    for (int seat = 0, seats = batch->seat_count; seat < seats; seat++) {
        int entry = seat - batch->steered.first;
        if (batch->config.computers[seat]) {
            inputs[seat] = ouro_opponent_move(game, seat, batch->config.computers[seat] - 1);
        } else if (entry < 0 || entry >= batch->steered.count) {
            inputs[seat] = ouro_opponent_move(game, seat, batch->config.opponent);
        } else {
            inputs[seat] = actions[entry] < OURO_DIRECTIONS ? actions[entry] : OURO_NO_INPUT;
        }
    }
}

static void start_again(OuroBatch *batch, size_t index) {
    uint64_t state = ~ouro_batch_episode(batch, index)->seed; // not the stream of its food
    ouro_batch_reset(batch, index, ouro_random_next(&state));
}

static void end_episode(OuroBatch *batch, size_t index, bool terminated,
                        const OuroBatchOutput *output) {
    size_t players = batch->players.count;
    bool *flags = terminated ? output->terminated : output->truncated;
    for (size_t player = 0; flags && player < players; player++) {
        flags[index * players + player] = true;
    }
    ouro_batch_episode(batch, index)->deadline = 0;
    if (batch->config.same_step_reset) {
        if (output->last) {
            ouro_batch_observe(batch, index, 1, output->last);
        }
        start_again(batch, index);
    }
}

static bool meets_food(const OuroGame *game, OuroDirection input) {
    const OuroSnake *snake = &game->snakes[0];
    OuroCell next = ouro_neighbour(game, snake->head, ouro_steer(snake->heading, input));
    return game->tiles[next] == OURO_TILE_FOOD;
}

// Each of these two plays a step, writes its rewards and returns whether it was progress.
static bool step_solo(const OuroBatch *batch, OuroGame *game, uint8_t action, float *reward) {
    OuroDirection input = action < OURO_DIRECTIONS ? action : OURO_NO_INPUT;
    uint32_t points = 0;
    unsigned events = 0;
    if (batch->slides && !meets_food(game, input)) {
        // Score and pace stay as they are, so a crash needs no more of the game than a slide does.
        ouro_count_step(game);
        ouro_solo_move(game, input);
    } else {
        uint32_t old_score = game->score;
        events = ouro_game_step(game, &input);
        points = game->score - old_score;
    }
    *reward = ouro_solo_reward(&batch->config.rewards, game, points);
    return points > 0 || events & OURO_EVENT_ANY_ATE;
}

static bool step_match(const OuroBatch *batch, OuroGame *game, const uint8_t *actions,
                       float *rewards) {
    OuroDirection inputs[OURO_SEAT_LIMIT];
    gather_inputs(batch, game, actions, inputs);
    uint32_t old_score = game->score;
    unsigned events = ouro_game_step(game, inputs);
    for (int player = 0; player < batch->players.count; player++) {
        rewards[player] =
            ouro_match_reward(&batch->config.rewards, game, batch->players.first + player, events);
    }
    return game->score != old_score || events & (OURO_EVENT_ANY_ATE | OURO_EVENT_ROUND_OVER);
}

bool ouro_episode_step(OuroBatch *batch, size_t index, const uint8_t *actions,
                       const OuroBatchOutput *output) {
    OuroEpisode *episode = ouro_batch_episode(batch, index);
    OuroGame *game = &episode->game;
    Seats players = batch->players;
    float unwanted[OURO_SEAT_LIMIT];
    float *rewards = output->rewards ? output->rewards + index * players.count : unwanted;
    if (episode->deadline == 0) {
        start_again(batch, index);
        rewards[0] = 0; // in place of a slide's
        return false;
    }
    bool progress = batch->seat_count == 1
                        ? step_solo(batch, game, actions[index], rewards)
                        : step_match(batch, game, actions + index * batch->steered.count, rewards);
    if (progress) {
        episode->deadline = ouro_batch_deadline(batch, game);
    }
    // Nobody needs to wait while rivals play out a game that the caller has lost.
    bool terminated = game->status != OURO_PLAYING ||
                      (players.count == 1 && ouro_seat_is_finished(game, players.first));
    bool ended = terminated || game->steps >= episode->deadline;
    if (ended) {
        end_episode(batch, index, terminated, output);
    }
    return ended;
}

void ouro_batch_record(const OuroBatch *batch, uint64_t seed, const uint8_t *actions, size_t steps,
                       OuroReplay *replay) {
    OuroSetup setup = batch->config.setup;
    setup.seed = seed;
    OuroGame game;
    ouro_game_start(&game, &setup);
    ouro_replay_begin(replay, &setup);
    replay->assisted = true;
    for (size_t step = 0; step < steps && game.status == OURO_PLAYING; step++) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        gather_inputs(batch, &game, actions + step * batch->steered.count, inputs);
        ouro_replay_record(replay, &game, inputs);
    }
}
