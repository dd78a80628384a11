// The most stars that a player has earned on each level.
#include "play/records/stars.h"

// `count` for a level that is not there.
static int index_of(const Stars *stars, Span level) {
    int index = 0;
    while (index < stars->count && !span_is(level, stars->levels[index].level)) {
        index++;
    }
    return index;
}

int stars_earned(const Stars *stars, Span level) {
    int index = index_of(stars, level);
    return index < stars->count ? stars->levels[index].stars : 0;
}

bool stars_award(Stars *stars, Span level, int earned) {
    int index = index_of(stars, level);
    if (index == STARS_MAX_LEVELS || level.length >= LEVEL_ID_SIZE) {
        return false;
    }
    if (earned > stars_earned(stars, level)) {
        Text id = text_in(stars->levels[index].level, LEVEL_ID_SIZE);
        text_add_lower_case(&id, level);
        stars->levels[index].stars = earned;
        stars->count += index == stars->count;
    }
    return true;
}
