// Adding to a HUD.
#include "view/hud/parts.h"

#include <assert.h>

Message *hud_add_stat(Hud *hud, const char *label) {
    assert(hud->stat_count < HUD_MAX_STATS);
    Stat *stat = &hud->stats[hud->stat_count++];
    stat->label = label;
    return message_say(&stat->value, "value.nothing");
}

void hud_add_count(Hud *hud, const char *label, uint32_t count) {
    message_with_count(message_say(hud_add_stat(hud, label), "value.count"), count);
}

Message *hud_add_badge(Hud *hud, const char *key) {
    assert(hud->badge_count < HUD_MAX_BADGES);
    return message_say(&hud->badges[hud->badge_count++], key);
}

bool hud_is_you(const Play *play) {
    return runner_people(&play->runner) & 1U;
}

const Run *hud_best(const App *app) {
    return profile_best(app_profile(app), app_key(app));
}
