// The part of a turn of Melee in which there is no chance. Every fate is decided before any head
// is drawn, so the order of the seats does not matter.
#include "engine/melee/turn.h"

#include "engine/board/bodies.h"
#include "engine/board/grid.h"
#include "engine/melee/hazards.h"

#include <string.h>

typedef struct {
    int seat;
    OuroCell next;
    bool eats;
} MeleeMove;

static OuroDirection way_of(const OuroSnake *snake, OuroDirection input) {
    return input < OURO_NO_INPUT ? input : snake->heading;
}

static void take_out(OuroGame *game, int seat) {
    OuroFighter *fighter = &game->lists.fighters[seat];
    fighter->out_step = game->steps;
    fighter->health = 0;
    if (fighter->beaten_by != OURO_NOBODY) {
        game->lists.fighters[fighter->beaten_by].points += OURO_KNOCKOUT_POINTS;
    }
    ouro_body_clear(game, seat);
}

static OuroEnding early_ending(const OuroGame *game, int seat, OuroCell next, bool absent) {
    if (game->lists.fighters[seat].health > 0) {
        return ouro_tile_info(game->tiles[next])->ending;
    }
    return !absent && ouro_hazard_layers(game, next) > 0 ? OURO_ENDING_HAZARD : OURO_ENDING_STARVED;
}

// Those with no health or off the board go at once, so that their bodies harm nobody. Lists the
// moves of the others, and returns their number.
static int plan_moves(OuroGame *game, const OuroDirection *inputs, MeleeMove *moves,
                      unsigned *events) {
    bool has_hazards = ouro_has_hazards(game);
    int count = 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroSnake *snake = &game->snakes[seat];
        if (snake->length == 0) {
            continue;
        }
        snake->heading = (uint8_t)way_of(snake, inputs[seat]);
        OuroCell next = ouro_neighbour(game, snake->head, snake->heading);
        bool eats = game->tiles[next] == OURO_TILE_FOOD;
        uint8_t *health = &game->lists.fighters[seat].health;
        if (has_hazards) {
            *health = (uint8_t)ouro_health_after(game, seat, next);
        } else {
            *health = eats ? OURO_FULL_HEALTH : *health - 1;
        }
        if (inputs[seat] == OURO_ABSENT) {
            *health = 0;
        }
        if (*health == 0 || game->tiles[next] == OURO_TILE_EDGE ||
            game->tiles[next] == OURO_TILE_WALL) {
            snake->ending = (uint8_t)early_ending(game, seat, next, inputs[seat] == OURO_ABSENT);
            take_out(game, seat);
            *events |= OURO_EVENT_CRASHED;
        } else {
            moves[count++] = (MeleeMove){seat, next, eats};
        }
    }
    return count;
}

static void free_tails(OuroGame *game) {
    const OuroSegment *end = game->lists.segments;
    for (int seat = 0; seat < game->snake_count; seat++) {
        end += game->snakes[seat].length;
        if (game->snakes[seat].length > 0 && end[-1].cell != end[-2].cell) {
            game->tiles[end[-1].cell] = OURO_TILE_FREE;
            game->free_cells++;
        }
    }
}

static void judge_move(OuroGame *game, const MeleeMove *move, const MeleeMove *moves, int count) {
    OuroSnake *snake = &game->snakes[move->seat];
    int victor = OURO_NOBODY;
    if (!move->eats && game->tiles[move->next] != OURO_TILE_FREE) {
        int owner = ouro_bodies_blocker(game, move->next, false);
        snake->ending = owner == move->seat ? OURO_ENDING_SELF : OURO_ENDING_RIVAL;
        victor = owner == move->seat ? OURO_NOBODY : owner;
    } else {
        // Heads that meet on food all grow, which changes nothing between them.
        int longest = snake->length;
        for (const MeleeMove *other = moves; other < moves + count; other++) {
            int length = game->snakes[other->seat].length;
            if (other->next == move->next && other != move && length >= longest) {
                snake->ending = OURO_ENDING_HEAD_ON;
                victor = length > longest ? other->seat : OURO_NOBODY;
                longest = length;
            }
        }
    }
    game->lists.fighters[move->seat].beaten_by = (int8_t)victor;
}

// free_tails() has done the other end's tile already.
static void slide(OuroGame *game, const MeleeMove *move, OuroSegment *body) {
    OuroSnake *snake = &game->snakes[move->seat];
    for (int index = 0; index < snake->length && body[index].cell == snake->head; index++) {
        body[index].way = snake->heading;
    }
    memmove(body + 1, body, (snake->length - 1U) * sizeof *body);
    body->cell = move->next;
    game->tiles[snake->head] = game->tiles[move->next] = ouro_body_tile(move->seat, snake->heading);
    game->free_cells--;
    snake->head = move->next;
    snake->tail = body[snake->length - 1].cell;
}

// Every snake is fed, and has its tail doubled so that it stays. Food lasts no longer than a turn.
static void constrict(OuroGame *game) {
    for (int seat = 0; seat < game->snake_count; seat++) {
        int length = game->snakes[seat].length;
        if (length > 0) {
            game->lists.fighters[seat].health = OURO_FULL_HEALTH;
            if (ouro_segments(game, seat)[length - 2].cell != game->snakes[seat].tail) {
                ouro_body_double_tail(game, seat);
            }
        }
    }
    for (OuroCell cell = 0; game->food_cells > 0; cell++) {
        if (game->tiles[cell] == OURO_TILE_FOOD) {
            ouro_set_tile(game, cell, OURO_TILE_FREE);
        }
    }
}

unsigned ouro_melee_turn(OuroGame *game, const OuroDirection *inputs) {
    unsigned events = OURO_EVENT_MOVED;
    MeleeMove moves[OURO_SEAT_LIMIT];
    int count = plan_moves(game, inputs, moves, &events);
    const MeleeMove *end = moves + count;
    free_tails(game);
    for (const MeleeMove *move = moves; move < end; move++) {
        judge_move(game, move, moves, count);
    }
    for (const MeleeMove *move = moves; move < end; move++) {
        if (move->eats) {
            ouro_set_tile(game, move->next, OURO_TILE_FREE); // even if nobody survives the meal
        }
        if (game->snakes[move->seat].ending) {
            take_out(game, move->seat);
            events |= OURO_EVENT_CRASHED;
        }
    }
    OuroSegment *body = game->lists.segments; // only the survivors' are left, in this very order
    for (const MeleeMove *move = moves; move < end; move++) {
        if (!game->snakes[move->seat].ending) {
            slide(game, move, body);
            if (move->eats) {
                ouro_body_double_tail(game, move->seat);
                game->lists.fighters[move->seat].points += OURO_FOOD_POINTS;
                events |= ouro_event_ate(move->seat);
            }
            body += game->snakes[move->seat].length;
        }
    }
    if (game->rules.ruleset == OURO_RULESET_CONSTRICTOR) {
        constrict(game);
    }
    return events;
}

static bool is_leaving_tail(const OuroGame *game, OuroCell cell) {
    const OuroSegment *end = game->lists.segments;
    for (int seat = 0; seat < game->snake_count; seat++) {
        end += game->snakes[seat].length;
        if (game->snakes[seat].length > 0 && game->snakes[seat].tail == cell) {
            return end[-2].cell != cell;
        }
    }
    return false;
}

bool ouro_melee_move_is_safe(const OuroGame *game, int seat, OuroDirection input) {
    const OuroSnake *snake = &game->snakes[seat];
    if (snake->length == 0) {
        return true;
    }
    OuroCell next = ouro_neighbour(game, snake->head, way_of(snake, input));
    if (ouro_cell_is(game, next, OURO_IS_SOLID) && !is_leaving_tail(game, next)) {
        return false;
    }
    return !ouro_has_hazards(game) || ouro_survives_hazard(game, seat, next);
}
