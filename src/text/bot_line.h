// The one reader of bot lines, which docs/reference/bot-lines.md specifies. It turns a line of JSON
// into plain lists, and knows nothing of the rules.
//
// `ouro bot`, the library and the lab's bot kit all use it. A student compiles the kit by itself,
// so this file and bot_line.c need only json_scanner.h of the project, and no library.
#ifndef TEXT_BOT_LINE_H
#define TEXT_BOT_LINE_H

#include "json_scanner.h"

// The letters of "ways": each direction, and then each for a gap.
#define BOT_LINE_WAYS "URDLurdl"

enum {
    BOT_LINE_MAX_SNAKES = 8,
    BOT_LINE_MAX_TWISTS = 32,
    BOT_LINE_MAX_PIECES = 64,
    BOT_LINE_MAX_HUNTERS = 14,
    BOT_LINE_MAX_CELLS = 3 * 64 * 64, // bodies may stack, and so outnumber the board
    BOT_LINE_UNSET = -1000,           // for a setting that a line leaves out
};

typedef struct {
    signed char x;
    signed char y;
} LineCell;

// So many of the line's `cells`.
typedef struct {
    int first;
    int count;
} LineCells;

typedef struct {
    LineWord kind;
    LineCell at;
    LineCell drift;
    int group;
} LinePiece;

typedef struct {
    LineWord kind;
    LineCells cells;
    int moves;
    int wait;
} LineHunter;

// What a line leaves out is 0, or empty.
typedef struct {
    LineWord mode;
    int turn;
    int width;
    int height;
    bool wrap;
    bool entries; // whether it has any such key, as it does when snakes respawn
    int you;
    int score;
    int growing;
    int confusion;
    double light;
    LineCells food;
    LineCells walls;

    // Melee's rules, if they are not the usual ones.
    LineWord ruleset;
    int food_chance; // these four are BOT_LINE_UNSET, and not 0, if they are left out
    int minimum_food;
    int hazard_damage;
    int shrink_every;
    int shrink_wait;
    LineCells hazards; // a cell for each layer

    int snake_count;
    LineCells snakes[BOT_LINE_MAX_SNAKES];
    int way_count;
    LineWord ways[BOT_LINE_MAX_SNAKES];
    int health_count;
    int health[BOT_LINE_MAX_SNAKES];
    int twist_count;
    LineWord twists[BOT_LINE_MAX_TWISTS];
    int piece_count;
    LinePiece pieces[BOT_LINE_MAX_PIECES];
    int hunter_count;
    LineHunter hunters[BOT_LINE_MAX_HUNTERS];

    int cell_count;
    LineCell cells[BOT_LINE_MAX_CELLS];
} BotLine;

// Returns NULL, or in English why the text is no bot line. Unknown keys are passed over.
const char *ouro_bot_line_read(BotLine *line, const char *text, size_t length);

bool ouro_line_word_is(LineWord word, const char *text);

#endif
