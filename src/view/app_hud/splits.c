// A game's splits, each ahead of or behind the ghost or the best game.
#include "view/app_hud/app_hud.h"

static uint32_t gap_ms(const Play *play, int split) {
    uint32_t own = play->runner.splits.at_ms[split];
    uint32_t rival = play->rival_splits.at_ms[split];
    return own > rival ? own - rival : rival - own;
}

static void describe_row(const Play *play, int split, SplitRow *row) {
    bool full = play->runner.game.snakes[0].ending == OURO_ENDING_FULL_BOARD;
    if (split == SPLIT_FINISH && full) {
        message_say(&row->label, "split.full");
    } else {
        message_with_count(message_say(&row->label, "value.count"),
                           split == SPLIT_FINISH ? ouro_rules_goal(&play->runner.game.rules)
                                                 : split_score(split));
    }
    message_say_clock(&row->time, play->runner.splits.at_ms[split]);
    row->ahead = play->runner.splits.at_ms[split] <= play->rival_splits.at_ms[split];
    if (play->rival_splits.at_ms[split] > 0) {
        message_say(&row->lead, row->ahead ? "split.ahead" : "split.behind");
        message_with_hundredths(&row->lead, gap_ms(play, split));
    }
}

void hud_add_splits(Hud *hud, const App *app) {
    const Play *play = app_play(app);
    int latest = -1;
    for (int split = 0; split < SPLIT_COUNT; split++) {
        if (play_shows_split(play, split)) {
            describe_row(play, split, &hud->splits[hud->split_count++]);
            latest = split;
        }
    }
    if (latest < 0 || latest == SPLIT_FINISH) {
        return;
    }
    const SplitRow *row = &hud->splits[hud->split_count - 1];
    bool compared = row->lead.key[0];
    Message *badge = hud_add_badge(hud, !compared    ? "badge.split"
                                        : row->ahead ? "badge.ahead"
                                                     : "badge.behind");
    message_with_hundredths(message_with_count(badge, split_score(latest)),
                            compared ? gap_ms(play, latest) : play->runner.splits.at_ms[latest]);
}
