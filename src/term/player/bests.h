// A profile's bests, in the order in which they are listed.
#ifndef TERM_PLAYER_BESTS_H
#define TERM_PLAYER_BESTS_H

#include "play/records/profile.h"

// By mode, the plainest options first; then levels; then the daily games, the latest first.
void bests_sort(const Run **runs, int count);

// In that order. `bests` has room for PROFILE_MAX_RUNS. Returns their number.
int bests_list(const Profile *profile, const Run **bests);

#endif
