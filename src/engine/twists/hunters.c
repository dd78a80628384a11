// Hunters: the snakes of Reverse cross the board. They pass over a body, and catch a head.
#include "engine/board/hunters.h"
#include "engine/board/snake.h"
#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"

enum {
    TICKS_PER_STEP = 4,  // steps of Reverse, so that a head is as quick as its apple
    POINTS_PER_FOOD = 5, // of Reverse, so that yellows come at 12 foods and reds at 46
};

// A hunter stays behind its warning while a head is close to where it would come in.
static void hold_entries(OuroGame *game) {
    for (int index = 0; index < game->chase.hunter_count; index++) {
        OuroHunter *hunter = &game->chase.hunters[index];
        if (hunter->moves == 0 && hunter->wait == 1) {
            OuroCell entry = ouro_cell_at(game, hunter->head.x + ouro_dx(hunter->heading),
                                          hunter->head.y + ouro_dy(hunter->heading));
            hunter->wait += ouro_is_near_a_head(game, entry);
        }
    }
}

static bool catch_heads(OuroGame *game) {
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroEnding ending = ouro_hunters_ending_at(game, game->snakes[seat].head);
        if (ending) {
            ouro_end_solo(game, OURO_DEAD, OURO_ENDING_TWIN_CRASHED);
            game->snakes[seat].ending = (uint8_t)ending;
            return true;
        }
    }
    return false;
}

static void after(OuroTurn *turn) {
    OuroGame *game = turn->game;
    if (turn->events & (OURO_EVENT_JUMPED | OURO_EVENT_FLIPPED)) {
        return; // a head that has just been put somewhere gets a step to move away
    }
    bool spares = ouro_any_twist(&game->rules, OURO_SPARES);
    for (int tick = 0; tick < TICKS_PER_STEP; tick++) {
        hold_entries(game);
        if (ouro_hunters_move(game) && !spares && catch_heads(game)) {
            turn->events |= OURO_EVENT_CRASHED;
            return;
        }
        turn->events |= ouro_hunters_send(game, game->score * POINTS_PER_FOOD);
    }
}

// For the preview, in which the first hunter would be long in coming.
static void place_hunter(OuroGame *game) {
    game->chase.hunters[game->chase.hunter_count++] = (OuroHunter){
        .head = {3, -1}, .kind = OURO_HUNTER_GREEN, .heading = OURO_DOWN, .length = 4, .wait = 4};
}

const OuroTwist ouro_twist_hunters = {
    .traits = OURO_KEEPS_FOOD | OURO_KEEPS_CAP | OURO_READS_STEPS,
    .after = after,
    .preview = {.keys = "RRR",
                .prepare = place_hunter,
                .board = "........\n"
                         "........\n"
                         "........\n"
                         "........\n"
                         ">>>@..*.\n"
                         "........\n"},
};
