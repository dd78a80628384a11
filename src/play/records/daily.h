// The daily game: one seed and one set of options for each UTC day.
#ifndef PLAY_RECORDS_DAILY_H
#define PLAY_RECORDS_DAILY_H

#include "play/records/profile.h"

// Days are counted from 1970-01-01.
uint32_t daily_day(uint64_t unix_ms);

OuroSetup daily_setup(uint32_t day);

// As 2026-01-31.
void daily_add_date(Text *text, uint32_t day);
bool daily_read_date(Span date, uint32_t *day);

// The key that the day's runs are kept under.
void daily_key(uint32_t day, Text *key);

// The days in a row whose game was played, up to today. It stands until today is over.
int daily_streak(const Profile *profile, uint32_t today);

#endif
