// What there is to beat: a friend's result, or a ghost's.
#include "view/hud/race.h"

static void describe_sender(const Dare *dare, Message *message) {
    message_say(message, dare->time_ms ? "dare.time" : dare->score ? "dare.score" : "dare.plain");
    message_with_text(message_with_count(message, dare->score), "name", dare->sender);
    message_with_hundredths(message, dare->time_ms);
}

void hud_dare(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroGame *game = &play->game;
    const Ghost *ghost = &play->ghost;
    const Dare *dare = &app_source(app)->dare;
    OuroRanking ranking = ouro_rules_ranking(&game->rules);
    if (dare->score > 0 && ranking == OURO_RANK_BY_SCORE) {
        bool beaten = game->score > dare->score && !play->replay.assisted;
        message_with_count(hud_add_badge(hud, beaten ? "badge.beaten" : "badge.to_beat"),
                           dare->score);
    } else if (dare->time_ms > 0 && ranking == OURO_RANK_BY_TIME) {
        bool beaten =
            game->status == OURO_WON && game->elapsed_ms < dare->time_ms && !play->replay.assisted;
        message_with_hundredths(
            hud_add_badge(hud, beaten ? "badge.time_beaten" : "badge.time_to_beat"), dare->time_ms);
    } else if (ghost->present && !ghost->replay.assisted) {
        hud_add_badge(hud, "badge.ghost");
    }
    if (ghost->present && ghost->replay.assisted) {
        hud_add_badge(hud, "badge.assisted_ghost");
    }

    if (dare->sender[0] && play->state == PLAY_READY) {
        describe_sender(dare, hud->note.key[0] ? &hud->detail : &hud->note);
    } else if (dare->sender[0]) {
        message_with_text(hud_add_badge(hud, "dare.plain"), "name", dare->sender);
    }
}
