// Anneals over routes to the food. The tour is the first candidate, so there is always an answer.
#include "pilot/search.h"

#include "engine/board/random.h"
#include "pilot/tour.h"

#include <string.h>

enum {
    BLEND_UNIT = 16, // shares between two phases' weights
    STEP_COST = OURO_FEATURE_UNIT * OURO_WEIGHT_UNIT * BLEND_UNIT,
    FIRST_HEAT = 4 * STEP_COST, // how much worse a route may be, at first, and still be taken up
    FRESH_SHARE = 6,            // the first one in this many of the tries start from nothing
    HOPED_REACH_PERCENT = 45,   // a variation hardly ever cuts the cost of reach to less than this
    MOST_WORK = 450000,         // cells visited for one food, which bounds the time of a move
};

static const int64_t ANY_COST = INT64_MAX / 2; // with room to add and subtract

typedef struct {
    OuroSearch *search;
    const OuroMap *map;
    OuroTrail *trail;
    OuroCover *cover; // for the end of the best route
    int32_t weights[OURO_FEATURES];
    int64_t best_cost;
    int64_t cost;       // of the route in hand
    int64_t reach_cost; // its part that is slow to measure
    int work;
} Annealing;

static void blend_weights(Annealing *run) {
    const OuroWeights *all = &run->search->weights;
    int place = ouro_trail_length(run->trail) * (OURO_PHASES - 1) * BLEND_UNIT / run->map->area;
    int phase = place / BLEND_UNIT;
    int share = place % BLEND_UNIT;
    const int16_t(*table)[OURO_FEATURES] = run->map->wrap ? all->wrapped : all->walled;
    for (int i = 0; i < OURO_FEATURES; i++) {
        run->weights[i] = table[phase][i] * (BLEND_UNIT - share) + table[phase + 1][i] * share;
    }
}

static int64_t weigh(const Annealing *run, const int32_t *features, int first, int end) {
    int64_t cost = 0;
    for (int i = first; i < end; i++) {
        cost += (int64_t)run->weights[i] * features[i];
    }
    return cost;
}

static bool is_new(OuroSearch *search, const OuroTrail *trail) {
    const uint32_t golden_ratio = 0x9E3779B1U;
    uint32_t hash = 1;
    for (int index = trail->start + 1; index <= trail->head; index++) {
        hash = (hash ^ hash >> 16 ^ trail->cells[index]) * golden_ratio;
    }
    uint32_t *slot = &search->tried[(hash >> 16) % OURO_REMEMBERED_ROUTES];
    bool known = *slot == hash;
    *slot = hash;
    return !known;
}

// The guarantee rests on this check alone: no route is played unless a tour follows it.
static bool secure(Annealing *run) {
    OuroCover cover;
    ouro_cover_start(&cover, run->map);
    run->work += OURO_DIRECTIONS * run->map->area;
    if (!ouro_cover_fit(&cover, run->map, run->trail) ||
        !ouro_tour_exists(&cover, run->map, run->trail)) {
        return false;
    }
    ouro_cover_copy(run->cover, &cover, run->map);
    return true;
}

// The cost of reach. It stops early, with too low a figure, once that is over `limit`.
static int64_t weigh_reach(Annealing *run, int32_t *features, int64_t limit) {
    OuroFlood flood;
    ouro_flood_begin(&flood, run->map, run->trail);
    int64_t cost = 0;
    for (int band = 0; band < OURO_BANDS && cost <= limit && flood.dry > 0; band++) {
        ouro_measure_reach(&flood, run->map, run->trail, band, features);
        cost += weigh(run, features, band * OURO_REACH_KINDS, (band + 1) * OURO_REACH_KINDS);
    }
    run->work += flood.count + flood.steps;
    return cost;
}

// Takes the trail's route in hand if it costs at most `limit`. A `secured` one has its cover.
static void consider(Annealing *run, int64_t limit, bool secured) {
    OuroSearch *search = run->search;
    bool wins = ouro_trail_length(run->trail) == run->map->area;
    int64_t cost = (int64_t)ouro_trail_steps(run->trail) * STEP_COST;
    int64_t reach_cost = 0;
    if (!wins) {
        int32_t features[OURO_FEATURES];
        ouro_measure_spread(&search->survey, run->map, run->trail, features);
        cost += weigh(run, features, OURO_FIRST_SPREAD, OURO_FIRST_OUTLINE) +
                ouro_outline_cost(&search->outline, run->map, run->trail);
        if (cost + run->reach_cost * HOPED_REACH_PERCENT / 100 > limit) {
            return;
        }
        reach_cost = weigh_reach(run, features, limit - cost);
        cost += reach_cost;
    }
    if (cost > limit) {
        return;
    }
    if (cost < run->best_cost) {
        if (!wins && !secured && !secure(run)) {
            return;
        }
        run->best_cost = cost;
        ouro_route_save(&search->best, run->trail);
    }
    run->cost = cost;
    run->reach_cost = secured ? 0 : reach_cost; // a tour says little about better routes
    ouro_router_adopt(&search->router, run->map, run->trail);
}

// How much of the search is done, out of FIRST_HEAT. Longer routes have more variations to try.
static int progress(const Annealing *run, int tries) {
    int64_t by_tries =
        (int64_t)tries * FIRST_HEAT / (run->search->effort * run->search->best.steps);
    int64_t by_work = (int64_t)run->work * FIRST_HEAT / MOST_WORK;
    return (int)(by_tries > by_work ? by_tries : by_work);
}

void ouro_search_route(OuroSearch *search, OuroCover *cover, const OuroMap *map, OuroTrail *trail,
                       uint64_t *random) {
    Annealing run = {
        .search = search, .map = map, .trail = trail, .cover = cover, .best_cost = ANY_COST};
    blend_weights(&run);
    ouro_survey_begin(&search->survey, map, trail);
    ouro_outline_begin(&search->outline, map, trail);
    ouro_outline_set_prices(&search->outline, map, trail, run.weights);
    ouro_router_begin(&search->router, map, trail);
    memset(search->tried, 0, sizeof search->tried);

    ouro_tour_follow(cover, map, trail);
    consider(&run, ANY_COST, true);
    for (int tries = 0, done = 0; done < FIRST_HEAT; done = progress(&run, ++tries)) {
        bool afresh = done < FIRST_HEAT / FRESH_SHARE;
        bool arrives = ouro_router_vary(&search->router, map, trail, afresh, random);
        run.work += OURO_DIRECTIONS * ouro_trail_steps(trail);
        if (arrives && is_new(search, trail)) {
            int heat = afresh ? 0 : ouro_random_below(random, FIRST_HEAT - done);
            consider(&run, run.cost + heat, false);
        }
    }
    ouro_route_play(&search->best, search->best.steps, map, trail);
}
