// The daily game: one seed and one set of options for each UTC day.
#include "play/records/daily.h"

#include "base/query.h"
#include "engine/random.h"

enum {
    DAY_MS = 24 * 60 * 60 * 1000,
    FIRST_YEAR = 1970,
    LAST_YEAR = 9999,
    MONTHS = 12,
    VARIANTS = 11,
};

// Every device must agree on a day's game, whatever its version: never change this list. Eleven of
// them, so that a weekday does not always bring the same.
static const char *const variants[VARIANTS] = {
    "",
    "maze=pillars",
    "wrap&foods=3",
    "pace=sprint",
    "maze=gates",
    "size=14x14",
    "maze=coil",
    "foods=5&pace=sprint",
    "wrap&size=14x14",
    "maze=rooms&foods=3",
    "maze=crossing",
};

uint32_t daily_day(uint64_t unix_ms) {
    return (uint32_t)(unix_ms / DAY_MS);
}

OuroSetup daily_setup(uint32_t day) {
    Options options;
    Span culprit;
    options_init(&options);
    options_apply(&options, span_of(variants[day % VARIANTS]), &culprit);
    uint64_t random = day;
    return options_setup(&options, 0, ouro_random_next(&random) >> 32);
}

// Months are counted from January of the year 0.
static uint32_t days_in_month(uint32_t month) {
    static const uint8_t days[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    uint32_t year = month / MONTHS;
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month % MONTHS] + (leap && month % MONTHS == 1);
}

static void add_part(Text *text, uint32_t number) {
    text_add(text, number < 10 ? "-0" : "-");
    text_add_number(text, number);
}

void daily_add_date(Text *text, uint32_t day) {
    uint32_t month = FIRST_YEAR * MONTHS;
    for (; day >= days_in_month(month); month++) {
        day -= days_in_month(month);
    }
    text_add_number(text, month / MONTHS);
    add_part(text, month % MONTHS + 1);
    add_part(text, day + 1);
}

bool daily_read_date(Span date, uint32_t *day) {
    uint64_t year = 0;
    uint64_t month_of_year = 0;
    uint64_t day_of_month = 0;
    if (!span_number(span_split(&date, '-'), LAST_YEAR, &year) || year < FIRST_YEAR ||
        !span_number(span_split(&date, '-'), MONTHS, &month_of_year) || month_of_year == 0) {
        return false;
    }
    uint32_t month = (uint32_t)(year * MONTHS + month_of_year - 1);
    if (!span_number(date, days_in_month(month), &day_of_month) || day_of_month == 0) {
        return false;
    }
    *day = (uint32_t)day_of_month - 1;
    while (month-- > FIRST_YEAR * MONTHS) {
        *day += days_in_month(month);
    }
    return true;
}

void daily_key(uint32_t day, Text *key) {
    text_add(key, "mode=classic&daily=");
    daily_add_date(key, day);
}

// An earlier day's game can be played from a link, but only today's keeps a streak going.
static bool is_days_game(const Run *run, uint32_t day) {
    Span date;
    uint32_t its_day = 0;
    return !run->assisted && daily_day(run->started_at) == day &&
           query_find(span_of(run->key), "daily", &date) && daily_read_date(date, &its_day) &&
           its_day == day;
}

int daily_streak(const Profile *profile, uint32_t today) {
    int streak = 0;
    uint32_t wanted = today;
    for (int index = profile->run_count - 1; index >= 0; index--) {
        const Run *run = &profile->runs[index];
        if (wanted == today && daily_day(run->started_at) < today) {
            wanted--;
        }
        if (is_days_game(run, wanted)) {
            streak++;
            wanted--;
        }
    }
    return streak;
}
