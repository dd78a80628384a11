// The daily game and the daily mix: each has one seed and one set of options for each UTC day.
#ifndef PLAY_RECORDS_DAILY_H
#define PLAY_RECORDS_DAILY_H

#include "base/text.h"
#include "ouro/rules.h"

enum {
    DAILY_DAY_MS = 24 * 60 * 60 * 1000,
    DAILY_MIX = 1 << 24, // added to a day, in every call below, it means that day's mix
};

// Days are counted from 1970-01-01.
uint32_t daily_day(uint64_t unix_ms);

uint64_t daily_seed(uint32_t day);
OuroSetup daily_setup(uint32_t day);

// "daily" or "mix", as in links, keys and the catalogue's "mode.<name>".
const char *daily_name(uint32_t day);

// As 2026-01-31.
void daily_add_date(Text *text, uint32_t day);
bool daily_read_date(Span date, uint32_t *day);

// The key that the day's runs are kept under.
void daily_key(uint32_t day, Text *key);

// The day that a key names, or 0. A mix keeps no streak, so its key names none.
uint32_t daily_of_key(const char *key);

// The day, up to `latest`, whose game this is, or 0. So no link or file has to carry its day.
uint32_t daily_of_setup(const OuroSetup *setup, uint32_t latest);

#endif
