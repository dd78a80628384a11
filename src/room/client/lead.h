// How far ahead a client must play for its turns to reach the server in time.
//
// A ping carries the client's clock, and is answered with the room's on its arrival. The difference
// is the clocks' offset and the way there together, which is just what a turn has to allow for. So
// the way back, which may be longer or shorter, never comes into it.
#ifndef ROOM_CLIENT_LEAD_H
#define ROOM_CLIENT_LEAD_H

#include <stdbool.h>

enum {
    LEAD_SAMPLES = 32
};

typedef struct {
    int count; // of all samples so far
    double samples[LEAD_SAMPLES];
    double wanted_ms;
    double lead_ms;
} Lead;

void lead_note(Lead *lead, double sent_ms, double arrived_ms);

// Moves `lead_ms` toward what the samples ask for: unnoticeably, unless it may `jump` or is far
// off.
void lead_adjust(Lead *lead, double passed_ms, bool jump);

#endif
