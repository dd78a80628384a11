// A room's client and its pictures. A module of its own, so that only those who play together
// download it. web/js/room/engine.js is the other side.
#include "room/client/client.h"
#include "room/match/match.h"
#include "wasm/bridge.h"
#include "wasm/events.h"
#include "wasm/json.h"
#include "wasm/picture.h"

__attribute__((import_module("page"), import_name("send"))) void page_send(const char *text,
                                                                           size_t length);

static Client client;
static Scene scene;
static Theme theme;

EXPORT(int, edition, void) {
    return ROOM_EDITION;
}

static void send_message(void *connection, Span message) {
    (void)connection;
    page_send(message.start, message.length);
}

EXPORT(void, open, void) {
    client_open(&client, send_message, NULL);
}

EXPORT(void, ping, double now_ms) {
    client_ping(&client, now_ms);
}

EXPORT(void, hear, size_t length, double now_ms) {
    client_hear(&client, (const uint8_t *)inbox(length).start, length, now_ms);
}

EXPORT(void, stop, void) {
    client_stop(&client);
}

// Call `advance` first. With `two_buttons`, left and right turn the snake as seen from its head.
EXPORT(void, press, OuroDirection way, bool two_buttons) {
    if (!two_buttons) {
        client_turn(&client, way);
    } else if (ouro_dx(way) && client.has_board && client.seat != OURO_NOBODY) {
        client_turn(&client, (OuroDirection)((client_aim(&client) + way) % OURO_DIRECTIONS));
    }
}

// Answers with the names of what happened, each followed by a space, as the game's module does.
EXPORT(const char *, advance, double now_ms) {
    Text *names = begin_answer();
    unsigned events = client_advance(&client, now_ms);
    text_add(names, events & ouro_event_ate(client.seat > 0 ? client.seat : 0) ? "ate " : "");
    name_board_events(names, events);
    text_add(names, events & CLIENT_EVENT_COUNTED ? "counted " : "");
    return names->bytes;
}

static void add_rank(Text *json, const OuroGame *game, int seat) {
    json_open(json, NULL, '{');
    if (client.racer != OURO_NOBODY) {
        json_number(json, "score", client.scores.scores[seat]);
        json_bool(json, "out", client.scores.out[seat]);
    } else {
        const OuroSnake *snake = &game->snakes[seat];
        json_number(json, "score", ouro_seat_score(game, seat));
        json_bool(json, "out", snake->length == 0);
        if (game->rules.snakes > 0) {
            json_number(json, "health", snake->length > 0 ? game->lists.fighters[seat].health : 0);
        }
        if (client.countdown && snake->length > 0) {
            json_number(json, "x", ouro_cell_x(game, snake->head));
            json_number(json, "y", ouro_cell_y(game, snake->head));
        }
    }
    json_close(json, '}');
}

// A Progress of web/js/room/types.js, or null with no board. It has only what the server has
// confirmed, so no figure is ever taken back.
EXPORT(const char *, progress, void) {
    if (!client.has_board) {
        return "null";
    }
    const OuroGame *game = &client.known.game;
    bool race = client.racer != OURO_NOBODY;
    uint32_t limit_ms = race ? RACE_LONGEST_MS : ouro_rules_time_limit_ms(&game->rules);
    uint32_t left_ms = limit_ms > game->elapsed_ms ? limit_ms - game->elapsed_ms : 0;
    Text *json = begin_answer();
    json_open(json, NULL, '{');
    json_string(json, "mode", ouro_mode_info(game->rules.mode)->name);
    json_number(json, "columns", game->rules.width);
    json_number(json, "rows", game->rules.height);
    json_number(json, "countdown", client.countdown);
    if (limit_ms) {
        json_number(json, "secondsLeft", (left_ms + 999) / 1000);
    }
    if (race) {
        json_number(json, "racer", client.racer);
    }
    json_bool(json, "respawns", game->rules.respawn);
    json_bool(json, "betweenRounds", game->match.between_rounds);
    if (game->match.between_rounds && game->match.round_winner != OURO_NOBODY) {
        json_number(json, "roundWinner", game->match.round_winner);
    }
    json_open(json, "ranks", '[');
    for (int seat = 0; seat < (race ? client.scores.count : game->snake_count); seat++) {
        add_rank(json, game, seat);
    }
    json_close(json, ']');
    json_close(json, '}');
    return json->bytes;
}

// Takes a theme's name. Call it before any drawing.
EXPORT(void, use_theme, size_t length, bool system_dark) {
    theme = *theme_named(inbox(length), system_dark);
}

// Of a player's outfit only the food is worn here, since all must agree on whose snake is green.
EXPORT(void, use_food, size_t length) {
    int food = word_index(FOOD_NAMES, inbox(length));
    theme.food = (uint8_t)(food < 0 ? 0 : food);
}

static const Picture *draw(bool calm) {
    static Picture picture;
    picture.columns = scene.game->rules.width;
    picture.rows = scene.game->rules.height;
    draw_scene(&picture.list, &scene, &theme, calm);
    return &picture;
}

EXPORT(const Picture *, draw_board, bool calm) {
    scene_of_trace(&scene, &client.shown.game, &client.shown.trace, (float)client.since_step_ms);
    for (Figure *figure = scene.figures; figure < scene.figures + scene.figure_count; figure++) {
        if (client.seat != OURO_NOBODY && figure->seat == client.seat) {
            scene.mine = 1U << client.seat;
            figure->gaze = client_aim(&client);
        }
        if (client.racer != OURO_NOBODY && figure->seat >= 0) {
            figure->skin = (Skin)(SKIN_PLAYER + client.racer);
        }
    }
    return draw(calm);
}

EXPORT(const Picture *, draw_seat, int seat) {
    static OuroGame game;
    scene_of_seat(&scene, &game, seat);
    return draw(true);
}
