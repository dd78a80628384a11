// Invents routes to the food, each a random variation on the one in hand.
#ifndef PILOT_ROUTE_H
#define PILOT_ROUTE_H

#include "pilot/trail.h"

enum {
    OURO_GUIDES = 4
};

// The cells that the head enters, up to the food.
typedef struct {
    int steps;
    OuroCell cells[OURO_MAX_ROUTE];
} OuroRoute;

// Arrays of two hold one entry for keeping to the lanes and one for straying from them.
typedef struct {
    OuroRoute route;
    uint16_t step_from[OURO_MAX_CELLS]; // the step at which `route` last leaves each cell, or 0
    uint16_t forks[2][OURO_MAX_ROUTE];  // the steps at which it has another choice
    int fork_count[2];
    uint16_t guides[2][OURO_GUIDES][OURO_MAX_CELLS]; // distances to the food
    bool may_stray;
} OuroRouter;

void ouro_route_save(OuroRoute *route, const OuroTrail *trail);

// Rewinds the trail and plays the first `steps` of a route on it.
void ouro_route_play(const OuroRoute *route, int steps, const OuroMap *map, OuroTrail *trail);

// For a trail with no route yet.
void ouro_router_begin(OuroRouter *router, const OuroMap *map, const OuroTrail *trail);

// Takes the trail's route in hand.
void ouro_router_adopt(OuroRouter *router, const OuroMap *map, OuroTrail *trail);

// Lays a variation on the trail, or if `afresh` a wholly new route. False if it went astray.
bool ouro_router_vary(const OuroRouter *router, const OuroMap *map, OuroTrail *trail, bool afresh,
                      uint64_t *random);

#endif
