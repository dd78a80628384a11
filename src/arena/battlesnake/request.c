// Writes Battlesnake's requests.
#include "arena/battlesnake/request.h"

#include "arena/protocol.h"
#include "ouro/hazard.h"
#include "ouro/version.h"

#include <sodium.h>

void game_details_begin(GameDetails *details) {
    uint16_t parts[8];
    randombytes_buf(parts, sizeof parts);
    *details = (GameDetails){0};
    snprintf(details->game_id, GAME_ID_SIZE, "%04x%04x-%04x-%04x-%04x-%04x%04x%04x", parts[0],
             parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7]);
}

static json_t *point_json(const OuroGame *game, OuroCell cell) {
    return json_pack("{s:i, s:i}", "x", ouro_cell_x(game, cell), "y",
                     game->rules.height - 1 - ouro_cell_y(game, cell));
}

static json_t *food_json(const OuroGame *game) {
    json_t *food = json_array();
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (ouro_tile(game, (OuroCell)cell) == OURO_TILE_FOOD) {
            json_array_append_new(food, point_json(game, (OuroCell)cell));
        }
    }
    return food;
}

static json_t *hazards_json(const OuroGame *game) {
    json_t *hazards = json_array();
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        for (int layers = ouro_hazard_layers(game, cell); layers > 0; layers--) {
            json_array_append_new(hazards, point_json(game, cell));
        }
    }
    return hazards;
}

static json_t *looks_json(const SnakeProfile *profile) {
    return json_pack("{s:s, s:s, s:s}", "color", *profile->color ? profile->color : "#888888",
                     "head", *profile->head ? profile->head : "default", "tail",
                     *profile->tail ? profile->tail : "default");
}

// The name is only the seat's, since a rival's command or address may hold a secret.
static json_t *snake_json(const OuroGame *game, int seat, const GameDetails *details) {
    const OuroSnake *snake = &game->snakes[seat];
    const OuroSegment *segments = ouro_segments(game, seat);
    const SnakeProfile *profile = &details->profiles[seat];
    json_t *body = json_array();
    for (int index = 0; index < snake->length; index++) {
        json_array_append_new(body, point_json(game, segments[index].cell));
    }
    return json_pack("{s:o, s:o, s:i, s:o, s:o, s:o, s:i, s:s, s:s, s:o}",    //
                     "id", json_sprintf("%s-%d", details->game_id, seat + 1), //
                     "name", json_sprintf("Snake %d", seat + 1),              //
                     "health", game->lists.fighters[seat].health,             //
                     "body", body,                                            //
                     "latency", json_sprintf("%d", profile->latency_ms),      //
                     "head", point_json(game, snake->head),                   //
                     "length", snake->length,                                 //
                     "shout", profile->shout,                                 //
                     "squad", "",                                             //
                     "customizations", looks_json(profile));
}

// Their names have no wrapped royale, which is "wrapped" on the map "royale", nor a wrapped solo.
static Span ruleset_name(const OuroRules *rules) {
    if (!rules->wrap) {
        return protocol_ruleset_name(rules);
    }
    return span_of(rules->ruleset == OURO_RULESET_CONSTRICTOR ? "wrapped_constrictor" : "wrapped");
}

static const char *map_name(const OuroGame *game) {
    if (game->rules.ruleset == OURO_RULESET_ROYALE) {
        return "royale";
    }
    return game->hazards.mapped ? "custom" : "standard";
}

// Servers in typed languages want every setting, even those of other rulesets.
static json_t *game_json(const OuroGame *game, const GameDetails *details, int timeout_ms) {
    const OuroRules *rules = &game->rules;
    int shrink_every = rules->ruleset == OURO_RULESET_ROYALE ? rules->shrink_every : 0;
    json_t *squad =
        json_pack("{s:b, s:b, s:b, s:b}", "allowBodyCollisions", false, "sharedElimination", false,
                  "sharedHealth", false, "sharedLength", false);
    json_t *settings =
        json_pack("{s:i, s:i, s:i, s:{s:i}, s:o}", "foodSpawnChance", rules->food_chance,
                  "minimumFood", rules->minimum_food, "hazardDamagePerTurn", rules->hazard_damage,
                  "royale", "shrinkEveryNTurns", shrink_every, "squad", squad);
    Span name = ruleset_name(rules);
    json_t *ruleset = json_pack("{s:s%, s:s, s:o}", "name", name.start, name.length, "version",
                                "ouro-" OURO_VERSION, "settings", settings);
    return json_pack("{s:s, s:o, s:s, s:i, s:s}", "id", details->game_id, "ruleset", ruleset, "map",
                     map_name(game), "timeout", timeout_ms, "source", "custom");
}

json_t *request_write(const OuroGame *game, int seat, const GameDetails *details, int timeout_ms) {
    json_t *snakes = json_array();
    json_t *you = NULL;
    for (int each = 0; each < game->snake_count; each++) {
        if (game->snakes[each].length > 0) {
            json_t *snake = snake_json(game, each, details);
            if (each == seat) {
                you = snake;
            }
            json_array_append_new(snakes, snake);
        }
    }
    json_t *board = json_pack("{s:i, s:i, s:o, s:o, s:o}", "height", game->rules.height, "width",
                              game->rules.width, "food", food_json(game), "hazards",
                              hazards_json(game), "snakes", snakes);
    return json_pack("{s:o, s:I, s:o, s:O*}", "game", game_json(game, details, timeout_ms), "turn",
                     (json_int_t)game->steps, "board", board, "you", you);
}
