// What a room's page calls: its client, the replay of its last match, and the pictures of both.
// It is a module of its own, so that only those who play together download it.
// web/js/room/engine.js is the other side.
#include "room/client/client.h"
#include "room/match/match.h"
#include "wasm/bridge.h"
#include "wasm/canvas.h"
#include "wasm/events.h"
#include "wasm/hud_json.h"

__attribute__((import_module("page"), import_name("send"))) void page_send(const char *text,
                                                                           size_t length);

static Client client;
static Runner
    runner; // plays the replay while `watching`, and otherwise follows the client for the HUD
static bool watching;
static int watched_racer;            // whose board of a race the replay is, or OURO_NOBODY
static int colours[OURO_SEAT_LIMIT]; // by seat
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

// Shows the replay after that many steps. It goes on playing if it was.
EXPORT(void, seek, uint32_t step) {
    bool was_playing = runner.state == PLAY_PLAYING;
    static OuroGame game;
    OuroReplayCursor cursor;
    ouro_replay_rewind(&runner.replay, &cursor, &game);
    ouro_replay_run_to(&runner.replay, &cursor, &game, step > 0 ? step - 1 : 0);
    runner_watch_from(&runner, &game, cursor);
    for (int seat = 0; watched_racer == OURO_NOBODY && seat < OURO_SEAT_LIMIT; seat++) {
        runner.seats[seat].name = ""; // the page knows the names
    }
    if (step > 0) {
        runner_step(&runner); // so that the picture knows what the last step did
    }
    if (was_playing) {
        runner_resume(&runner);
    }
}

// Takes a replay's bytes and starts to play it. False if they are no replay.
EXPORT(bool, watch, size_t length, int racer) {
    const uint8_t *bytes = (const uint8_t *)inbox(length).start;
    watching = ouro_replay_decode(&runner.replay, bytes, length) == OURO_OK;
    watched_racer = racer;
    if (watching) {
        page_seek(0);
        runner_resume(&runner);
    }
    return watching;
}

EXPORT(void, stop_watching, void) {
    watching = false;
}

EXPORT(void, toggle_pause, void) {
    if (runner.state == PLAY_PLAYING) {
        runner_pause(&runner);
        return;
    }
    if (runner.game.steps == runner.replay.steps) {
        page_seek(0);
    }
    runner_resume(&runner);
}

// Answers with the names of what happened, each followed by a space, as the game's module does.
EXPORT(const char *, advance, double now_ms) {
    Text *names = begin_answer();
    unsigned events = watching ? runner_advance(&runner, now_ms) : client_advance(&client, now_ms);
    text_add(names, events & ouro_event_ate(client.seat > 0 ? client.seat : 0) ? "ate " : "");
    name_board_events(names, events);
    text_add(names, events & CLIENT_EVENT_COUNTED ? "counted " : "");
    return names->bytes;
}

static int shown_racer(void) {
    return watching ? watched_racer : client.racer;
}

// A race's other boards are known only by their scores, and its clock is the room's.
static void describe_race(Hud *hud, const OuroGame *game) {
    uint32_t left_ms = RACE_LONGEST_MS > game->elapsed_ms ? RACE_LONGEST_MS - game->elapsed_ms : 0;

    hud->stat_count = 0;
    message_say_seconds(hud_add_stat(hud, "stat.time_left"), (left_ms + 999) / 1000);
    hud->standing_count = client.scores.count;
    for (int seat = 0; seat < client.scores.count; seat++) {
        hud->standings[seat] = (Standing){.score = client.scores.scores[seat],
                                          .health = HUD_NO_HEALTH,
                                          .alive = !client.scores.out[seat]};
    }
}

// Where each snake's head is, so that a countdown can put names beside them and keep clear of them.
static void add_heads(Text *json, const OuroGame *game) {
    json_open(json, "heads", '[');
    for (int snake = 0; !watching && client.countdown && snake < ouro_rules_seats(&game->rules);
         snake++) {
        json_open(json, NULL, '{');
        json_number(json, "seat", client.racer != OURO_NOBODY ? client.racer : snake);
        json_number(json, "x", ouro_cell_x(game, game->snakes[snake].head));
        json_number(json, "y", ouro_cell_y(game, game->snakes[snake].head));
        json_close(json, '}');
    }
    json_close(json, ']');
}

// A Progress of web/js/room/types.js, or null with no board. It has only what the server has
// confirmed, so no figure is ever taken back.
EXPORT(const char *, progress, void) {
    if (!watching && !client.has_board) {
        return "null";
    }
    if (!watching) {
        runner_follow(&runner, &client.known.game, client.seat);
    }
    const OuroGame *game = &runner.game;
    Hud hud = {0};
    if (shown_racer() != OURO_NOBODY) {
        message_say(&hud.title, "room.race");
    }
    hud_add_runner(&hud, &runner);
    hud.countdown = watching ? 0 : client.countdown;
    if (!watching && client.racer != OURO_NOBODY) {
        describe_race(&hud, game);
    }
    Text *json = begin_json('{');
    json_hud(json, &hud);
    json_number(json, "columns", game->rules.width);
    json_number(json, "rows", game->rules.height);
    json_number(json, "racer", shown_racer());
    json_number(json, "step", watching ? game->steps : 0);
    json_number(json, "steps", watching ? runner.replay.steps : 0);
    json_bool(json, "paused", watching && runner.state != PLAY_PLAYING);
    add_heads(json, game);
    return end_json(json);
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

// A scene gives each seat a skin of its own, but in a room a member keeps theirs in any seat.
EXPORT(void, use_colour, int seat, int colour) {
    colours[seat % OURO_SEAT_LIMIT] = colour % OURO_SEAT_LIMIT;
}

static void recolour(Skin *skin) {
    int seat = (int)*skin - SKIN_PLAYER;
    if (seat < OURO_SEAT_LIMIT) {
        *skin = (Skin)(SKIN_PLAYER + colours[shown_racer() == OURO_NOBODY ? seat : shown_racer()]);
    }
}

EXPORT(const Picture *, draw_board, bool calm) {
    int own_seat = watching ? OURO_NOBODY : client.seat;
    if (watching) {
        scene_of_runner(&page_scene, &runner);
    } else {
        scene_of_trace(&page_scene, &client.shown.game, &client.shown.trace,
                       (float)client.since_step_ms);
    }
    bool among_rivals = own_seat != OURO_NOBODY && client.racer == OURO_NOBODY;
    page_scene.mine = among_rivals ? 1U << colours[own_seat] : 0;
    for (Figure *figure = page_scene.figures; figure < page_scene.figures + page_scene.figure_count;
         figure++) {
        recolour(&figure->skin);
        if (own_seat != OURO_NOBODY && figure->seat == own_seat) {
            figure->gaze = client_aim(&client);
        }
    }
    for (int index = 0; index < page_scene.mark_count; index++) {
        recolour(&page_scene.marks[index].skin);
    }
    return picture_of_scene(&theme, calm);
}

EXPORT(const Picture *, draw_colour, int colour) {
    static OuroGame game;
    scene_of_seat(&page_scene, &game, colour);
    return picture_of_scene(&theme, true);
}
