// Decodes a replay, checks its rules and plays it.
#include "server/grading/referee.h"

#include "base/query.h"
#include "ouro/replay.h"
#include "play/game/genre.h"
#include "play/game/seat.h"

#include <stdlib.h>
#include <string.h>

enum {
    OFFICIAL_REVISION = 1, // a rebalanced Challenge must not change what earns points
    // These bound the time that one request can take. The computer's moves cost the most.
    MAX_STEPS = 100 * 1000,
    MAX_MATCH_STEPS = 10 * 1000,
    MAX_BOT_STEPS = 200 * 1000,
};

// Too large for a thread's stack.
typedef struct {
    OuroReplay replay;
    uint8_t bytes[OURO_REPLAY_MAX_BYTES]; // as they came
    size_t length;
    uint8_t as_played[OURO_REPLAY_MAX_BYTES];
    uint8_t as_set[OURO_REPLAY_MAX_BYTES];
} Workspace;

// A game with a given start is nobody's work, whatever its setup says.
static bool decode(Workspace *space, Span text) {
    return sodium_base642bin(space->bytes, sizeof space->bytes, text.start, text.length, "= \r\n",
                             &space->length, NULL, sodium_base64_VARIANT_URLSAFE_NO_PADDING) == 0 &&
           ouro_replay_decode(&space->replay, space->bytes, space->length) == OURO_OK &&
           !space->replay.given;
}

static OuroSetup official_setup(void) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CHALLENGE)};
    setup.rules.revision = OFFICIAL_REVISION;
    return setup;
}

Problem referee_read_seed(const char *replay_text, uint64_t *seed) {
    Workspace *space = malloc(sizeof *space);
    if (!space) {
        return PROBLEM_BUSY;
    }
    bool is_read = decode(space, span_of(replay_text));
    *seed = is_read ? space->replay.setup.seed : 0;
    free(space);
    return is_read ? PROBLEM_NONE : PROBLEM_BAD_REPLAY;
}

static bool read_setup(Workspace *space, const GameTask *task, OuroSetup *setup) {
    if (!task) {
        *setup = official_setup();
        return true;
    }
    Span text;
    if (!query_find(span_of(task->link), "setup", &text) || !decode(space, text)) {
        return false;
    }
    *setup = space->replay.setup;
    return true;
}

// Whatever can change a game is in its replay's bytes. So comparing those, not a list of fields,
// also refuses every option that is yet to be invented.
static bool has_setup(Workspace *space, OuroSetup setup) {
    OuroReplay *replay = &space->replay;
    size_t length = ouro_replay_encode(replay, space->as_played);
    setup.seed = replay->setup.seed;
    replay->setup = setup;
    return ouro_replay_encode(replay, space->as_set) == length &&
           memcmp(space->as_played, space->as_set, length) == 0;
}

static OuroDirection effect_of(const OuroGame *game, int seat, OuroDirection input) {
    return ouro_input_counts(game, seat, input) ? input : OURO_NO_INPUT;
}

// Or a student could win a match by steering the other snakes too.
static bool computer_played_rivals(const OuroReplay *replay, OuroDifficulty level) {
    OuroReplayCursor cursor;
    OuroGame game;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    ouro_replay_rewind(replay, &cursor, &game);
    while (ouro_replay_inputs(replay, &cursor, &game, inputs)) {
        for (int seat = 1; seat < ouro_rules_seats(&game.rules); seat++) {
            OuroDirection move = computer_move(&game, seat, level, NULL);
            if (effect_of(&game, seat, inputs[seat]) != effect_of(&game, seat, move)) {
                return false;
            }
        }
        ouro_game_step(&game, inputs);
    }
    return true;
}

static Problem judge(Workspace *space, Span text, const GameTask *task, JudgedGame *judged) {
    const OuroReplay *replay = &space->replay;
    OuroSetup setup;
    if (!read_setup(space, task, &setup) || !decode(space, text) ||
        space->length > MAX_JUDGED_BYTES) {
        return PROBLEM_BAD_REPLAY;
    }
    if (!has_setup(space, setup) || replay->absences || (task && task->bot_games)) {
        return PROBLEM_CHANGED_RULES;
    }
    if (replay->assisted) {
        return PROBLEM_ASSISTED;
    }
    bool is_match = genre_of(&setup.rules)->has_rival;
    OuroGame game;
    if (replay->steps > (is_match ? MAX_MATCH_STEPS : MAX_STEPS) ||
        ouro_replay_verify(replay, &game) != OURO_OK) {
        return PROBLEM_BAD_REPLAY;
    }
    if (game.status == OURO_PLAYING) {
        return PROBLEM_UNFINISHED;
    }
    if (is_match && !computer_played_rivals(replay, (OuroDifficulty)task_opponent(task))) {
        return PROBLEM_CHANGED_RULES;
    }
    *judged = (JudgedGame){
        .seed = replay->setup.seed,
        .status = (OuroStatus)game.status,
        .ending = (OuroEnding)game.snakes[0].ending,
        .score = game.score,
        .elapsed_ms = game.elapsed_ms,
        .passed = game.status == OURO_WON || (task && task->goal && game.score >= task->goal),
        .is_puzzle = setup.maze.puzzle,
        .replay_hash = digest_of(space->bytes, space->length),
    };
    judged->is_official =
        setup.rules.mode == OURO_MODE_CHALLENGE && has_setup(space, official_setup());
    sodium_bin2base64(judged->replay, sizeof judged->replay, space->bytes, space->length,
                      sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    return PROBLEM_NONE;
}

Problem referee_judge(const char *replay_text, const GameTask *task, JudgedGame *judged) {
    Workspace *space = malloc(sizeof *space);
    Problem problem = space ? judge(space, span_of(replay_text), task, judged) : PROBLEM_BUSY;
    free(space);
    return problem;
}

static Problem judge_bot(Workspace *space, const CodeEntry *bot, const GameTask *task,
                         JudgedGame *judged) {
    const OuroReplay *replay = &space->replay;
    OuroSetup setup;
    if (!task->bot_games || !read_setup(space, task, &setup)) {
        return PROBLEM_CHANGED_RULES;
    }
    *judged = (JudgedGame){.code = bot, .seed = FIRST_BOT_SEED};
    uint32_t total = 0;
    Span rest = span_of(bot->replays);
    for (uint32_t i = 0; i < task->bot_games; i++) {
        OuroGame game;
        Span text = span_split(&rest, ' ');
        // The text is stored as it came, so it may hold no more padding than base64 needs.
        if (!decode(space, text) || replay->steps > MAX_BOT_STEPS ||
            text.length >=
                sodium_base64_encoded_len(space->length, sodium_base64_VARIANT_URLSAFE)) {
            return PROBLEM_BAD_REPLAY;
        }
        if (!has_setup(space, setup)) {
            return PROBLEM_CHANGED_RULES;
        }
        if (replay->setup.seed != judged->seed + i) {
            return PROBLEM_UNKNOWN_SEED;
        }
        if (ouro_replay_verify(replay, &game) != OURO_OK) {
            return PROBLEM_BAD_REPLAY;
        }
        total += game.score;
    }
    judged->score = total / task->bot_games;
    judged->passed = judged->score >= task->goal;
    return rest.length > 0 ? PROBLEM_BAD_REPLAY : PROBLEM_NONE;
}

Problem referee_judge_bot(const CodeEntry *bot, const GameTask *task, JudgedGame *judged) {
    Workspace *space = malloc(sizeof *space);
    Problem problem = space ? judge_bot(space, bot, task, judged) : PROBLEM_BUSY;
    free(space);
    return problem;
}

Problem referee_take_exercise(const CodeEntry *code, uint32_t score, const GameTask *task,
                              JudgedGame *judged) {
    *judged = (JudgedGame){.code = code, .score = score, .passed = score >= task->goal};
    return task_is_exercise(task) ? PROBLEM_NONE : PROBLEM_CHANGED_RULES;
}
