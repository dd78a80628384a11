// Picks a lead that nearly all pings would have been in time with.
#include "room/client/lead.h"

enum {
    MARGIN_MS = 15,
    MOST_JITTER_MS = 120, // beyond the median; more is an outage, which no lead would cover
    FAR_OFF_MS = 250,
    SLEW_PERCENT = 5,
};

static double least(double a, double b) {
    return a < b ? a : b;
}

void lead_note(Lead *lead, double sent_ms, double arrived_ms) {
    lead->samples[lead->count++ % LEAD_SAMPLES] = arrived_ms - sent_ms;
    int count = lead->count < LEAD_SAMPLES ? lead->count : LEAD_SAMPLES;
    double sorted[LEAD_SAMPLES] = {0};
    for (int index = 0; index < count; index++) {
        int place = index;
        for (; place > 0 && sorted[place - 1] > lead->samples[index]; place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = lead->samples[index];
    }
    double slow_ms = sorted[count - 1 - count / (LEAD_SAMPLES * 3 / 4)]; // one straggler is ignored
    lead->wanted_ms = least(slow_ms, sorted[(count - 1) / 2] + MOST_JITTER_MS) + MARGIN_MS;
    lead_adjust(lead, 0, lead->count == 1);
}

void lead_adjust(Lead *lead, double passed_ms, bool jump) {
    double off_ms = lead->wanted_ms - lead->lead_ms;
    double sign = off_ms < 0 ? -1 : 1;
    bool at_once = jump || sign * off_ms > FAR_OFF_MS;
    lead->lead_ms += at_once ? off_ms : sign * least(sign * off_ms, passed_ms * SLEW_PERCENT / 100);
}
