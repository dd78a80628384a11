// Finds and mends covers. Giving each cell a next cell of its own is a bipartite matching, so a
// cell that has lost its next one gets another by an augmenting path.
#include "pilot/cover.h"

#include <string.h>

// One cell of a chain in which each takes the next cell of the one after it.
typedef struct {
    OuroCell cell;
    uint16_t robbed_by; // an index into the same queue
} Seeker;

void ouro_cover_copy(OuroCover *to, const OuroCover *from, const OuroMap *map) {
    memcpy(to->links, from->links, (size_t)map->cell_count * sizeof to->links[0]);
}

static void force_link(OuroCover *cover, OuroCell from, OuroCell to) {
    cover->links[cover->links[from].next].previous = OURO_NO_CELL;
    cover->links[cover->links[to].previous].next = OURO_NO_CELL;
    ouro_cover_link(cover, from, to);
}

static void pass_along(OuroCover *cover, const Seeker *queue, int index, OuroCell wanted) {
    while (wanted != OURO_NO_CELL) {
        OuroCell given_up = ouro_cover_next(cover, queue[index].cell);
        ouro_cover_link(cover, queue[index].cell, wanted);
        wanted = given_up;
        index = queue[index].robbed_by;
    }
}

// Finds a next cell for `loose`. The links of the body are not to be had.
static bool find_next(OuroCover *cover, const OuroMap *map, const OuroTrail *trail,
                      OuroCell loose) {
    Seeker queue[OURO_MAX_AREA];
    bool queued[OURO_MAX_CELLS];
    memset(queued, false, (size_t)map->cell_count);
    int count = 0;
    queue[count++] = (Seeker){.cell = loose};
    for (int index = 0; index < count; index++) {
        OuroCell cell = queue[index].cell;
        int choices = OURO_DIRECTIONS + map->may_be_spare[cell];
        for (int choice = 0; choice < choices; choice++) {
            OuroCell wanted = choice < OURO_DIRECTIONS ? map->exits[cell][choice] : cell;
            if (!ouro_trail_is_open(trail, wanted)) {
                continue;
            }
            OuroCell owner = cover->links[wanted].previous;
            if (owner == OURO_NO_CELL) {
                pass_along(cover, queue, index, wanted);
                return true;
            }
            if (!queued[owner]) {
                queued[owner] = true;
                queue[count++] = (Seeker){.cell = owner, .robbed_by = (uint16_t)index};
            }
        }
    }
    return false;
}

void ouro_cover_start(OuroCover *cover, const OuroMap *map) {
    memset(cover, 0, (size_t)map->cell_count * sizeof cover->links[0]);
    for (int i = 0; i < map->area; i++) {
        const OuroCell *lanes = map->exits[map->cells[i]];
        OuroCell next = lanes[0] != OURO_NO_CELL ? lanes[0] : lanes[1];
        if (next != OURO_NO_CELL) {
            force_link(cover, map->cells[i], next);
        }
    }
}

bool ouro_cover_fit(OuroCover *cover, const OuroMap *map, const OuroTrail *trail) {
    for (int index = trail->tail; index < trail->head; index++) {
        force_link(cover, trail->cells[index], trail->cells[index + 1]);
    }
    for (int i = 0; i < map->area; i++) {
        OuroCell cell = map->cells[i];
        if (ouro_cover_next(cover, cell) == OURO_NO_CELL && !find_next(cover, map, trail, cell)) {
            return false;
        }
    }
    return true;
}
