// The list of fields. A new field of OuroGame needs a row here, and a test fails until it has one.
#include "room/wire/game_fields.h"

#define SIZE_OF(field) sizeof(((OuroGame *)0)->field)
#define ONE(field, use)                                                                            \
    { #field, offsetof(OuroGame, field), SIZE_OF(field), 0, 1, use }

// One `member` of each element of an array. For an array of numbers, `member` is left empty.
// NOLINTBEGIN(bugprone-macro-parentheses): the name of a member cannot stand in parentheses.
#define EACH(array, member, use)                                                                   \
    {                                                                                              \
#array #member, offsetof(OuroGame, array[0] member), SIZE_OF(array[0] member),             \
            SIZE_OF(array[0]), SIZE_OF(array) / SIZE_OF(array[0]), use                             \
    }
// NOLINTEND(bugprone-macro-parentheses)

static const GameField fields[] = {
    ONE(rules.mode, USED_ALWAYS),
    ONE(rules.revision, USED_ALWAYS),
    ONE(rules.width, USED_ALWAYS),
    ONE(rules.height, USED_ALWAYS),
    ONE(rules.interval_ms, USED_ALWAYS),
    ONE(rules.pace, USED_ALWAYS),
    ONE(rules.foods, USED_ALWAYS),
    ONE(rules.move_every, USED_ALWAYS),
    ONE(rules.rounds, USED_ALWAYS),
    ONE(rules.wrap, USED_ALWAYS),
    ONE(rules.growing, USED_ALWAYS),
    ONE(rules.erratic, USED_ALWAYS),
    ONE(rules.snakes, USED_ALWAYS),
    ONE(rules.respawn, USED_ALWAYS),
    ONE(rules.ruleset, USED_ALWAYS),
    ONE(rules.twists, USED_ALWAYS),
    ONE(rules.goal, USED_ALWAYS),
    ONE(rules.food_chance, USED_ALWAYS),
    ONE(rules.minimum_food, USED_ALWAYS),
    ONE(rules.hazard_damage, USED_ALWAYS),
    ONE(rules.shrink_every, USED_ALWAYS),
    ONE(steps, USED_ALWAYS),
    ONE(elapsed_ms, USED_ALWAYS),
    ONE(interval_ms, USED_ALWAYS),
    ONE(status, USED_ALWAYS),
    ONE(stride, USED_ALWAYS),
    ONE(listed, USED_ALWAYS),
    ONE(snake_count, USED_ALWAYS),
    ONE(free_cells, USED_ALWAYS),
    ONE(food_cells, USED_ALWAYS),
    ONE(score, USED_ALWAYS),
    EACH(hazards.lost, , USED_ALWAYS),
    ONE(hazards.shrink_wait, USED_ALWAYS),
    ONE(hazards.mapped, USED_ALWAYS),
    EACH(offsets, , USED_ALWAYS),
    EACH(tiles, , USED_BY_CELLS),
    EACH(snakes, .head, USED_ALWAYS),
    EACH(snakes, .tail, USED_ALWAYS),
    EACH(snakes, .length, USED_ALWAYS),
    EACH(snakes, .heading, USED_ALWAYS),
    EACH(snakes, .ending, USED_ALWAYS),
    EACH(match.wins, , USED_ALWAYS),
    ONE(match.round_winner, USED_ALWAYS),
    ONE(match.between_rounds, USED_ALWAYS),
    EACH(chase.hunters, .trail, USED_ALWAYS),
    EACH(chase.hunters, .head.x, USED_ALWAYS),
    EACH(chase.hunters, .head.y, USED_ALWAYS),
    EACH(chase.hunters, .kind, USED_ALWAYS),
    EACH(chase.hunters, .heading, USED_ALWAYS),
    EACH(chase.hunters, .length, USED_ALWAYS),
    EACH(chase.hunters, .wait, USED_ALWAYS),
    EACH(chase.hunters, .moves, USED_ALWAYS),
    EACH(chase.spawn_wait, , USED_ALWAYS),
    ONE(chase.hunter_count, USED_ALWAYS),
    ONE(chase.apple_wait, USED_ALWAYS),
    ONE(chase.greens_sent, USED_ALWAYS),
    ONE(lists.meals, USED_IF_LISTED),
    ONE(lists.meal_cell, USED_IF_LISTED),
    ONE(lists.growing, USED_IF_LISTED),
    ONE(lists.owed_servings, USED_IF_LISTED),
    ONE(lists.earned_servings, USED_IF_LISTED),
    ONE(lists.owed_rubble, USED_IF_LISTED),
    ONE(lists.confusion, USED_IF_LISTED),
    ONE(lists.light, USED_IF_LISTED),
    ONE(lists.puzzle, USED_IF_LISTED),
    ONE(lists.lingers, USED_IF_LISTED),
    ONE(lists.ringed, USED_IF_LISTED),
    ONE(lists.unsettled, USED_IF_LISTED),
    ONE(lists.piece_count, USED_IF_LISTED),
    ONE(lists.segment_count, USED_IF_LISTED),
    EACH(lists.fighters, .out_step, USED_IF_LISTED),
    EACH(lists.fighters, .points, USED_IF_LISTED),
    EACH(lists.fighters, .entry, USED_IF_LISTED),
    EACH(lists.fighters, .entry_way, USED_IF_LISTED),
    EACH(lists.fighters, .wait, USED_IF_LISTED),
    EACH(lists.fighters, .health, USED_IF_LISTED),
    EACH(lists.fighters, .beaten_by, USED_IF_LISTED),
    EACH(lists.pieces, .cell, USED_IF_LISTED),
    EACH(lists.pieces, .tile, USED_IF_LISTED),
    EACH(lists.pieces, .group, USED_IF_LISTED),
    EACH(lists.pieces, .dx, USED_IF_LISTED),
    EACH(lists.pieces, .dy, USED_IF_LISTED),
    EACH(lists.segments, .cell, USED_BY_SEGMENTS),
    EACH(lists.segments, .way, USED_BY_SEGMENTS),
    EACH(lists.segments, .gap, USED_BY_SEGMENTS),
};

enum {
    FIELD_COUNT = sizeof fields / sizeof *fields
};

const GameField *game_field(int row) {
    return row < FIELD_COUNT ? &fields[row] : NULL;
}

int game_field_count(const GameField *field, const OuroGame *game) {
    int count = field->capacity;
    if (field->use == USED_BY_CELLS) {
        count = ouro_tile_count(game);
    } else if (field->use != USED_ALWAYS && !game->listed) {
        count = 0;
    } else if (field->use == USED_BY_SEGMENTS) {
        count = game->lists.segment_count;
    }
    return count < field->capacity ? count : field->capacity; // a damaged game may claim more
}

// A signed value is read as the unsigned one with the same bits, and so is set back unchanged.
uint32_t game_field_get(const GameField *field, const OuroGame *game, int index) {
    const void *value = (const char *)game + field->offset + (size_t)index * field->stride;
    if (field->size == sizeof(uint8_t)) {
        return *(const uint8_t *)value;
    }
    return field->size == sizeof(uint16_t) ? *(const uint16_t *)value : *(const uint32_t *)value;
}

void game_field_set(const GameField *field, OuroGame *game, int index, uint32_t value) {
    void *place = (char *)game + field->offset + (size_t)index * field->stride;
    if (field->size == sizeof(uint8_t)) {
        *(uint8_t *)place = (uint8_t)value;
    } else if (field->size == sizeof(uint16_t)) {
        *(uint16_t *)place = (uint16_t)value;
    } else {
        *(uint32_t *)place = value;
    }
}

// The mixing step of the FNV-1a hash.
static uint32_t add_to_sum(uint32_t sum, uint32_t value) {
    return (sum ^ value) * 16777619U;
}

uint32_t game_fields_checksum(const OuroGame *game) {
    uint32_t sum = 0;
    for (const GameField *field = fields; field < fields + FIELD_COUNT; field++) {
        for (int index = 0, count = game_field_count(field, game); index < count; index++) {
            sum = add_to_sum(sum, game_field_get(field, game, index));
        }
    }
    return sum;
}

uint32_t game_fields_signature(void) {
    uint32_t sum = 0;
    for (const GameField *field = fields; field < fields + FIELD_COUNT; field++) {
        for (const char *letter = field->name; *letter; letter++) {
            sum = add_to_sum(sum, (uint8_t)*letter);
        }
        sum = add_to_sum(sum, (uint32_t)field->size);
    }
    return sum;
}
