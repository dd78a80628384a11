// Writes bot lines, and knows the words that answer them.
#include "arena/protocol.h"

#include "ouro/opponent.h"

#include <inttypes.h>
#include <strings.h>

static const OuroModeInfo *mode_of(const OuroGame *game) {
    return ouro_mode_info(game->rules.mode);
}

uint32_t protocol_turn_steps(const OuroGame *game) {
    return mode_of(game)->walks ? OURO_APPLE_TURN_STEPS : 1;
}

// A line holds only numbers and our own names, and a game has thousands of lines. Printing one
// directly is several times faster than building a tree for Jansson to print.
static void write_place(FILE *out, int index, int x, int y) {
    fprintf(out, "%s[%d,%d]", index > 0 ? "," : "", x, y);
}

static void write_cells(FILE *out, const OuroGame *game, const OuroCell *cells, int count) {
    fputc('[', out);
    for (int i = 0; i < count; i++) {
        write_place(out, i, ouro_cell_x(game, cells[i]), ouro_cell_y(game, cells[i]));
    }
    fputc(']', out);
}

static void write_tiles(FILE *out, const char *key, const OuroGame *game, OuroTile tile) {
    OuroCell cells[OURO_MAX_AREA];
    int count = 0;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (ouro_tile(game, (OuroCell)cell) == tile) {
            cells[count++] = (OuroCell)cell;
        }
    }
    fprintf(out, ",\"%s\":", key);
    write_cells(out, game, cells, count);
}

static void write_snakes(FILE *out, const OuroGame *game) {
    fputs(",\"snakes\":[", out);
    for (int seat = 0; seat < mode_of(game)->seats; seat++) {
        OuroCell cells[OURO_MAX_AREA];
        fputs(seat > 0 ? "," : "", out);
        write_cells(out, game, cells, ouro_snake_cells(game, seat, cells));
    }
    fputc(']', out);
}

static void write_hunters(FILE *out, const OuroChase *chase) {
    fputs(",\"hunters\":[", out);
    for (int i = 0; i < chase->hunter_count; i++) {
        const OuroHunter *hunter = &chase->hunters[i];
        fprintf(out, "%s{\"kind\":\"%s\",\"moves\":%d,\"wait\":%d,\"cells\":[", i > 0 ? "," : "",
                ouro_ending_name(OURO_ENDING_GREEN + hunter->kind), hunter->moves, hunter->wait);
        OuroPoint points[OURO_MAX_HUNTER_LENGTH];
        ouro_hunter_points(hunter, points);
        for (int index = 0; index < hunter->length; index++) {
            write_place(out, index, points[index].x, points[index].y);
        }
        fputs("]}", out);
    }
    fputc(']', out);
}

static void write_mode_keys(FILE *out, const OuroGame *game) {
    const OuroModeInfo *mode = mode_of(game);
    if (game->rules.mode != OURO_MODE_CLASSIC) {
        fprintf(out, ",\"mode\":\"%s\"", mode->name);
    }
    if (mode->goal > 0) {
        fprintf(out, ",\"goal\":%" PRIu32, mode->goal);
    }
    if (mode->time_limit_ms > 0) {
        fprintf(out, ",\"time_left_ms\":%" PRIu32, mode->time_limit_ms - game->elapsed_ms);
    }
    if (mode->walks) {
        fprintf(out, ",\"score\":%" PRIu32, game->score);
        write_hunters(out, &game->chase);
    }
}

void protocol_write_position(FILE *out, const OuroGame *game, int seat) {
    fprintf(out, "{\"turn\":%" PRIu32 ",\"width\":%d,\"height\":%d,\"wrap\":%s,\"you\":%d",
            game->steps / protocol_turn_steps(game), game->rules.width, game->rules.height,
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
