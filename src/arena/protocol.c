// Writes bot lines, and knows the words that answer them.
#include "arena/protocol.h"

#include "ouro/hazard.h"
#include "ouro/option.h"
#include "positions/line.h"
#include "text/bot_line.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

static const OuroModeInfo *mode_of(const OuroGame *game) {
    return ouro_mode_info(game->rules.mode);
}

Span protocol_ruleset_name(const OuroRules *rules) {
    return word_at(ouro_option(OURO_OPTION_RULESET)->words, rules->ruleset);
}

static void write_coordinate(FILE *out, int number) {
    if (number < 0) {
        putc_unlocked('-', out);
    }
    if (abs(number) >= 10) {
        putc_unlocked('0' + abs(number) / 10, out);
    }
    putc_unlocked('0' + abs(number) % 10, out);
}

// Cells are most of a line. With Jansson or even fprintf(), writing a long snake would take longer
// than sending it: see bench/arena.c.
static void write_place(FILE *out, int index, int x, int y) {
    if (index > 0) {
        putc_unlocked(',', out);
    }
    putc_unlocked('[', out);
    write_coordinate(out, x);
    putc_unlocked(',', out);
    write_coordinate(out, y);
    putc_unlocked(']', out);
}

static void write_cells(FILE *out, const OuroGame *game, const OuroCell *cells, int count) {
    putc_unlocked('[', out);
    for (int i = 0; i < count; i++) {
        write_place(out, i, ouro_cell_x(game, cells[i]), ouro_cell_y(game, cells[i]));
    }
    putc_unlocked(']', out);
}

static void write_tiles(FILE *out, const char *key, const OuroGame *game, OuroTile tile) {
    OuroCell cells[OURO_MAX_AREA];
    int count = 0;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (ouro_tile(game, (OuroCell)cell) == tile && ouro_cell_is_lit(game, (OuroCell)cell)) {
            cells[count++] = (OuroCell)cell;
        }
    }
    fprintf(out, ",\"%s\":", key);
    write_cells(out, game, cells, count);
}

static void write_snakes(FILE *out, const OuroGame *game) {
    fputs(",\"snakes\":[", out);
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroCell cells[OURO_MAX_SEGMENTS];
        fputs(seat > 0 ? "," : "", out);
        write_cells(out, game, cells, ouro_snake_cells(game, seat, cells));
    }
    putc_unlocked(']', out);
}

static void write_hunters(FILE *out, const OuroChase *chase) {
    fputs(",\"hunters\":[", out);
    for (int i = 0; i < chase->hunter_count; i++) {
        const OuroHunter *hunter = &chase->hunters[i];
        fprintf(out, "%s{\"kind\":\"%s\",\"moves\":%d,\"wait\":%d,\"cells\":[", i > 0 ? "," : "",
                ouro_ending_name(ouro_hunter_ending(hunter->kind)), hunter->moves, hunter->wait);
        OuroPoint points[OURO_MAX_HUNTER_LENGTH];
        ouro_hunter_points(hunter, points);
        for (int index = 0; index < hunter->length; index++) {
            write_place(out, index, points[index].x, points[index].y);
        }
        fputs("]}", out);
    }
    putc_unlocked(']', out);
}

static void write_pieces(FILE *out, const OuroGame *game) {
    fputs(",\"pieces\":[", out);
    for (int i = 0; i < game->lists.piece_count; i++) {
        const OuroPiece *piece = &game->lists.pieces[i];
        fprintf(out, "%s{\"kind\":\"%s\",\"at\":[%d,%d],\"group\":%d,\"drift\":[%d,%d]}",
                i > 0 ? "," : "", ouro_tile_info(piece->tile)->name, ouro_cell_x(game, piece->cell),
                ouro_cell_y(game, piece->cell), piece->group, piece->dx, piece->dy);
    }
    putc_unlocked(']', out);
}

// A body may jump or stack, so its cells do not tell which way it runs. A letter for each cell
// does.
static void write_ways(FILE *out, const OuroGame *game) {
    fputs(",\"ways\":[", out);
    for (int seat = 0; seat < game->snake_count; seat++) {
        fputs(seat > 0 ? ",\"" : "\"", out);
        const OuroSegment *body = ouro_segments(game, seat);
        for (int i = 0; i < game->snakes[seat].length; i++) {
            putc_unlocked(BOT_LINE_WAYS[body[i].way + (body[i].gap ? OURO_DIRECTIONS : 0)], out);
        }
        putc_unlocked('"', out);
    }
    putc_unlocked(']', out);
}

static void write_twist_keys(FILE *out, const OuroGame *game) {
    const char *separator = "";
    fputs(",\"twists\":[", out);
    for (OuroTwistId twist = 0; twist < OURO_TWIST_COUNT; twist++) {
        if (ouro_has_twist(&game->rules, twist)) {
            Span name = word_at(OURO_TWIST_NAMES, (int)twist);
            fprintf(out, "%s\"%.*s\"", separator, (int)name.length, name.start);
            separator = ",";
        }
    }
    fprintf(out, "],\"growing\":%d,\"confusion\":%d,\"light\":%g", game->lists.growing,
            game->lists.confusion, (double)game->lists.light / OURO_LIGHT_PER_CELL);
    write_ways(out, game);
    write_pieces(out, game);
}

static void write_respawn_keys(FILE *out, const OuroGame *game) {
    fputs(",\"points\":[", out);
    for (int seat = 0; seat < game->snake_count; seat++) {
        fprintf(out, "%s%d", seat > 0 ? "," : "", game->lists.fighters[seat].points);
    }
    fputs("],\"entries\":[", out);
    const char *separator = "";
    for (int seat = 0; seat < game->snake_count; seat++) {
        const OuroFighter *fighter = &game->lists.fighters[seat];
        if (fighter->entry) {
            fprintf(out, "%s{\"snake\":%d,\"at\":[%d,%d],\"wait\":%d}", separator, seat,
                    ouro_cell_x(game, fighter->entry), ouro_cell_y(game, fighter->entry),
                    fighter->wait);
            separator = ",";
        }
    }
    putc_unlocked(']', out);
}

static void write_hazards(FILE *out, const OuroGame *game) {
    fprintf(out, ",\"hazard_damage\":%d,\"hazards\":[", game->rules.hazard_damage);
    int count = 0;
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        for (int layers = ouro_hazard_layers(game, cell); layers > 0; layers--) {
            write_place(out, count++, ouro_cell_x(game, cell), ouro_cell_y(game, cell));
        }
    }
    putc_unlocked(']', out);
}

// The standard game has none of these keys.
static void write_ruleset_keys(FILE *out, const OuroGame *game) {
    const OuroRules *rules = &game->rules;
    const OuroRules *usual = &mode_of(game)->defaults;
    if (rules->ruleset != usual->ruleset) {
        Span name = protocol_ruleset_name(rules);
        fprintf(out, ",\"ruleset\":\"%.*s\"", (int)name.length, name.start);
    }
    if (rules->food_chance != usual->food_chance || rules->minimum_food != usual->minimum_food) {
        fprintf(out, ",\"food_chance\":%d,\"minimum_food\":%d", rules->food_chance,
                rules->minimum_food);
    }
    if (rules->ruleset == OURO_RULESET_ROYALE) {
        fprintf(out, ",\"shrink_every\":%d,\"shrink_wait\":%d", rules->shrink_every,
                game->hazards.shrink_wait);
    }
    if (ouro_has_hazards(game)) {
        write_hazards(out, game);
    }
}

static void write_melee_keys(FILE *out, const OuroGame *game) {
    fputs(",\"health\":[", out);
    for (int seat = 0; seat < game->snake_count; seat++) {
        fprintf(out, "%s%d", seat > 0 ? "," : "", game->lists.fighters[seat].health);
    }
    putc_unlocked(']', out);
    write_ways(out, game);
    write_ruleset_keys(out, game);
    if (game->rules.respawn) {
        write_respawn_keys(out, game);
    }
}

static void write_mode_keys(FILE *out, const OuroGame *game) {
    const OuroModeInfo *mode = mode_of(game);
    if (game->rules.mode != OURO_MODE_CLASSIC) {
        fprintf(out, ",\"mode\":\"%s\"", mode->name);
    }
    if (ouro_rules_goal(&game->rules) > 0) {
        fprintf(out, ",\"goal\":%" PRIu32, ouro_rules_goal(&game->rules));
    }
    uint32_t time_limit_ms = ouro_rules_time_limit_ms(&game->rules);
    if (time_limit_ms > 0) {
        fprintf(out, ",\"time_left_ms\":%" PRIu32, time_limit_ms - game->elapsed_ms);
    }
    if (ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH)) {
        write_melee_keys(out, game);
    }
    if (game->rules.twists) {
        write_twist_keys(out, game);
    }
    if (mode->walks || game->rules.twists) {
        fprintf(out, ",\"score\":%" PRIu32, game->score);
        write_hunters(out, &game->chase);
    }
}

void protocol_write_position(FILE *out, const OuroGame *game, int seat) {
    fprintf(out, "{\"turn\":%" PRIu32 ",\"width\":%d,\"height\":%d,\"wrap\":%s,\"you\":%d",
            game->steps / ouro_turn_steps(&game->rules), game->rules.width, game->rules.height,
            game->rules.wrap ? "true" : "false", seat);
    write_snakes(out, game);
    write_tiles(out, "food", game, OURO_TILE_FOOD);
    write_tiles(out, "walls", game, OURO_TILE_WALL);
    write_mode_keys(out, game);
    fputs("}\n", out);
}

const char *protocol_move_word(OuroDirection move) {
    return move == OURO_NO_INPUT ? "stay" : ouro_direction_name(move);
}

bool protocol_read_move(const OuroGame *game, const char *word, OuroDirection *move) {
    OuroDirection last = mode_of(game)->walks ? OURO_NO_INPUT : OURO_LEFT;
    for (OuroDirection way = 0; way <= last; way++) {
        if (strcasecmp(word, protocol_move_word(way)) == 0) {
            *move = way;
            return true;
        }
    }
    return false;
}
