// Prints docs/images/autopilot.svg: the snake's length against the steps taken, for each strategy.
#include "pilot/state.h"

#include <stdio.h>

enum {
    GAMES = 30,
    AREA = 20 * 20,
    LENGTH_TICK = 100,
    STEPS_TICK = 10000,
    MOST_STEPS = 40000,
    POINT_EVERY = 4, // cells of length

    // The plot's frame in the picture.
    LEFT = 64,
    TOP = 48,
    WIDTH = 600,
    HEIGHT = 300,
    MARGIN = 56,
};

// Dashes tell the lines apart where colours cannot. Each is labelled beside a point of its own.
static const struct {
    const char *colour;
    const char *dashes;
    int label_length;
} lines[OURO_STRATEGY_COUNT] = {
    [OURO_STRATEGY_LANES] = {"#007a5a", "none", 372},
    [OURO_STRATEGY_CYCLE] = {"#555555", "2 4", 120},
    [OURO_STRATEGY_SHORTCUT] = {"#0062b0", "9 4", 224},
    [OURO_STRATEGY_TAIL] = {"#c04a00", "9 3 2 3", 368},
};

static double x_of(double steps) {
    return LEFT + steps * WIDTH / MOST_STEPS;
}

static double y_of(double length) {
    return TOP + HEIGHT - length * HEIGHT / AREA;
}

// The steps to each length: the sum of the mean steps for each food, over the games that ate it.
static void measure(OuroStrategy strategy, double *steps_to) {
    static OuroPilot pilot;
    int reached[AREA + 1] = {0};
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC)};
    for (setup.seed = 1; setup.seed <= GAMES; setup.seed++) {
        OuroGame game;
        ouro_game_start(&game, &setup);
        ouro_pilot_reset(&pilot, strategy);
        for (uint32_t last_meal = 0; game.status == OURO_PLAYING;) {
            OuroDirection move = ouro_pilot_move(&pilot, &game);
            if (ouro_game_step(&game, &move) & OURO_EVENT_ATE) {
                int length = game.snakes[0].length;
                steps_to[length] += (game.steps - last_meal - steps_to[length]) / ++reached[length];
                last_meal = game.steps;
            }
        }
    }
    for (int length = OURO_START_LENGTH + 1; length <= AREA && reached[length] > 0; length++) {
        steps_to[length] += steps_to[length - 1];
    }
}

static void draw_line(OuroStrategy strategy) {
    double steps_to[AREA + 1] = {0};
    measure(strategy, steps_to);
    printf("<polyline fill='none' stroke='%s' stroke-width='2.5' stroke-dasharray='%s' points='",
           lines[strategy].colour, lines[strategy].dashes);
    for (int length = POINT_EVERY; length <= AREA && steps_to[length] > 0; length += POINT_EVERY) {
        printf("%.1f,%.1f ", x_of(steps_to[length]), y_of(length));
    }
    int length = lines[strategy].label_length;
    printf("'/>\n<text x='%.0f' y='%.0f' dx='8' dy='14' fill='%s' font-weight='bold'>%s</text>\n",
           x_of(steps_to[length]), y_of(length), lines[strategy].colour,
           ouro_strategy_name(strategy));
}

static void draw_axes(void) {
    for (int length = 0; length <= AREA; length += LENGTH_TICK) {
        printf("<path d='M%d %.0fh%d' stroke='#ddd'/>", LEFT, y_of(length), WIDTH);
        printf("<text x='%d' y='%.0f' dx='-8' dy='5' text-anchor='end'>%d</text>\n", LEFT,
               y_of(length), length);
    }
    for (int steps = 0; steps <= MOST_STEPS; steps += STEPS_TICK) {
        printf("<path d='M%.0f %dv%d' stroke='#ddd'/>", x_of(steps), TOP, HEIGHT);
        printf("<text x='%.0f' y='%.0f' dy='20' text-anchor='middle'>%d</text>\n", x_of(steps),
               y_of(0), steps);
    }
    printf("<text x='%d' y='%.0f' dy='44' text-anchor='middle'>steps</text>\n", LEFT + WIDTH / 2,
           y_of(0));
    printf("<text x='%d' y='%d' dy='-20'>Length of the snake on 20×20, mean of %d games</text>\n",
           LEFT, TOP, GAMES);
}

int main(void) {
    printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif' "
           "font-size='14' fill='#222'>\n<rect width='100%%' height='100%%' fill='#fff'/>\n",
           LEFT + WIDTH + MARGIN, TOP + HEIGHT + MARGIN);
    draw_axes();
    for (OuroStrategy strategy = 0; strategy < OURO_STRATEGY_COUNT; strategy++) {
        draw_line(strategy);
    }
    puts("</svg>");
    return 0;
}
