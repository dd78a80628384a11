// The daily games: their options, their marks and their dates.
#include "play/records/daily.h"

#include "base/query.h"
#include "engine/board/random.h"
#include "play/options/mazes.h"
#include "play/options/options.h"

enum {
    FIRST_YEAR = 1970,
    LAST_YEAR = 9999,
    MONTHS = 12,
};

// Every device must agree on a day's game, whatever its version: never change this list. Eleven of
// them, so that a weekday does not always bring the same.
static const char *const variants[DAILY_VARIANTS] = {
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

// What a simulated casual player scores in two minutes, as `tools/marks 41 daily` prints it: in
// each variant, and in the mixes that have each twist. Medals follow from these, so they never
// change.
static const uint8_t usual_by_variant[DAILY_VARIANTS] = {28, 20, 41, 14, 27, 23,
                                                         17, 15, 37, 23, 21};
static const uint8_t usual_by_twist[] = {20, 19, 23, 19, 20, 34, 15, 20, 22, 20, 16, 19, 20};

uint32_t daily_date_at(uint64_t unix_ms, int32_t zone_seconds) {
    return (uint32_t)(((int64_t)unix_ms + (int64_t)zone_seconds * 1000) / DAILY_DAY_MS);
}

bool daily_are_medals(Span text) {
    for (size_t index = 0; index < text.length; index++) {
        if (text.start[index] < '0' || text.start[index] > '0' + MEDAL_GOLD) {
            return false;
        }
    }
    return text.length == DAILY_KINDS;
}

uint32_t daily_listed(uint32_t date, int index) {
    static const uint32_t kinds[DAILY_KINDS] = {DAILY_PUZZLE, 0, DAILY_MIX};
    return date + kinds[index];
}

static uint32_t twists_of_mix(uint32_t day) {
    uint64_t random = daily_seed(day);
    return mix_draw(&random);
}

// A mix is taken to be as hard as its hardest twist.
static uint32_t usual_score(uint32_t day) {
    if (!(day & DAILY_MIX)) {
        return usual_by_variant[day % DAILY_VARIANTS];
    }
    uint32_t twists = twists_of_mix(day);
    uint32_t least = UINT8_MAX;
    for (size_t twist = 0; twist < sizeof usual_by_twist; twist++) {
        if (twists & 1U << twist && usual_by_twist[twist] < least) {
            least = usual_by_twist[twist];
        }
    }
    return least;
}

uint32_t daily_mark(uint32_t day, Medal medal) {
    static const uint32_t percent[] = {
        [MEDAL_BRONZE] = 30, [MEDAL_SILVER] = 100, [MEDAL_GOLD] = 150};
    return usual_score(day) * percent[medal] / 100;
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
        options.rules[OURO_MODE_CLASSIC].twists = twists_of_mix(day);
    } else {
        options_apply(&options, span_of(variants[day % DAILY_VARIANTS]), &bad_name);
    }
    return options_setup(&options, 0, daily_seed(day));
}

const char *daily_name(uint32_t day) {
    if (day & DAILY_PUZZLE) {
        return "daily_puzzle";
    }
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
    for (day = daily_date_of(day); day >= days_in_month(month); month++) {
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

void daily_add_level_id(Text *id, uint32_t day) {
    text_add(id, "daily-");
    daily_add_date(id, day);
}

uint32_t daily_of_level_id(Span id) {
    uint32_t date = 0;
    bool is_daily = span_is(span_split(&id, '-'), "daily") && daily_read_date(id, &date);
    return is_daily ? DAILY_PUZZLE + date : 0;
}

void daily_key(uint32_t day, Text *key) {
    text_add(key, "mode=classic");
    query_add_name(key, daily_name(day));
    daily_add_date(key, day);
}

uint32_t daily_of_key(const char *key) {
    Span value;
    uint32_t date = 0;
    if (query_find(span_of(key), "level", &value)) {
        return daily_of_level_id(value);
    }
    uint32_t kind = query_find(span_of(key), "mix", &value) ? DAILY_MIX : 0;
    bool named =
        query_find(span_of(key), daily_name(kind), &value) && daily_read_date(value, &date);
    return named ? kind + date : 0;
}

uint32_t daily_of_setup(const OuroSetup *setup, uint32_t latest) {
    if (setup->maze.puzzle) {
        bool dated = setup->seed >= DAILY_PUZZLE && setup->seed <= DAILY_PUZZLE + latest;
        return dated ? (uint32_t)setup->seed : 0;
    }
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
