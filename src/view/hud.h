// The words and numbers around the board, the same in every front end. They are catalogue keys
// (locales/*/game.json), which the front end translates.
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "play/session/app.h"

enum {
    MESSAGE_KEY_SIZE = 40,
    MESSAGE_MAX_VALUES = 3,
    MESSAGE_TEXT_SIZE = 12,
    HUD_MAX_STATS = 4,
    HUD_MAX_BADGES = 7,
};

// What fills the placeholder {name}: `text` if there is any, else number / 10^decimals.
typedef struct {
    const char *name;
    int32_t number;
    int decimals;
    char text[MESSAGE_TEXT_SIZE];
} MessageValue;

// No message at all when the key is empty.
typedef struct {
    char key[MESSAGE_KEY_SIZE];
    int value_count;
    MessageValue values[MESSAGE_MAX_VALUES];
} Message;

typedef struct {
    const char *label; // a key, such as "stat.score"
    Message value;
} Stat;

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD,
} Tone;

typedef struct {
    Message title; // the mode, or the daily game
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

    Message share; // a finished daily game's result, to copy
} Hud;

void hud_describe(const App *app, Hud *hud);

// For a list of runs: the score, the time or the winner, whichever the mode is about.
Message hud_result_of(const Run *run);

#endif
