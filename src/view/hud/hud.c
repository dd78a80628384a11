// What the HUD of every game has. The stats and the results are in solo.c and match.c.
#include "view/hud/hud.h"

#include "view/hud/name.h"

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

static void describe_speed(Hud *hud, const Runner *runner) {
    uint32_t percent = (uint32_t)runner->speed;
    if (runner_is_steered(runner) || percent == PLAY_NORMAL_SPEED) {
        return;
    }
    Message *badge = hud_add_badge(hud, "badge.speed");
    if (percent > PLAY_NORMAL_SPEED) {
        message_with(badge, "times", percent / PLAY_NORMAL_SPEED, 0);
    } else {
        message_with(badge, "times", percent, 2);
    }
}

// What the board alone does not make plain.
static void describe_twists(Hud *hud, const Runner *runner) {
    const OuroGame *game = &runner->game;
    hud->twists = game->rules.twists;
    if (!hud->twists || runner->state == PLAY_OVER) {
        return;
    }
    if (game->listed && game->lists.confusion > 0) {
        message_with_count(hud_add_badge(hud, "badge.confused"), game->lists.confusion);
    }
    if (game->steps > runner->trace.before.steps && !(runner->trace.events & OURO_EVENT_MOVED)) {
        hud_add_badge(hud, "badge.blocked");
    }
}

static void describe_goal(Message *goal, const Runner *runner) {
    const OuroRules *rules = &runner->game.rules;
    if (runner_genre(runner)->waits) {
        message_say(goal, "goal.puzzle");
    } else if (hud_goal(runner) < rules->goal) {
        message_say(goal, "goal.fill");
    } else if (rules->goal) {
        message_with_count(message_say(goal, "goal.speedrun"), rules->goal);
    } else {
        bool timed = ouro_rules_ranking(rules) != runner_mode(runner)->ranking;
        message_say_named(goal, "goal.", timed ? "fill" : name_of_goal(rules));
    }
}

void hud_add_runner(Hud *hud, const Runner *runner) {
    const Genre *genre = runner_genre(runner);
    if (!hud->title.key[0]) {
        char buffer[OPTIONS_KEY_SIZE];
        Text key = text_in(buffer, sizeof buffer);
        options_key(&(OuroSetup){runner->game.rules, .maze.puzzle = genre->waits}, &key);
        GameName name;
        name_of_game(&name, buffer, "");
        hud->title = name.title;
    }
    hud->countdown = runner_countdown(runner);
    hud->winner = OURO_NOBODY;
    hud->stars = -1;
    describe_speed(hud, runner);
    if (genre->id == GENRE_MELEE || runner->seats[0].name) {
        hud_standings(hud, runner);
    }
    (genre->has_rival ? hud_match_stats : hud_solo_stats)(hud, runner);
    describe_twists(hud, runner);

    if (runner->state == PLAY_READY) {
        hud->headline = hud->title;
        describe_goal(&hud->detail, runner);
        if (runner->game.rules.respawn && runner->game.rules.ruleset != OURO_RULESET_STANDARD) {
            bool has_food = !ouro_rules_have(&runner->game.rules, OURO_TRAIT_KEEPS_TAIL);
            message_say(&hud->note, has_food ? "goal.respawn" : "goal.knockouts");
        }
    } else if (runner->state == PLAY_PAUSED) {
        message_say(&hud->headline, runner->watching ? "" : "state.paused");
    } else if (runner->state == PLAY_OVER || runner->game.match.between_rounds) {
        (ouro_rules_seats(&runner->game.rules) > 1 ? hud_match_result : hud_solo_result)(hud,
                                                                                         runner);
    }
}
