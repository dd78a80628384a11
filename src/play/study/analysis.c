// The walk back through a lost game: see analysis.h.
#include "play/study/analysis.h"

#include "ouro/hazard.h"

enum {
    CLOSER_LOOK = 10, // times as many positions
    ANY_CHANCE = 2,   // 1 is the lowest estimate, which also stands for all that is worse
};

const char *finding_kind_name(FindingKind kind) {
    static const char *const names[] = {"proved", "judged", "gradual"};
    return names[kind];
}

// The step in which a seat's snake died, or UINT32_MAX while it lives.
static uint32_t end_of(const OuroGame *game, int seat) {
    if (ouro_seat_is_out(game, seat)) {
        return game->lists.fighters[seat].out_step;
    }
    return ouro_ending_info(game->snakes[seat].ending)->crash ? game->steps : UINT32_MAX;
}

unsigned analysis_losers(const OuroGame *game) {
    int seats = game->rules.respawn ? 0 : ouro_rules_seats(&game->rules);
    unsigned losers = 0;
    for (int seat = 0; seat < seats; seat++) {
        for (int other = 0; other < seats; other++) {
            if (end_of(game, seat) < end_of(game, other)) {
                losers |= 1U << seat;
            }
        }
    }
    return losers;
}

static void begin_seat(Analysis *analysis) {
    if (analysis->seats) {
        int seat = __builtin_ctz(analysis->seats); // the lowest bit that is set
        analysis->step = analysis->ends[seat] - 1;
        analysis->later_chance = 0;
        analysis->looks_closer = false;
        analysis->slide = (LossFinding){seat, FINDING_GRADUAL, .better = OURO_NO_INPUT};
    }
}

// Plays the replay through for the last round's first step, and for how each snake went out.
static uint32_t find_ends(Analysis *analysis) {
    const OuroReplay *replay = analysis->replay;
    OuroGame game;
    OuroReplayCursor cursor;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    ouro_replay_rewind(replay, &cursor, &game);
    uint32_t first = game.steps;
    unsigned beaten = 0; // not those who left, or were out from the start
    while (ouro_replay_inputs(replay, &cursor, &game, inputs)) {
        unsigned before = analysis_losers(&game);
        if (ouro_replay_step(replay, &cursor, &game, inputs) & OURO_EVENT_NEW_ROUND) {
            first = game.steps;
            beaten = 0;
        }
        unsigned newly = analysis_losers(&game) & ~before;
        for (int seat = 0; seat < game.snake_count; seat++) {
            if (newly & 1U << seat && inputs[seat] != OURO_ABSENT) {
                beaten |= 1U << seat;
                analysis->ends[seat] = game.steps;
            }
        }
    }
    analysis->seats &= beaten;
    return first;
}

void analysis_start(Analysis *analysis, const OuroReplay *replay, unsigned seats,
                    uint32_t positions) {
    *analysis = (Analysis){.replay = replay, .positions = positions, .seats = seats};
    uint32_t first = find_ends(analysis);
    ouro_replay_rewind(replay, &analysis->early_cursor, &analysis->early);
    ouro_replay_run_to(replay, &analysis->early_cursor, &analysis->early, first);
    begin_seat(analysis);
}

// Whether food or a hazard came that nobody could foresee.
static bool chance_stepped_in(const OuroGame *before, const OuroGame *after) {
    bool found = false;
    for (int index = 0; index < ouro_cell_count(after); index++) {
        OuroCell cell = (OuroCell)index;
        found |= after->tiles[cell] == OURO_TILE_FOOD && before->tiles[cell] != OURO_TILE_FOOD;
        found |= ouro_hazard_layers(before, cell) != ouro_hazard_layers(after, cell);
    }
    return found;
}

typedef struct {
    LossFinding finding; // the move beside the best other one, as if it were the losing move
    int even_chance;     // that each snake would have if all stood equally well
    bool crashes;        // whatever the rivals do
} WeighedTurn;

static WeighedTurn weigh_turn(const Analysis *analysis, OuroChampion *champion) {
    int seat = analysis->slide.seat;
    OuroGame game = analysis->early;
    OuroReplayCursor cursor = analysis->early_cursor;
    OuroDirection inputs[OURO_SEAT_LIMIT];
    ouro_replay_run_to(analysis->replay, &cursor, &game, analysis->step);
    OuroGame after = game;
    ouro_replay_inputs(analysis->replay, &cursor, &after, inputs);
    ouro_replay_step(analysis->replay, &cursor, &after, inputs);

    uint32_t positions = analysis->positions * (analysis->looks_closer ? CLOSER_LOOK : 1);
    OuroThinking thinking = {.positions = positions, .every_move = true};
    OuroAppraisal thought = ouro_champion_think(champion, &game, seat, thinking);

    LossFinding turn = {seat, .step = game.steps, .move_step = game.steps,
                        .played = ouro_input_way(&game, seat, inputs[seat]), .better_chance = -1};
    int hindsight = analysis->later_chance;
    bool is_last = after.steps == analysis->ends[seat];
    if (hindsight == 0 && !is_last && chance_stepped_in(&game, &after)) {
        hindsight = 1; // the proof that followed may rest on what fell
    }
    turn.played_chance = thought.chances[turn.played];
    if (hindsight < turn.played_chance) {
        turn.played_chance = hindsight;
    }
    turn.kind = turn.played_chance == 0 ? FINDING_PROVED : FINDING_JUDGED;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        if (way != turn.played && ouro_input_way(&game, seat, way) == way &&
            thought.chances[way] > turn.better_chance) {
            turn.better = way;
            turn.better_chance = thought.chances[way];
        }
    }
    turn.chance = turn.better_chance > turn.played_chance ? turn.better_chance : turn.played_chance;
    bool crashes = is_last && !ouro_move_is_safe(&game, seat, turn.played);
    if (is_last && analysis->replay->guessed[seat]) {
        turn.played = OURO_NO_INPUT;
    }
    int living = 0;
    for (int each = 0; each < game.snake_count; each++) {
        living += game.snakes[each].length > 0;
    }
    return (WeighedTurn){turn, OURO_CERTAIN / (living > 1 ? living : 1), crashes};
}

static void conclude(Analysis *analysis, LossFinding finding) {
    analysis->found.findings[analysis->found.count++] = finding;
    analysis->seats &= ~(1U << finding.seat);
    begin_seat(analysis);
}

// Keeps the best chance so far, and the last way out.
static void note_slide(LossFinding *slide, LossFinding turn) {
    if (slide->chance == 0 && turn.played_chance == 0 && turn.better_chance > 0) {
        *slide = turn;
        slide->kind = FINDING_GRADUAL;
    }
    if (turn.chance >= slide->chance) {
        slide->step = turn.step;
        slide->chance = turn.chance;
    }
}

bool analysis_continue(Analysis *analysis, OuroChampion *champion) {
    if (!analysis->seats) {
        return false;
    }
    WeighedTurn weighed = weigh_turn(analysis, champion);
    LossFinding turn = weighed.finding;
    int even = weighed.even_chance;
    bool had_enough = turn.better_chance >= (weighed.crashes ? ANY_CHANCE : even / 2);
    bool is_suspect = had_enough && 2 * turn.played_chance <= turn.better_chance &&
                      analysis->slide.chance < turn.better_chance;
    if (is_suspect && !analysis->looks_closer) {
        analysis->looks_closer = true;
    } else if (is_suspect) {
        conclude(analysis, turn);
    } else {
        note_slide(&analysis->slide, turn);
        analysis->later_chance = turn.chance;
        analysis->looks_closer = false;
        if (turn.played_chance >= even || turn.step == analysis->early.steps) {
            conclude(analysis, analysis->slide);
        } else {
            analysis->step--;
        }
    }
    return analysis->seats != 0;
}
