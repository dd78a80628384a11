// The standings, and the stats and results of games with rivals: the duels and Melee.
#include "view/hud/hud.h"

#include "ouro/hazard.h"

// The seat that "you" means, or OURO_NOBODY. It is that of the only person at this screen, but not
// when a second player is left alone because the first has handed over to the autopilot.
static int own_seat(const Runner *runner) {
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        if (runner_people(runner) == 1U << seat && (seat == 0 || runner->seats[seat].name)) {
            return seat;
        }
    }
    return OURO_NOBODY;
}

static void name_seat(Message *name, const Runner *runner, int seat) {
    if (runner->seats[seat].name) {
        message_with_text(message_say(name, "value.text"), "text", runner->seats[seat].name);
    } else if (runner->seats[seat].source == SEAT_PERSON) {
        message_say(name, seat == own_seat(runner) ? "stat.you" : "snake.player");
        message_with(name, "player", (uint32_t)seat + 1, 0);
    } else {
        message_say_named(name, "snake.", (const char[]){(char)('0' + seat), '\0'});
    }
}

// A constrictor's health is always full, so it is not shown.
static bool shows_health(const OuroRules *rules) {
    return ouro_rules_have(rules, OURO_TRAIT_HEALTH) &&
           !ouro_rules_have(rules, OURO_TRAIT_KEEPS_TAIL);
}

void hud_standings(Hud *hud, const Runner *runner) {
    const OuroGame *game = &runner->game;
    hud->standing_count = ouro_rules_seats(&game->rules);
    for (int seat = 0; seat < hud->standing_count; seat++) {
        Standing *row = &hud->standings[seat];
        name_seat(&row->name, runner, seat);
        row->score = ouro_seat_score(game, seat);
        row->alive = game->snakes[seat].length > 0;
        row->mine = runner->seats[seat].source == SEAT_PERSON;
        row->health = HUD_NO_HEALTH;
        if (shows_health(&game->rules)) {
            row->health = row->alive ? game->lists.fighters[seat].health : 0;
        }
    }
}

// Without standings, the rounds that each has won are stats.
static void describe_duel_stats(Hud *hud, const Runner *runner) {
    const OuroGame *game = &runner->game;
    if (hud->standing_count == 0) {
        bool is_you = own_seat(runner) == 0;
        hud_add_count(hud, is_you ? "stat.you" : "stat.player_1", game->match.wins[0]);
        hud_add_count(hud, is_you ? "stat.computer" : "stat.player_2", game->match.wins[1]);
    }
    hud_add_count(hud, "stat.first_to", game->rules.rounds);
}

static void with_place(Message *message, const OuroGame *game, int seat) {
    message_with(message, "place", (uint32_t)ouro_seat_place(game, seat), 0);
    message_with(message, "snakes", game->snake_count, 0);
}

static void describe_own_state(Hud *hud, const Runner *runner) {
    const OuroGame *game = &runner->game;
    int own = own_seat(runner);
    if (runner->state == PLAY_OVER || game->match.between_rounds) {
        return;
    }
    if (own == OURO_NOBODY) {
        if (runner_is_left_to_computers(runner)) {
            hud_add_badge(hud, "badge.all_out");
        }
    } else if (!hud->standings[own].alive && !game->rules.respawn) {
        with_place(hud_add_badge(hud, "badge.out"), game, own);
    } else if (!hud->standings[own].alive) {
        hud_add_badge(hud, "badge.respawning");
    } else if (ouro_hazard_damage(game, game->snakes[own].head) > 0) {
        hud_add_badge(hud, "badge.hazard");
    } else if (game->lists.fighters[own].health <= HUD_HUNGRY_HEALTH) {
        hud_add_badge(hud, "badge.hungry");
    }
}

static void describe_melee_stats(Hud *hud, const Runner *runner) {
    const OuroGame *game = &runner->game;
    int own = own_seat(runner);
    uint32_t limit_ms = ouro_rules_time_limit_ms(&game->rules);
    if (game->snake_count == 1) {
        hud_add_count(hud, "stat.score", game->score);
    } else if (runner->watching && !runner->seats[0].name) {
        hud_add_count(hud, "stat.player_1", hud->standings[0].score);
    } else if (limit_ms && own != OURO_NOBODY) {
        hud_add_count(hud, "stat.score", hud->standings[own].score);
    }
    if (limit_ms) {
        uint32_t left_ms = limit_ms > game->elapsed_ms ? limit_ms - game->elapsed_ms : 0;
        message_say_seconds(hud_add_stat(hud, "stat.time_left"), (left_ms + 999) / 1000);
    } else if (game->snake_count > 1) {
        uint32_t alive = 0;
        for (int seat = 0; seat < hud->standing_count; seat++) {
            alive += hud->standings[seat].alive;
        }
        message_say_share(hud_add_stat(hud, "stat.alive"), alive, game->snake_count);
    }
    if (own != OURO_NOBODY && shows_health(&game->rules)) {
        hud_add_count(hud, "stat.health", (uint32_t)hud->standings[own].health);
    }
    if (!limit_ms && game->rules.rounds > 1) {
        hud_add_count(hud, "stat.first_to", game->rules.rounds);
    }
    describe_own_state(hud, runner);
}

void hud_match_stats(Hud *hud, const Runner *runner) {
    if (runner_genre(runner)->id == GENRE_MELEE) {
        describe_melee_stats(hud, runner);
    } else {
        describe_duel_stats(hud, runner);
    }
}

static void describe_winner(Hud *hud, const Runner *runner) {
    bool over = runner->state == PLAY_OVER;
    const char *prefix = over ? "match." : "round.";
    hud->winner = (int)runner->game.match.round_winner;
    if (hud->winner == OURO_NOBODY) {
        message_say(&hud->headline, over ? "result.draw" : "round.draw");
        return;
    }
    const Seat *winner = &runner->seats[hud->winner];
    hud->tone = TONE_GOOD;
    if (hud->winner == own_seat(runner)) {
        message_say_named(&hud->headline, prefix, "you");
    } else if (winner->name) {
        message_with_text(message_say_named(&hud->headline, prefix, "named"), "name", winner->name);
        hud->tone = runner_is_steered(runner) ? TONE_BAD : TONE_GOOD;
    } else if (runner->seats[0].source == SEAT_PERSON && winner->source == SEAT_COMPUTER) {
        message_say_named(&hud->headline, prefix, "computer");
        hud->tone = TONE_BAD;
    } else {
        message_say_named(&hud->headline, prefix, "player");
        message_with(&hud->headline, "player", (uint32_t)hud->winner + 1, 0);
    }
}

void hud_match_result(Hud *hud, const Runner *runner) {
    const OuroGame *game = &runner->game;
    int own = own_seat(runner);
    describe_winner(hud, runner);
    if (runner_genre(runner)->id != GENRE_MELEE) {
        message_with(message_say(&hud->detail, "match.score"), "first", game->match.wins[0], 0);
        message_with(&hud->detail, "second", game->match.wins[1], 0);
        OuroEnding ending = game->snakes[0].ending;
        if (ending == OURO_ENDING_HEAD_ON || ending == OURO_ENDING_FULL_BOARD) {
            message_say_named(&hud->note, "ending.", ouro_ending_name(ending));
        }
    } else if (own != OURO_NOBODY) {
        with_place(message_say(&hud->detail, "result.place"), game, own);
        if (!hud->standings[own].alive && !game->rules.respawn) {
            message_say_named(&hud->note, "ending.", ouro_ending_name(game->snakes[own].ending));
        }
    }
}
