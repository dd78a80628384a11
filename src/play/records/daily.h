// The three daily games. The game and the mix each have one seed and one set of options for each
// date, and the puzzle comes from levels/generator.h.
#ifndef PLAY_RECORDS_DAILY_H
#define PLAY_RECORDS_DAILY_H

#include "levels/generator.h"

enum {
    DAILY_DAY_MS = 24 * 60 * 60 * 1000,
    DAILY_VARIANTS = 11,
    DAILY_KINDS = 3,
    // A date is counted in days from 1970-01-01. A day is a date, which means that date's game, or
    // a date plus one of these.
    DAILY_MIX = 1 << 24,
    DAILY_PUZZLE = GENERATOR_FIRST_SEED,
};

// The label of each is the catalogue's "medal.<number>". A puzzle's stars are its medals.
typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD
} Medal;

// Gives a date's puzzle. The front end supplies it, since the generator takes much code and memory.
typedef const Level *(*PuzzleMaker)(uint32_t date);

// The date at that moment, for someone whose clock is so many seconds ahead of UTC.
uint32_t daily_date_at(uint64_t unix_ms, int32_t zone_seconds);

static inline uint32_t daily_date_of(uint32_t day) {
    return day % DAILY_MIX;
}

// A date's games in the order in which they are listed: the puzzle, the game and the mix.
uint32_t daily_listed(uint32_t date, int index);

// Whether the text has a Medal's digit for each of those games, as in "320".
bool daily_are_medals(Span text);

// These three are for the game and the mix.
uint32_t daily_mark(uint32_t day, Medal medal); // the score that earns it
uint64_t daily_seed(uint32_t day);
OuroSetup daily_setup(uint32_t day);

// "daily", "mix" or "daily_puzzle", as in the catalogue's "mode.<name>". The first two are also in
// links and keys.
const char *daily_name(uint32_t day);

// As 2026-01-31.
void daily_add_date(Text *text, uint32_t day);
bool daily_read_date(Span date, uint32_t *day);

// A puzzle's id as a level, such as "daily-2027-03-10". For any other id the day is 0.
void daily_add_level_id(Text *id, uint32_t day);
uint32_t daily_of_level_id(Span id);

// The key that the runs of a game or mix are kept under.
void daily_key(uint32_t day, Text *key);

// The day that a key names, or 0.
uint32_t daily_of_key(const char *key);

// The day, up to `latest`, whose game this is, or 0. So no link or file has to carry its day.
// A puzzle is known here by its seed alone.
uint32_t daily_of_setup(const OuroSetup *setup, uint32_t latest);

#endif
