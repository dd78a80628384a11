// Steps the games of a batch, and works out rewards and the ends of episodes.
#include "batch/layout.h"
#include "engine/board/random.h"
#include "engine/board/snake.h"

#include <string.h>

enum {
    GROUP = 32, // games that are stepped and then observed while they are still in the cache
    PREFETCH_GAMES = 16, // how far ahead of its step a game is fetched into the cache
};

// The caller's actions, and the computer's move for each seat that is left.
static void gather_inputs(const OuroBatch *batch, const OuroGame *game, const uint8_t *actions,
                          OuroDirection *inputs) {
    for (int seat = 0, seats = batch->seats; seat < seats; seat++) {
        int player = seat - batch->first_seat;
        if (player < 0 || player >= batch->players) {
            inputs[seat] = ouro_opponent_move(game, seat, batch->config.opponent);
        } else {
            inputs[seat] = actions[player] < OURO_DIRECTIONS ? actions[player] : OURO_NO_INPUT;
        }
    }
}

static int solo_reward(const OuroGame *game, uint32_t old_score) {
    return (int)(game->score - old_score) + (game->status == OURO_WON) -
           (game->status == OURO_DEAD);
}

static int duel_reward(const OuroGame *game, int seat, unsigned events) {
    int reward = (events & ouro_event_ate(seat)) != 0;
    if (events & OURO_EVENT_ROUND_OVER && game->match.round_winner >= 0) {
        reward += game->match.round_winner == seat ? 1 : -1;
    }
    return reward;
}

// A loss is counted when the snake goes out, which may be long before the round's end.
static int melee_reward(const OuroGame *game, int seat, unsigned events) {
    return ((events & ouro_event_ate(seat)) != 0) -
           (game->lists.fighters[seat].out_step == game->steps) +
           (events & OURO_EVENT_ROUND_OVER && game->match.round_winner == seat);
}

// With respawn, going out loses nothing but time, and a knockout scores.
static int respawn_reward(const OuroGame *game, int seat, unsigned events) {
    int reward = duel_reward(game, seat, events);
    for (int other = 0; other < game->snake_count; other++) {
        const OuroFighter *fighter = &game->lists.fighters[other];
        reward += fighter->out_step == game->steps && fighter->beaten_by == seat
                      ? OURO_KNOCKOUT_POINTS
                      : 0;
    }
    return reward;
}

static int match_reward(const OuroGame *game, int seat, unsigned events) {
    if (game->rules.mode != OURO_MODE_MELEE) {
        return duel_reward(game, seat, events);
    }
    return (game->rules.respawn ? respawn_reward : melee_reward)(game, seat, events);
}

// Nobody needs to wait while the computer plays out a game that the caller has lost.
static bool is_decided(const OuroBatch *batch, const OuroGame *game) {
    return game->status != OURO_PLAYING ||
           (batch->players == 1 && game->snakes[batch->first_seat].length == 0 &&
            !game->rules.respawn && game->rules.rounds == 1);
}

// Any step of any mode. Returns whether it ended the episode.
static bool step_fully(OuroBatch *batch, size_t index, const uint8_t *actions,
                       const OuroBatchOutput *output) {
    OuroEpisode *episode = ouro_batch_episode(batch, index);
    OuroGame *game = &episode->game;
    if (episode->deadline == 0) {
        uint64_t state = ~episode->seed; // not the stream that the episode's food came from
        ouro_batch_reset(batch, index, ouro_random_next(&state));
        return false;
    }

    size_t row = index * batch->players;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    gather_inputs(batch, game, actions + row, inputs);
    uint32_t old_score = game->score;
    unsigned events = ouro_game_step(game, inputs);
    if (game->score != old_score || events & (OURO_EVENT_ANY_ATE | OURO_EVENT_ROUND_OVER)) {
        episode->deadline = ouro_batch_deadline(batch, game);
    }
    bool terminated = is_decided(batch, game);
    bool truncated = !terminated && game->steps >= episode->deadline;
    if (terminated || truncated) {
        episode->deadline = 0;
    }

    for (int player = 0; player < batch->players; player++) {
        if (output->rewards) {
            output->rewards[row + player] =
                (float)(batch->seats > 1 ? match_reward(game, batch->first_seat + player, events)
                                         : solo_reward(game, old_score));
        }
        if (output->terminated) {
            output->terminated[row + player] = terminated;
        }
        if (output->truncated) {
            output->truncated[row + player] = truncated;
        }
    }
    return terminated || truncated;
}

// Nearly every plain step only slides the snake along: no reward, no ending, no change of pace.
// Plays the games from `index` on while that holds, and returns the first where it does not.
static ALWAYS_INLINE size_t slide_games(OuroBatch *batch, size_t index, size_t end,
                                        const uint8_t *actions, bool wrap) {
    size_t spacing = batch->spacing;
    size_t ahead = PREFETCH_GAMES * spacing;
    for (char *place = (char *)ouro_batch_episode(batch, index); index < end;
         index++, place += spacing) {
        OuroEpisode *episode = (OuroEpisode *)place;
        OuroGame *game = &episode->game;
        __builtin_prefetch(place + ahead);
        uint32_t steps = game->steps + 1;
        if (steps >= episode->deadline || !ouro_solo_slide(game, actions[index], wrap)) {
            break;
        }
        game->steps = steps;
        game->elapsed_ms += game->interval_ms;
    }
    return index;
}

static size_t step_group(OuroBatch *batch, size_t index, size_t end, const uint8_t *actions,
                         const OuroBatchOutput *output) {
    size_t ended = 0;
    for (; index < end; index++) {
        if (batch->slides) {
            index = batch->config.setup.rules.wrap ? slide_games(batch, index, end, actions, true)
                                                   : slide_games(batch, index, end, actions, false);
        }
        if (index < end) {
            ended += step_fully(batch, index, actions, output);
        }
    }
    return ended;
}

static void clear(void *array, size_t entry_size, size_t first, size_t count) {
    if (array) {
        memset((char *)array + first * entry_size, 0, count * entry_size);
    }
}

size_t ouro_batch_step(OuroBatch *batch, size_t first, size_t count, const uint8_t *actions,
                       const OuroBatchOutput *output) {
    size_t players = batch->players;
    clear(output->rewards, players * sizeof(float), first, count);
    clear(output->terminated, players * sizeof(bool), first, count);
    clear(output->truncated, players * sizeof(bool), first, count);

    size_t ended = 0;
    for (size_t done = 0; done < count; done += GROUP) {
        size_t size = count - done < GROUP ? count - done : GROUP;
        ended += step_group(batch, first + done, first + done + size, actions, output);
        ouro_batch_observe(batch, first + done, size, output);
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
        gather_inputs(batch, &game, actions + step * batch->players, inputs);
        ouro_replay_record(replay, &game, inputs);
    }
}
