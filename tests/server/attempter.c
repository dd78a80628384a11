// Plays assignments for the server's tests. For each line "LINK SEED STYLE" on standard input it
// prints the replay as base64url and the score. The styles are win, lose, assisted; stopped, which
// ends unfinished at the goal; rigged, in which the other snakes are steered too; and given, which
// brings its own first position. In the style absent, the player leaves at once, as in a room.
#include "base/query.h"
#include "levels/solver.h"
#include "play/game/seat.h"
#include "play/links/replay_text.h"
#include "replay/given.h"
#include "server/grading/task.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static ReplayBuffer buffer;
static OuroPilot *pilot;
static Solution solution;
static uint64_t solver_memory[SOLVER_HINT_BYTES / sizeof(uint64_t)];
static char text[LINK_SIZE];

static OuroDirection steer(const OuroGame *game, const GameTask *task, bool tries) {
    if (!tries || (task->goal && game->score >= task->goal)) {
        return OURO_UP;
    }
    if (game->listed && game->lists.puzzle) {
        return solution.moves[game->steps];
    }
    return computer_move(game, 0, OURO_DIFFICULTY_HARD, pilot);
}

static void play(const GameTask *task, uint64_t seed, const char *style) {
    Span value;
    query_find(span_of(task->link), "setup", &value);
    replay_text_read(&buffer, value);
    OuroSetup setup = buffer.replay.setup;
    setup.seed = seed;
    OuroGame game;
    ouro_game_start(&game, &setup);
    ouro_replay_begin(&buffer.replay, &setup);
    buffer.replay.assisted = strcmp(style, "assisted") == 0;
    if (strcmp(style, "given") == 0) {
        ouro_replay_begin_at(&buffer.replay, seed, &game);
    }
    if (setup.maze.puzzle) {
        solver_solve(&game, solver_memory, sizeof solver_memory, &solution);
    }
    ouro_pilot_reset(pilot, OURO_STRATEGY_TAIL);

    OuroDifficulty rivals = (OuroDifficulty)task_opponent(task);
    uint32_t last_score =
        strcmp(style, "stopped") == 0 || buffer.replay.given ? task->goal : UINT32_MAX;
    if (buffer.replay.given) {
        ouro_replay_rewind(&buffer.replay, &(OuroReplayCursor){0}, &game);
    }
    while (game.status == OURO_PLAYING && game.score < last_score) {
        OuroDirection inputs[OURO_SEAT_LIMIT] = {steer(&game, task, strcmp(style, "lose") != 0)};
        for (int seat = 1; seat < ouro_rules_seats(&game.rules); seat++) {
            inputs[seat] =
                strcmp(style, "rigged") == 0 ? OURO_UP : computer_move(&game, seat, rivals, NULL);
        }
        if (strcmp(style, "absent") == 0) {
            inputs[0] = OURO_ABSENT;
        }
        ouro_replay_record(&buffer.replay, &game, inputs);
    }
    Text replay = text_in(text, sizeof text);
    replay_text_write(&buffer, &buffer.replay, &replay);
    printf("%s %" PRIu32 "\n", text, game.score);
}

int main(void) {
    pilot = malloc(ouro_pilot_size());
    GameTask task = {0};
    uint64_t seed = 0;
    char style[16];
    while (scanf("%2047s %" SCNu64 " %15s", task.link, &seed, style) == 3) {
        Span beat;
        uint64_t score = 0;
        bool has_target =
            query_find(span_of(task.link), "beat", &beat) && span_number(beat, UINT16_MAX, &score);
        task.goal = has_target ? (uint32_t)score + 1 : 0;
        play(&task, seed, style);
    }
    free(pilot);
    return 0;
}
