// Sorts the sights of a board into planes, and adds what sights lack: the order of each body.
#include "batch/channels.h"

#include "batch/sights.h"

enum {
    FULL = UINT8_MAX,
    HUNTER_DANGER = 64, // for each OuroHunterKind
};

typedef struct {
    uint8_t *planes;
    const uint8_t *sights; // of the same board
    const OuroGame *game;
    int cell_size;
} Planes;

size_t ouro_channels_size(const OuroGame *game, int cell_size) {
    size_t planes = game->rules.twists ? OURO_CHANNEL_LIMIT : OURO_CHANNEL_COUNT;
    return planes * ouro_cell_count(game) * cell_size * cell_size;
}

// Fills `cells` cells of a row, from (x, y) on. They may lie on the frame.
static void fill(const Planes *canvas, int channel, int x, int y, int cells, int value) {
    size_t size = canvas->cell_size;
    size_t width = canvas->game->stride * size;
    size_t top = (channel * (canvas->game->rules.height + 2) + y + 1) * size;
    for (size_t row = top; row < top + size; row++) {
        memset(&canvas->planes[row * width + (x + 1) * size], value, cells * size);
    }
}

// Fills one cell, if it is on the board and can be seen.
static void paint(const Planes *canvas, int channel, int x, int y, int value) {
    const OuroRules *rules = &canvas->game->rules;
    if (x >= 0 && y >= 0 && x < rules->width && y < rules->height &&
        canvas->sights[y * rules->width + x] != OURO_SEE_DARK) {
        fill(canvas, channel, x, y, 1, value);
    }
}

// `part` of `whole` as a share of FULL, rounded up so that only none is 0.
static int share(int part, int whole) {
    return (part * FULL + whole - 1) / whole;
}

static void paint_frame(const Planes *canvas) {
    const OuroRules *rules = &canvas->game->rules;
    fill(canvas, OURO_CHANNEL_WALLS, -1, -1, rules->width + 2, FULL);
    fill(canvas, OURO_CHANNEL_WALLS, -1, rules->height, rules->width + 2, FULL);
    for (int y = 0; y < rules->height; y++) {
        fill(canvas, OURO_CHANNEL_WALLS, -1, y, 1, FULL);
        fill(canvas, OURO_CHANNEL_WALLS, rules->width, y, 1, FULL);
    }
}

static void paint_things(const Planes *canvas) {
    // Snakes are painted apart, so here 0 can stand for no channel.
    static const uint8_t channels[OURO_SEE_COUNT] = {
        [OURO_SEE_FOOD] = OURO_CHANNEL_FOOD,
        [OURO_SEE_WALL] = OURO_CHANNEL_WALLS,
        [OURO_SEE_SEALED] = OURO_CHANNEL_WALLS,
        [OURO_SEE_WARNING] = OURO_CHANNEL_DANGER,
    };
    int width = canvas->game->rules.width;
    for (int index = 0, area = width * canvas->game->rules.height; index < area; index++) {
        int sight = canvas->sights[index];
        int channel =
            sight < OURO_SEE_COUNT ? channels[sight] : OURO_CHANNEL_COUNT + sight - OURO_SEE_COUNT;
        if (channel) {
            fill(canvas, channel, index % width, index / width, 1, FULL);
        }
    }
}

// Tail first, so that a cell with several segments shows the one that stays longest.
static void paint_snake(const Planes *canvas, int owner, int viewer) {
    const OuroGame *game = canvas->game;
    OuroCell cells[sizeof game->lists.segments / sizeof(OuroSegment)];
    int length = ouro_snake_cells(game, owner, cells);
    if (length == 0) {
        return;
    }
    bool own = owner == viewer;
    for (int index = length - 1; index >= 0; index--) {
        paint(canvas, own ? OURO_CHANNEL_OWN_BODY : OURO_CHANNEL_OTHER_BODIES,
              ouro_cell_x(game, cells[index]), ouro_cell_y(game, cells[index]),
              share(length - index, length));
    }
    int x = ouro_cell_x(game, game->snakes[owner].head);
    int y = ouro_cell_y(game, game->snakes[owner].head);
    paint(canvas, own ? OURO_CHANNEL_OWN_HEAD : OURO_CHANNEL_OTHER_HEADS, x, y,
          share(ouro_seat_health(game, owner), OURO_FULL_HEALTH));
    if (!own && length >= game->snakes[viewer].length) {
        paint(canvas, OURO_CHANNEL_DANGER, x, y, FULL);
    }
}

static void paint_hunter(const Planes *canvas, const OuroHunter *hunter) {
    OuroPoint points[OURO_MAX_HUNTER_LENGTH];
    ouro_hunter_points(hunter, points);
    for (int index = hunter->length - 1; index >= 0; index--) {
        paint(canvas, OURO_CHANNEL_OTHER_BODIES, points[index].x, points[index].y,
              share(hunter->length - index, hunter->length));
    }
    OuroPoint head = hunter->head;
    paint(canvas, OURO_CHANNEL_OTHER_HEADS, head.x, head.y, FULL);
    paint(canvas, OURO_CHANNEL_DANGER, head.x, head.y, HUNTER_DANGER * (hunter->kind + 1));
}

void ouro_channels_observe(const OuroGame *game, int seat, int cell_size, uint8_t *channels) {
    uint8_t sights[OURO_MAX_AREA];
    ouro_sights_of_board(game, seat, sights);
    memset(channels, 0, ouro_channels_size(game, cell_size));
    Planes canvas = {channels, sights, game, cell_size};
    if (!game->rules.wrap) {
        paint_frame(&canvas);
    }
    paint_things(&canvas);
    for (int owner = 0; owner < game->snake_count; owner++) {
        paint_snake(&canvas, owner, seat);
    }
    for (int index = 0; index < game->chase.hunter_count; index++) {
        paint_hunter(&canvas, &game->chase.hunters[index]);
    }
}
