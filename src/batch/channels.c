// Sorts the sights of a board into planes, and adds what sights lack: the order of each body.
// Nearly every byte is 0, so the planes are cleared at once and only the few others are painted.
#include "batch/channels.h"

#include "batch/sights.h"
#include "engine/board/words.h"
#include "ouro/hazard.h"

enum {
    FULL = UINT8_MAX,
    HUNTER_DANGER = 64, // for each OuroHunterKind
};

typedef struct {
    uint8_t *bytes;
    const uint8_t *sights; // of the same board
    const OuroGame *game;
    int cell_size;
} Planes;

static int count_usual_channels(const OuroRules *rules) {
    return rules->twists ? OURO_CHANNEL_LIMIT : OURO_CHANNEL_COUNT;
}

static int first_hazard_channel(const OuroBatchConfig *config) {
    return count_usual_channels(&config->setup.rules) +
           (config->state_channels ? OURO_STATE_CHANNELS : 0);
}

size_t ouro_channels_size(const OuroBatchConfig *config) {
    const OuroRules *rules = &config->setup.rules;
    size_t planes =
        first_hazard_channel(config) + (config->hazard_channels ? OURO_HAZARD_CHANNELS : 0);
    size_t size = config->cell_size;
    return planes * (rules->width + 2) * size * (rules->height + 2) * size;
}

// The first byte of a cell, which may lie on the frame.
static uint8_t *corner_of(const Planes *planes, int channel, int x, int y) {
    size_t size = planes->cell_size;
    size_t row = (channel * (planes->game->rules.height + 2) + y + 1) * size;
    return &planes->bytes[(row * planes->game->stride + x + 1) * size];
}

static void fill(const Planes *planes, int channel, int x, int y, int value) {
    size_t size = planes->cell_size;
    size_t width = planes->game->stride * size;
    uint8_t *corner = corner_of(planes, channel, x, y);
    for (size_t column = 0; column < size; column++) { // by columns: too short a row for memset()
        for (size_t row = 0; row < size; row++) {
            corner[row * width + column] = (uint8_t)value;
        }
    }
}

// Fills one cell, if it is on the board and can be seen.
static void paint(const Planes *planes, int channel, int x, int y, int value) {
    const OuroRules *rules = &planes->game->rules;
    if (x >= 0 && y >= 0 && x < rules->width && y < rules->height &&
        planes->sights[y * rules->width + x] != OURO_SEE_DARK) {
        fill(planes, channel, x, y, value);
    }
}

// `part` of `whole` as a share of FULL, rounded up so that only none is 0.
static int share(int part, int whole) {
    return (part * FULL + whole - 1) / whole;
}

// The rows between top and bottom are all alike, so each copy doubles what is painted.
static void paint_frame(const Planes *planes) {
    int height = planes->game->rules.height;
    uint8_t *top = corner_of(planes, OURO_CHANNEL_WALLS, -1, -1);
    uint8_t *sides = corner_of(planes, OURO_CHANNEL_WALLS, -1, 0);
    uint8_t *bottom = corner_of(planes, OURO_CHANNEL_WALLS, -1, height);
    size_t row = (size_t)(sides - top);
    memset(top, FULL, row);
    memset(bottom, FULL, row);
    fill(planes, OURO_CHANNEL_WALLS, -1, 0, FULL);
    fill(planes, OURO_CHANNEL_WALLS, planes->game->rules.width, 0, FULL);
    for (size_t done = row, all = row * height; done < all; done *= 2) {
        memcpy(sides + done, sides, done < all - done ? done : all - done);
    }
}

static void paint_things(const Planes *planes) {
    // Snakes are painted apart, so here 0 can stand for no channel.
    static const uint8_t channels[OURO_SEE_COUNT] = {
        [OURO_SEE_FOOD] = OURO_CHANNEL_FOOD,
        [OURO_SEE_WALL] = OURO_CHANNEL_WALLS,
        [OURO_SEE_SEALED] = OURO_CHANNEL_WALLS,
        [OURO_SEE_WARNING] = OURO_CHANNEL_DANGER,
    };
    int width = planes->game->rules.width;
    for (int index = 0, area = width * planes->game->rules.height; index < area; index++) {
        while (index + OURO_WORD < area &&
               ouro_free_among_eight(&planes->sights[index]) == OURO_EVERY_BYTE) {
            index += OURO_WORD;
        }
        int sight = planes->sights[index];
        int channel =
            sight < OURO_SEE_COUNT ? channels[sight] : OURO_CHANNEL_COUNT + sight - OURO_SEE_COUNT;
        if (channel) {
            fill(planes, channel, index % width, index / width, FULL);
        }
    }
}

// Tail first, so that a cell with several segments shows the one that stays longest.
static void paint_snake(const Planes *planes, int owner, int viewer) {
    const OuroGame *game = planes->game;
    OuroCell cells[sizeof game->lists.segments / sizeof(OuroSegment)];
    int length = ouro_snake_cells(game, owner, cells);
    if (length == 0) {
        return;
    }
    bool own = owner == viewer;
    for (int index = length - 1; index >= 0; index--) {
        paint(planes, own ? OURO_CHANNEL_OWN_BODY : OURO_CHANNEL_OTHER_BODIES,
              ouro_cell_x(game, cells[index]), ouro_cell_y(game, cells[index]),
              share(length - index, length));
    }
    int x = ouro_cell_x(game, game->snakes[owner].head);
    int y = ouro_cell_y(game, game->snakes[owner].head);
    paint(planes, own ? OURO_CHANNEL_OWN_HEAD : OURO_CHANNEL_OTHER_HEADS, x, y,
          share(ouro_seat_health(game, owner), OURO_FULL_HEALTH));
    if (!own && length >= game->snakes[viewer].length) {
        paint(planes, OURO_CHANNEL_DANGER, x, y, FULL);
    }
}

static void paint_state(const Planes *planes, int owner) {
    const OuroGame *game = planes->game;
    OuroCell cells[sizeof game->lists.segments / sizeof(OuroSegment)];
    int length = ouro_snake_cells(game, owner, cells);
    int wait = game->listed ? game->lists.growing : 0;
    if (ouro_rules_have(&game->rules, OURO_TRAIT_KEEPS_TAIL)) {
        wait = FULL;
    }
    int first = count_usual_channels(&game->rules);
    for (int index = length - 1; index >= 0; index--) {
        int x = ouro_cell_x(game, cells[index]);
        int y = ouro_cell_y(game, cells[index]);
        int steps = wait + length - index;
        paint(planes, first + OURO_STATE_STEPS_LEFT, x, y, steps < FULL ? steps : FULL);
        if (steps > 1 && cells[index] == cells[length - 1]) {
            paint(planes, first + OURO_STATE_TAIL_STAYS, x, y, FULL);
        }
    }
}

static void paint_hazards(const Planes *planes, int first) {
    const OuroGame *game = planes->game;
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            int layers = ouro_hazard_layers(game, ouro_cell_at(game, x, y));
            int damage = layers * game->rules.hazard_damage;
            int amount = damage < 0 ? -damage : damage;
            if (amount > 0) {
                fill(planes, first + (damage > 0 ? OURO_HAZARD_HARM : OURO_HAZARD_HEALING), x, y,
                     amount < OURO_FULL_HEALTH ? share(amount, OURO_FULL_HEALTH) : FULL);
            }
        }
    }
    int wait = game->hazards.shrink_wait;
    OuroRectangle safe = ouro_safe_rectangle(game);
    for (int y = safe.top; y <= safe.bottom; y++) {
        for (int x = safe.left; x <= safe.right; x++) {
            fill(planes, first + OURO_HAZARD_SHRINK, x, y, wait < FULL ? wait : FULL);
        }
    }
}

static void paint_hunter(const Planes *planes, const OuroHunter *hunter) {
    OuroPoint points[OURO_MAX_HUNTER_LENGTH];
    ouro_hunter_points(hunter, points);
    for (int index = hunter->length - 1; index >= 0; index--) {
        paint(planes, OURO_CHANNEL_OTHER_BODIES, points[index].x, points[index].y,
              share(hunter->length - index, hunter->length));
    }
    OuroPoint head = hunter->head;
    paint(planes, OURO_CHANNEL_OTHER_HEADS, head.x, head.y, FULL);
    paint(planes, OURO_CHANNEL_DANGER, head.x, head.y, HUNTER_DANGER * (hunter->kind + 1));
}

void ouro_channels_observe(const OuroBatchConfig *config, const OuroGame *game, int seat,
                           uint8_t *channels) {
    uint8_t sights[OURO_MAX_AREA];
    ouro_sights_of_board(game, seat, sights);
    memset(channels, 0, ouro_channels_size(config));
    Planes planes = {channels, sights, game, config->cell_size};
    if (!game->rules.wrap) {
        paint_frame(&planes);
    }
    paint_things(&planes);
    if (config->hazard_channels && ouro_has_hazards(game)) {
        paint_hazards(&planes, first_hazard_channel(config));
    }
    for (int owner = 0; owner < game->snake_count; owner++) {
        paint_snake(&planes, owner, seat);
        if (config->state_channels) {
            paint_state(&planes, owner);
        }
    }
    for (int index = 0; index < game->chase.hunter_count; index++) {
        paint_hunter(&planes, &game->chase.hunters[index]);
    }
}
