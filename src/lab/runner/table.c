// Seats the players, and shows each bot what it may see.
#include "lab/runner/table.h"

#include "base/base64.h"
#include "play/options/options.h"

enum {
    SCREEN_SIDE = 20,
    HUNGRY_STEPS_PER_CELL = 5, // a tour of the whole board needs one
    MOST_STEPS = 200 * 1000,   // the course server takes no longer game
};

_Static_assert((int)VIEW_SNAKES == (int)OURO_SEAT_LIMIT &&
                   VIEW_CELLS >= OURO_MAX_SEGMENTS + 2 * OURO_SEAT_LIMIT + OURO_MAX_AREA,
               "a view has room for any game");

// How the bots have fared in this game.
typedef struct {
    bool forfeited[OURO_SEAT_LIMIT];
    uint32_t score;
    uint32_t scored_at; // the step
} Conduct;

static Play play;
static Conduct conduct;
static BotCall *call_bot;

static OuroError read_setup(Span base64, OuroSetup *setup) {
    static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    static OuroReplay replay;
    size_t length = 0;
    OuroError error = base64_decode(base64, bytes, sizeof bytes, &length);
    if (!error) {
        error = ouro_replay_decode(&replay, bytes, length);
    }
    *setup = replay.setup;
    return error;
}

OuroError table_read_board(Span query, OuroSetup *setup) {
    Span value = query;
    if (span_is(span_split(&value, '='), "setup")) {
        return read_setup(value, setup);
    }
    Options options;
    Span culprit;
    options_init_for_people(&options);
    OuroError error = options_apply(&options, query, &culprit);
    *setup = options_setup(&options, SCREEN_SIDE, 0);
    return error;
}

static void show_cell(BotView *view, const OuroGame *game, OuroCell cell) {
    view_add(view, ouro_cell_x(game, cell), ouro_cell_y(game, cell));
}

static int show_tiles(BotView *view, const OuroGame *game, OuroTile tile) {
    int before = view->cell_count;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (ouro_tile(game, (OuroCell)cell) == tile && ouro_cell_is_lit(game, (OuroCell)cell)) {
            show_cell(view, game, (OuroCell)cell);
        }
    }
    return view->cell_count - before;
}

static int ask_bot(const OuroGame *game, int you) {
    static BotView view;
    static OuroCell body[VIEW_CELLS];
    view.turn = (int)game->steps;
    view.width = game->rules.width;
    view.height = game->rules.height;
    view.wrap = game->rules.wrap;
    view.you = you;
    view.heading = game->snakes[you].heading;
    view.snake_count = game->snake_count;
    view.cell_count = 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        view.lengths[seat] = ouro_snake_cells(game, seat, body);
        view.healths[seat] = game->listed ? game->lists.fighters[seat].health : 0;
        for (int index = 0; index < view.lengths[seat]; index++) {
            show_cell(&view, game, body[index]);
        }
    }
    view.food_count = show_tiles(&view, game, OURO_TILE_FOOD);
    show_tiles(&view, game, OURO_TILE_WALL);
    return call_bot(&view, offsetof(BotView, cells) + view.cell_count * sizeof *view.cells);
}

static bool goes_nowhere(const OuroGame *game) {
    if (game->score > conduct.score) {
        conduct.score = game->score;
        conduct.scored_at = game->steps;
    }
    uint32_t patience = HUNGRY_STEPS_PER_CELL * game->rules.width * game->rules.height;
    return game->steps - conduct.scored_at >= patience || game->steps >= MOST_STEPS;
}

// A bot that forfeits a match turns into its own neck, and the others play on. One that plays alone
// never answers again, so its game stops where it is.
static int bot_move(const Seat *seat, const OuroGame *game, int number) {
    (void)seat;
    bool alone = ouro_rules_seats(&game->rules) == 1; // in Melee, going nowhere starves
    if (!conduct.forfeited[number] && !(alone && goes_nowhere(game))) {
        int way = ask_bot(game, number);
        if (way >= 0 && way < OURO_DIRECTIONS) {
            return way;
        }
    }
    conduct.forfeited[number] = true;
    if (alone) {
        runner_pause(&play.runner);
        return SEAT_NOT_YET;
    }
    return (int)ouro_opposite(game->snakes[number].heading);
}

// Each level goes by its first letter.
static OuroDifficulty level_of(char letter) {
    for (OuroDifficulty level = 0; level < OURO_DIFFICULTY_COUNT; level++) {
        if (ouro_difficulty_name(level)[0] == letter) {
            return level;
        }
    }
    return OURO_DIFFICULTY_HARD;
}

static void seat_player(int number, char letter) {
    Seat *seat = &play.runner.seats[number];
    if (letter == 'b') {
        *seat = (Seat){SEAT_COMPUTER, .ask = bot_move};
    } else if (letter != 'p') {
        *seat = seat_of_computer(level_of(letter), &play.pilot);
    }
    if (letter == 'b' || ouro_rules_seats(&play.runner.game.rules) > 1) {
        seat->name = ""; // the page knows it
    }
}

OuroError table_open(const OuroSetup *setup, Span players, BotCall *call) {
    OuroError error = play_start(&play, setup); // a changed game may refuse its own rules
    if (error) {
        return error;
    }
    ouro_pilot_reset(&play.pilot, play.strategy);
    call_bot = call;
    conduct = (Conduct){0};
    for (size_t seat = 0; (int)seat < ouro_rules_seats(&setup->rules); seat++) {
        seat_player((int)seat, players.start[seat < players.length ? seat : players.length - 1]);
    }
    return OURO_OK;
}

Play *table_game(void) {
    return &play;
}

void table_step(void) {
    play_step(&play);
    play.runner.owed_ms = play.runner.game.interval_ms; // the picture shows the step as done
}

bool table_is_halted(void) {
    return conduct.forfeited[0] && ouro_rules_seats(&play.runner.game.rules) == 1;
}
