// The part of a profile that is small enough for a link: stars, bests and the streak, with no
// replays.
#ifndef PLAY_RECORDS_SUMMARY_H
#define PLAY_RECORDS_SUMMARY_H

#include "play/records/profile.h"

// Both replace all that `summary` held.
void summary_make(Profile *summary, const Profile *profile);

// For a QR code, which holds little. It leaves out the bests of levels, whose stars stay, and the
// daily games that began before `since_ms`.
void summary_make_brief(Profile *summary, const Profile *profile, uint64_t since_ms);

#endif
