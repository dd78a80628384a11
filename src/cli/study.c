// Positions on their way out of a replay and into the arena, and the champion's findings in words.
#include "cli/study.h"

#include "arena/battlesnake/request.h"
#include "arena/position.h"
#include "arena/protocol.h"
#include "arena/report.h"
#include "base/text.h"
#include "os/files.h"
#include "play/study/analysis.h"
#include "positions/request.h"
#include "replay/given.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    REQUEST_TIMEOUT_MS = 500,
    LEAST_POSITIONS = 1000,
    MOST_POSITIONS = 100 * 1000 * 1000,
};

// A snake's name, or its number as a line's "you" has it.
static int argument_seat(const Arguments *arguments, const OuroReplay *replay) {
    const char *text = argument_text(arguments, "seat", "0");
    int seats = ouro_rules_seats(&replay->setup.rules);
    uint64_t number = 0;
    if (span_number(span_of(text), (uint64_t)seats - 1, &number)) {
        return (int)number;
    }
    int found = OURO_NOBODY;
    for (int seat = 0; seat < seats && *text; seat++) {
        if (span_is(span_of(text), replay->names[seat])) {
            if (found != OURO_NOBODY) {
                fail_with("--seat %s: seats %d and %d both have that name", text, found, seat);
            }
            found = seat;
        }
    }
    if (found == OURO_NOBODY) {
        fail_with("--seat %s: it must be from 0 to %d, or a name that 'ouro replay info' lists",
                  text, seats - 1);
    }
    return found;
}

// Every turn of a replay gets the same ids, so that a server takes them for one game.
static void print_request(const OuroReplay *replay, const OuroGame *game, int seat) {
    if (!ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH) || game->rules.respawn) {
        fail_with("only a game of Melee, without respawn, can be a Battlesnake request");
    }
    json_t *request =
        request_write(game, seat, &(GameDetails){.game_id = "replay"}, REQUEST_TIMEOUT_MS);
    json_t *snakes = json_object_get(json_object_get(request, "board"), "snakes");
    size_t listed = 0;
    for (int each = 0; each < game->snake_count; each++) {
        json_t *snake = game->snakes[each].length > 0 ? json_array_get(snakes, listed++) : NULL;
        if (snake && replay->names[each][0]) {
            json_object_set_new(snake, "name", json_string(replay->names[each]));
        }
    }
    if (replay->map_name[0]) {
        json_object_set_new(json_object_get(request, "game"), "map", json_string(replay->map_name));
    }
    report_end(request);
}

void study_print_position(const Arguments *arguments, const OuroReplay *replay) {
    if (!argument_given(arguments, "turn")) {
        fail_with("missing --turn N, the turn to print");
    }
    OuroGame game;
    OuroReplayCursor cursor;
    ouro_replay_rewind(replay, &cursor, &game);
    uint32_t turn_steps = ouro_turn_steps(&game.rules);
    int turn = argument_int(arguments, "turn", (int)replay->first_step,
                            (int)(replay->steps / turn_steps), 0);
    int seat = argument_seat(arguments, replay);
    ouro_replay_run_to(replay, &cursor, &game, (uint32_t)turn * turn_steps);
    if (ouro_seat_is_out(&game, seat)) {
        fail_with("seat %d is out on turn %d; choose an earlier turn, or another --seat", seat,
                  turn);
    }
    if (argument_given(arguments, "request")) {
        print_request(replay, &game, seat);
    } else {
        protocol_write_position(stdout, &game, seat);
    }
}

static double percent(int chance) {
    return 100.0 * chance / OURO_CERTAIN;
}

static void print_slide(const LossFinding *finding) {
    puts("no single move lost it.");
    if (finding->chance == 0) {
        printf("  It was proved lost already on turn %" PRIu32 ".\n", finding->step);
        return;
    }
    printf("  Its chance is judged at %.1f%% on turn %" PRIu32 ", and slid from there.\n",
           percent(finding->chance), finding->step);
    if (finding->better != OURO_NO_INPUT) {
        printf("  Its last way out was %s on turn %" PRIu32 ", with a chance judged at %.1f%%.\n",
               ouro_direction_name(finding->better), finding->move_step,
               percent(finding->better_chance));
    }
}

static void print_finding(const LossFinding *finding, const char *name) {
    printf("Seat %d%s%s%s: ", finding->seat, *name ? " (" : "", name, *name ? ")" : "");
    if (finding->kind == FINDING_GRADUAL) {
        print_slide(finding);
        return;
    }
    if (finding->played == OURO_NO_INPUT) {
        printf("lost by its last move, on turn %" PRIu32 ", which the file does not record.\n",
               finding->step);
    } else {
        printf("lost by going %s on turn %" PRIu32 ".\n", ouro_direction_name(finding->played),
               finding->step);
    }
    if (finding->kind == FINDING_PROVED) {
        puts("  Proved: the best replies then beat it, unless new food or hazards save it.");
    } else {
        printf("  Judged, not proved: that left it a chance of about %.1f%%.\n",
               percent(finding->played_chance));
    }
    printf("  Better was %s, ", ouro_direction_name(finding->better));
    if (finding->better_chance == OURO_CERTAIN) {
        puts("which is proved to win in the same sense.");
    } else {
        printf("with a chance judged at %.1f%%.\n", percent(finding->better_chance));
    }
}

static json_t *finding_json(const LossFinding *finding, const char *name) {
    json_t *object =
        json_pack("{s:i, s:s?, s:s, s:i}", "seat", finding->seat, "name", *name ? name : NULL,
                  "verdict", finding_kind_name(finding->kind), "turn", (int)finding->step);
    if (finding->kind != FINDING_GRADUAL) {
        const char *played =
            finding->played == OURO_NO_INPUT ? NULL : ouro_direction_name(finding->played);
        json_object_update_new(object,
                               json_pack("{s:s?, s:f, s:s, s:f}", "move", played, "chance",
                                         (double)finding->played_chance / OURO_CERTAIN, "better",
                                         ouro_direction_name(finding->better), "better_chance",
                                         (double)finding->better_chance / OURO_CERTAIN));
        return object;
    }
    json_object_set_new(object, "chance", json_real((double)finding->chance / OURO_CERTAIN));
    if (finding->better != OURO_NO_INPUT) {
        json_object_update_new(
            object, json_pack("{s:i, s:s, s:f}", "way_out_turn", (int)finding->move_step, "better",
                              ouro_direction_name(finding->better), "better_chance",
                              (double)finding->better_chance / OURO_CERTAIN));
    }
    return object;
}

void study_print_analysis(const Arguments *arguments, const OuroReplay *replay) {
    if (ouro_rules_seats(&replay->setup.rules) == 1 || replay->setup.rules.respawn) {
        fail_with("the champion analyses duels, and Melee with rivals and without respawn");
    }
    bool is_for_one = argument_given(arguments, "seat");
    int positions = argument_int(arguments, "positions", LEAST_POSITIONS, MOST_POSITIONS,
                                 ANALYSIS_USUAL_POSITIONS);
    static Analysis analysis;
    analysis_start(&analysis, replay, is_for_one ? 1U << argument_seat(arguments, replay) : ~0U,
                   (uint32_t)positions);
    OuroChampion *champion = allocate(1, ouro_champion_size());
    while (analysis_continue(&analysis, champion)) {
    }
    free(champion);

    const LossFinding *first = analysis.found.findings;
    const LossFinding *end = first + analysis.found.count;
    if (argument_given(arguments, "json")) {
        json_t *list = json_array();
        for (const LossFinding *finding = first; finding < end; finding++) {
            json_array_append_new(list, finding_json(finding, replay->names[finding->seat]));
        }
        json_dumpf(list, stdout, JSON_COMPACT | JSON_REAL_PRECISION(3));
        putchar('\n');
        json_decref(list);
    } else if (first == end) {
        puts(is_for_one ? "That snake has not lost." : "No snake has lost.");
    } else {
        for (const LossFinding *finding = first; finding < end; finding++) {
            print_finding(finding, replay->names[finding->seat]);
        }
    }
}

static void move_seat(BotLine *to, int to_seat, const BotLine *from, int seat) {
    to->snakes[to_seat] = from->snakes[seat];
    to->ways[to_seat] = from->ways[seat];
    to->health[to_seat] = from->health[seat];
}

static void seat_you_first(BotLine *line) {
    static BotLine before;
    before = *line;
    move_seat(line, 0, &before, before.you);
    int count = 1;
    for (int seat = 0; seat < before.snake_count; seat++) {
        if (seat != before.you && before.snakes[seat].count > 0) {
            move_seat(line, count++, &before, seat);
        }
    }
    line->snake_count = count;
    line->you = 0;
}

void study_read_position(const char *path, OuroGame *game) {
    static SnakeRequest request;
    static char *bytes; // fail_with() does not return
    size_t length = 0;
    bytes = file_read(path, PROTOCOL_MAX_LINE, &length);
    Span text = span_without_mark((Span){bytes, length});
    if (memchr(bytes, '\0', length)) {
        fail_with("%s: this is not UTF-8 text; 'ouro replay position' prints a replay's turn",
                  file_name(path));
    }
    OuroSketchError error = {.cause = ouro_request_read(&request, text.start, text.length)};
    if (!request.has_board) {
        error.cause = ouro_bot_line_read(&request.line, text.start, text.length);
    }
    if (!error.cause) {
        error = request.has_board ? ouro_game_of_request(game, &request)
                                  : ouro_game_of_line(game, &request.line);
    }
    if (error.cause) {
        char message[POSITION_ERROR_SIZE];
        position_describe_error(error, message);
        fail_with("%s must hold one request or one bot line, as 'ouro replay position' prints: %s",
                  file_name(path), message);
    }
    if (!ouro_can_be_given(&(OuroSetup){.rules = game->rules})) {
        fail_with("%s: a line does not hold all of a game with twists, hunters or a time limit",
                  file_name(path));
    }
    bool is_out = ouro_seat_is_out(game, request.line.you);
    seat_you_first(&request.line);
    bool has_lost_rivals = ouro_rules_seats(&game->rules) > 1 && request.line.snake_count == 1;
    if (is_out || has_lost_rivals || game->status != OURO_PLAYING) {
        fail_with("%s: the game is over for its \"you\"", file_name(path));
    }
    if (game->steps > OURO_REPLAY_MAX_STEPS) {
        fail_with("%s: \"turn\" can be %d at most", file_name(path), OURO_REPLAY_MAX_STEPS);
    }
    // The first game checked the file as it was written. This one has the seats that it is played
    // in.
    ouro_game_of_line(game, &request.line);
    free(bytes);
}
