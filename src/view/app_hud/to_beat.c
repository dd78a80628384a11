// What there is to beat: a friend's result, or a ghost's.
#include "view/app_hud/app_hud.h"

static void describe_sender(const ScoreToBeat *to_beat, const OuroModeInfo *mode,
                            Message *message) {
    message_say(message, to_beat->time_ms ? "sender.time"
                         : to_beat->score ? "sender.score"
                                          : "sender.plain");
    message_with_text(message_with_count(message, to_beat->score), "name", to_beat->sender);
    message_with_time(message, mode, to_beat->time_ms);
}

void hud_add_score_to_beat(Hud *hud, const App *app) {
    const Play *play = app_play(app);
    const OuroGame *game = &play->runner.game;
    const Runner *ghost = &play->ghost;
    const ScoreToBeat *to_beat = &app_source(app)->to_beat;
    const OuroModeInfo *mode = runner_mode(&play->runner);
    OuroRanking ranking = ouro_rules_ranking(&game->rules);
    if (to_beat->score > 0 && ranking == OURO_RANK_BY_SCORE) {
        bool beaten = game->score > to_beat->score && !play->runner.replay.assisted;
        message_with_count(hud_add_badge(hud, beaten ? "badge.beaten" : "badge.to_beat"),
                           to_beat->score);
    } else if (to_beat->time_ms > 0 && ranking == OURO_RANK_BY_TIME) {
        bool beaten = game->status == OURO_WON && game->elapsed_ms < to_beat->time_ms &&
                      !play->runner.replay.assisted;
        message_with_time(hud_add_badge(hud, beaten ? "badge.time_beaten" : "badge.time_to_beat"),
                          mode, to_beat->time_ms);
    } else if (play->has_ghost && !ghost->replay.assisted) {
        hud_add_badge(hud, "badge.ghost");
    }
    if (play->has_ghost && ghost->replay.assisted) {
        hud_add_badge(hud, "badge.assisted_ghost");
    }

    if (to_beat->sender[0] && play->runner.state == PLAY_READY) {
        describe_sender(to_beat, mode, hud->note.key[0] ? &hud->detail : &hud->note);
    } else if (to_beat->sender[0]) {
        message_with_text(hud_add_badge(hud, "sender.plain"), "name", to_beat->sender);
    }
}
