// What a HUD is made of, and how the files in this folder add to one.
#ifndef VIEW_HUD_PARTS_H
#define VIEW_HUD_PARTS_H

#include "play/session/app.h"
#include "view/hud/message.h"

enum {
    HUD_MAX_STATS = 4,
    HUD_MAX_BADGES = 9,
};

typedef struct {
    const char *label; // a key, such as "stat.score"
    Message value;
} Stat;

// One seat of a Melee.
typedef struct {
    int seat;
    Message name;   // after its pattern, unless it is a person's at this screen
    uint32_t score; // rounds won, or the points of a match with respawn
    int place;      // from 1
    int health;     // from 0 to OURO_FULL_HEALTH
    bool alive;
    bool mine;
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
    Message title;   // the mode, the daily game or the level
    unsigned twists; // for a start card to name
    int stat_count;
    Stat stats[HUD_MAX_STATS]; // the first is the one that matters most
    int badge_count;
    Message badges[HUD_MAX_BADGES]; // short: autopilot, replay, practice, a ghost's split…

    // A notice for when the game is ready, paused, between rounds or over. While a replay is paused
    // there is none, so that the position can be studied. How to go on is the front end's to say.
    Message headline;
    Message detail;
    Message note;
    Tone tone;
    int countdown; // or 0

    int stars; // 0 to 3 for a level that has been won, and otherwise -1

    int standing_count;
    Standing standings[OURO_SEAT_LIMIT];
    int split_count; // of those reached
    SplitRow splits[SPLIT_COUNT];

    Message share; // a finished daily game's result, to copy
} Hud;

// Returns the message of its value, which says "nothing" until it is told otherwise.
Message *hud_add_stat(Hud *hud, const char *label);
void hud_add_count(Hud *hud, const char *label, uint32_t count);
Message *hud_add_badge(Hud *hud, const char *key);

// Whether the one who reads this played seat 0, and so may be called "you".
bool hud_is_you(const Play *play);

const Run *hud_best(const App *app); // or NULL

#endif
