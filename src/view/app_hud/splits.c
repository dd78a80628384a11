// A game's splits, each ahead of or behind the ghost or the best game.
#include "view/app_hud/app_hud.h"

static uint32_t gap_ms(const Play *play, int split) {
    uint32_t own = play->runner.splits.at_ms[split];
    uint32_t rival = play->rival_splits.at_ms[split];
    return own > rival ? own - rival : rival - own;
}

// A gap too small for the clock to show is a tie.
static const char *standing_at(const Play *play, int split) {
    if (gap_ms(play, split) < 10) {
        return "tied";
    }
    return play->runner.splits.at_ms[split] < play->rival_splits.at_ms[split] ? "ahead" : "behind";
}

static void describe_row(const Play *play, int split, SplitRow *row) {
    bool full = play->runner.game.snakes[0].ending == OURO_ENDING_FULL_BOARD;
    if (split == SPLIT_FINISH && full) {
        message_say(&row->label, "split.full");
    } else {
        message_with_count(message_say(&row->label, "value.count"),
                           split == SPLIT_FINISH ? hud_goal(&play->runner) : split_score(split));
    }
    message_say_time(&row->time, runner_mode(&play->runner), play->runner.splits.at_ms[split]);
    row->ahead = play->runner.splits.at_ms[split] < play->rival_splits.at_ms[split] + 10;
    if (play->rival_splits.at_ms[split] > 0) {
        message_say_named(&row->lead, "split.", standing_at(play, split));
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
    Message *badge = hud_add_badge(hud, "badge.split");
    if (play->rival_splits.at_ms[latest] > 0) {
        message_say_named(badge, "badge.", standing_at(play, latest));
        message_with_hundredths(badge, gap_ms(play, latest));
    } else {
        message_with_time(badge, runner_mode(&play->runner), play->runner.splits.at_ms[latest]);
    }
    message_with_count(badge, split_score(latest));
}
