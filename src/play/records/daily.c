// The daily game and the daily mix.
#include "play/records/daily.h"

#include "base/query.h"
#include "engine/board/random.h"
#include "play/options/mazes.h"
#include "play/options/options.h"

enum {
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
    return (uint32_t)(unix_ms / DAILY_DAY_MS);
}

uint64_t daily_seed(uint32_t day) {
    uint64_t random = day;
    return ouro_random_next(&random) >> 32;
}

OuroSetup daily_setup(uint32_t day) {
    Options options;
    Span bad_name;
    options_init_pinned(&options);
    if (day & DAILY_MIX) {
        uint64_t random = daily_seed(day);
        options.rules[OURO_MODE_CLASSIC].twists = mix_draw(&random);
    } else {
        options_apply(&options, span_of(variants[day % VARIANTS]), &bad_name);
    }
    return options_setup(&options, 0, daily_seed(day));
}

const char *daily_name(uint32_t day) {
    return day & DAILY_MIX ? "mix" : "daily";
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
    for (day %= DAILY_MIX; day >= days_in_month(month); month++) {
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
    text_add(key, "mode=classic");
    query_add_name(key, daily_name(day));
    daily_add_date(key, day);
}

uint32_t daily_of_key(const char *key) {
    Span date;
    uint32_t day = 0;
    return query_find(span_of(key), "daily", &date) && daily_read_date(date, &day) ? day : 0;
}

uint32_t daily_of_setup(const OuroSetup *setup, uint32_t latest) {
    uint32_t kind = setup->rules.twists ? DAILY_MIX : 0;
    for (uint32_t day = kind + latest; day > kind; day--) {
        if (daily_seed(day) == setup->seed) {
            OuroSetup its = daily_setup(day);
            if (ouro_rules_equal(&its.rules, &setup->rules) &&
                its.maze.present == setup->maze.present && maze_of(&its) == maze_of(setup)) {
                return day;
            }
        }
    }
    return 0;
}
