// A profile's bests, in the order in which they are listed.
#include "term/player/bests.h"

#include <stdlib.h>
#include <string.h>

enum {
    GROUP_LEVEL = OURO_MODE_COUNT,
    GROUP_DAILY,
};

static int group_of(const Run *run) {
    if (run_is_daily(run)) {
        return GROUP_DAILY;
    }
    return run_names(run, "level") ? GROUP_LEVEL : run_mode(run)->defaults.mode;
}

static int compare(const void *first, const void *second) {
    const Run *a = *(const Run *const *)first;
    const Run *b = *(const Run *const *)second;
    if (group_of(a) != group_of(b)) {
        return group_of(a) - group_of(b);
    }
    int by_key = group_of(a) == GROUP_DAILY ? strcmp(b->key, a->key) : strcmp(a->key, b->key);
    return by_key ? by_key : (a < b) - (a > b);
}

void bests_sort(const Run **runs, int count) {
    qsort(runs, (size_t)count, sizeof(const Run *), compare);
}

int bests_list(const Profile *profile, const Run **bests) {
    int count = 0;
    for (int index = 0; index < profile->run_count; index++) {
        if (profile->runs[index].best) {
            bests[count++] = &profile->runs[index];
        }
    }
    bests_sort(bests, count);
    return count;
}
