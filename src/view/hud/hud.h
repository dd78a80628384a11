// The HUD is the words and numbers around the board: the score, the standings, the result.
//
// It is described here once, from the runner, and every front end draws that description. Its
// words are keys of the catalogue (locales/), which the front end translates. A player's own game
// has more to tell, such as their best score: view/app_hud/ adds that.
#ifndef VIEW_HUD_HUD_H
#define VIEW_HUD_HUD_H

#include "play/game/runner.h"
#include "view/hud/message.h"

enum {
    HUD_MAX_STATS = 4,
    HUD_MAX_BADGES = 10,
    HUD_NO_HEALTH = -1,
    HUD_HUNGRY_HEALTH = 25,
};

typedef struct {
    const char *label; // a key, such as "stat.score"
    Message value;
} Stat;

// How one seat is doing. The standings keep the order of the seats.
typedef struct {
    Message name;   // the seat's own, or else one that says whose it is or how its snake looks
    uint32_t score; // as ouro_seat_score()
    int health;     // from 0 to OURO_FULL_HEALTH, or HUD_NO_HEALTH in a game without it
    bool alive;     // its snake is on the board
    bool mine;      // it is steered from this screen
} Standing;

typedef struct {
    Message label;
    Message time;
    Message lead; // over the ghost or the best game, if that got as far
    bool ahead;
} SplitRow;

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD,
} Tone;

typedef struct {
    Message title;   // as name_of_game() has it
    unsigned twists; // for a start card to name
    int stat_count;
    Stat stats[HUD_MAX_STATS]; // the first is the one that matters most
    int badge_count;
    Message badges[HUD_MAX_BADGES]; // short: autopilot, replay, practice, a ghost's split…
    int standing_count;             // 0, except in Melee and where the seats have names
    Standing standings[OURO_SEAT_LIMIT];

    // A notice for when the game is ready, paused, between rounds or over. While a replay is paused
    // there is none, so that the position can be studied. How to go on is the front end's to say.
    Message headline;
    Message detail;
    Message note;
    Tone tone;
    int winner;    // the seat that the headline names as such, or OURO_NOBODY
    int countdown; // or 0

    int stars;       // 0 to 3 for a level that has been won, and otherwise -1
    int split_count; // of those reached
    SplitRow splits[SPLIT_COUNT];
    Message share; // the result to send a friend, after the game's name; it spoils nothing
} Hud;

// Describes the runner's game. `hud` must be zeroed, but for any title and first badges that the
// caller has given it. With no title it is named after its rules.
void hud_add_runner(Hud *hud, const Runner *runner);

// Returns the message of its value, which says "nothing" until it is told otherwise.
Message *hud_add_stat(Hud *hud, const char *label);
void hud_add_count(Hud *hud, const char *label, uint32_t count);
Message *hud_add_badge(Hud *hud, const char *key);

// Whether the game is one of a snake against the clock, so that its best is a time.
bool hud_is_timed(const Runner *runner);

// The score that wins, or 0. A board that is too small for its goal is won by filling it.
uint32_t hud_goal(const Runner *runner);

// ---- The parts of hud_add_runner(): solo.c has those of games for one, and match.c the rest.

void hud_solo_stats(Hud *hud, const Runner *runner);
void hud_solo_result(Hud *hud, const Runner *runner);
void hud_standings(Hud *hud, const Runner *runner);
void hud_match_stats(Hud *hud, const Runner *runner);
void hud_match_result(Hud *hud, const Runner *runner);

#endif
