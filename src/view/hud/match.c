// The stats and results of duels and of Melee.
#include "view/hud/match.h"

enum {
    HUNGRY_HEALTH = 25
};

// Whether "you" means one person, and everybody else is the computer.
static bool is_alone(const Play *play) {
    return runner_people(&play->runner) == 1 && play->runner.seats[1].source == SEAT_COMPUTER;
}

void hud_duel_stats(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    bool alone = is_alone(play);
    hud_add_count(hud, alone ? "stat.you" : "stat.player_1", play->runner.game.match.wins[0]);
    hud_add_count(hud, alone ? "stat.computer" : "stat.player_2", play->runner.game.match.wins[1]);
    hud_add_count(hud, "stat.first_to", play->runner.game.rules.rounds);
}

static void describe_winner(const Play *play, Hud *hud) {
    int8_t winner = play->runner.game.match.round_winner;
    const char *prefix = play->runner.state == PLAY_OVER ? "match." : "round.";
    if (winner == OURO_NOBODY) {
        message_say(&hud->headline, play->runner.state == PLAY_OVER ? "result.draw" : "round.draw");
    } else if (hud_is_you(play) && play->runner.seats[winner].source == SEAT_COMPUTER) {
        message_say_named(&hud->headline, prefix, "computer");
        hud->tone = TONE_BAD;
    } else {
        message_say_named(&hud->headline, prefix, is_alone(play) ? "you" : "player");
        message_with(&hud->headline, "player", (uint32_t)winner + 1, 0);
        hud->tone = TONE_GOOD;
    }
}

void hud_duel_result(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroMatch *match = &play->runner.game.match;
    describe_winner(play, hud);
    message_with(message_say(&hud->detail, "match.score"), "first", match->wins[0], 0);
    message_with(&hud->detail, "second", match->wins[1], 0);
    OuroEnding ending = play->runner.game.snakes[0].ending;
    if (ending == OURO_ENDING_HEAD_ON || ending == OURO_ENDING_FULL_BOARD) {
        message_say_named(&hud->note, "ending.", ouro_ending_name(ending));
    }
}

int hud_standings(const OuroGame *game, unsigned mine, Standing *rows) {
    for (int seat = 0; seat < game->snake_count; seat++) {
        bool alive = game->snakes[seat].length > 0;
        rows[seat] = (Standing){.seat = seat,
                                .score = ouro_seat_score(game, seat),
                                .place = ouro_seat_place(game, seat),
                                .health = alive ? game->lists.fighters[seat].health : 0,
                                .alive = alive,
                                .mine = mine >> seat & 1U};
        message_say_named(&rows[seat].name, "snake.", (const char[]){(char)('0' + seat), '\0'});
    }
    return game->snake_count;
}

static void with_place(Message *message, const OuroGame *game) {
    message_with(message, "place", (uint32_t)ouro_seat_place(game, 0), 0);
    message_with(message, "snakes", game->snake_count, 0);
}

static void describe_own_state(const Play *play, Hud *hud) {
    const Standing *own = &hud->standings[0];
    if (play->runner.state == PLAY_OVER || play->runner.game.match.between_rounds) {
        return;
    }
    if (runner_is_left_to_computers(&play->runner) && is_alone(play)) {
        with_place(hud_add_badge(hud, "badge.out"), &play->runner.game);
    } else if (runner_is_left_to_computers(&play->runner)) {
        hud_add_badge(hud, "badge.all_out");
    } else if (is_alone(play) && own->health <= HUNGRY_HEALTH) {
        hud_add_badge(hud, own->alive ? "badge.hungry" : "badge.respawning");
    }
}

void hud_melee_stats(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroGame *game = &play->runner.game;
    uint32_t alive = 0;
    hud->standing_count = hud_standings(game, runner_people(&play->runner), hud->standings);
    for (Standing *row = hud->standings; row < hud->standings + hud->standing_count; row++) {
        alive += row->alive;
        if (row->mine) {
            message_say(&row->name, is_alone(play) ? "stat.you" : "snake.player");
            message_with(&row->name, "player", (uint32_t)row->seat + 1, 0);
        }
    }

    uint32_t limit_ms = ouro_rules_time_limit_ms(&game->rules);
    if (play->runner.watching || (limit_ms && is_alone(play))) {
        hud_add_count(hud, play->runner.watching ? "stat.player_1" : "stat.score",
                      hud->standings[0].score);
    }
    if (limit_ms) {
        uint32_t left_ms = limit_ms > game->elapsed_ms ? limit_ms - game->elapsed_ms : 0;
        message_with(message_say(hud_add_stat(hud, "stat.time_left"), "value.seconds"), "seconds",
                     (left_ms + 999) / 1000, 0);
    } else {
        message_say_share(hud_add_stat(hud, "stat.alive"), alive, game->snake_count);
    }
    if (is_alone(play)) {
        hud_add_count(hud, "stat.health", (uint32_t)hud->standings[0].health);
    }
    if (!limit_ms && game->rules.rounds > 1) {
        hud_add_count(hud, "stat.first_to", game->rules.rounds);
    }
    describe_own_state(play, hud);
}

void hud_melee_result(const App *app, Hud *hud) {
    const Play *play = app_play(app);
    const OuroGame *game = &play->runner.game;
    describe_winner(play, hud);
    if (is_alone(play)) {
        with_place(message_say(&hud->detail, "result.place"), game);
    }
    if (is_alone(play) && game->snakes[0].length == 0 && !game->rules.respawn) {
        message_say_named(&hud->note, "ending.", ouro_ending_name(game->snakes[0].ending));
    }
}
