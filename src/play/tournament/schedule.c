// Finds two bots that have yet to meet in this round, and fills their table with strangers. Playing
// every possible table would take too long: thirty bots make 27,405 tables of four, where about a
// hundred let all of them meet.
#include "play/tournament/schedule.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

static int *shared(Schedule *schedule, int a, int b) {
    return &schedule->shared[a * schedule->bot_count + b];
}

// The bot that has met those in the first seats least, and among equals has played least.
static int best_stranger(Schedule *schedule, int seated) {
    const int *table = schedule->table.bots;
    int best = 0;
    int64_t least = INT64_MAX;
    for (int bot = 0; bot < schedule->bot_count; bot++) {
        int64_t familiarity = *shared(schedule, bot, bot);
        bool is_seated = false;
        for (int seat = 0; seat < seated; seat++) {
            familiarity += (int64_t)*shared(schedule, bot, table[seat]) * INT_MAX;
            is_seated |= table[seat] == bot;
        }
        if (!is_seated && familiarity < least) {
            least = familiarity;
            best = bot;
        }
    }
    return best;
}

static void seat_table(Schedule *schedule, int first, int second) {
    int *table = schedule->table.bots;
    table[0] = first;
    table[1] = second;
    for (int seat = 2; seat < schedule->seats; seat++) {
        table[seat] = best_stranger(schedule, seat);
    }
    for (int seat = 0; seat < schedule->seats; seat++) {
        for (int other = 0; other < schedule->seats; other++) {
            ++*shared(schedule, table[seat], table[other]);
        }
    }
    schedule->games_left = schedule->seats;
}

// Goes on through the pairs, round after round. A bot that plays alone is paired with itself.
static bool find_table(Schedule *schedule) {
    int count = schedule->bot_count;
    for (; schedule->table.round < schedule->rounds; schedule->table.round++) {
        for (; schedule->next_pair < count * count; schedule->next_pair++) {
            int first = schedule->next_pair / count;
            int second = schedule->next_pair % count;
            bool can_meet = schedule->seats == 1 ? first == second : first < second;
            if (can_meet && *shared(schedule, first, second) <= schedule->table.round) {
                seat_table(schedule, first, second);
                return true;
            }
        }
        schedule->next_pair = 0;
    }
    return false;
}

void schedule_start(Schedule *schedule, int bot_count, int seats, int meetings) {
    memset(schedule, 0, offsetof(Schedule, shared) + sizeof(int) * bot_count * bot_count);
    schedule->bot_count = bot_count;
    schedule->seats = seats;
    schedule->rounds = (meetings + seats - 1) / seats;
}

bool schedule_next(Schedule *schedule, Pairing *game) {
    if (schedule->games_left == 0 && !find_table(schedule)) {
        return false;
    }
    int shift = schedule->seats - schedule->games_left--;
    *game = (Pairing){.round = schedule->table.round};
    for (int seat = 0; seat < schedule->seats; seat++) {
        game->bots[seat] = schedule->table.bots[(seat + shift) % schedule->seats];
    }
    return true;
}
