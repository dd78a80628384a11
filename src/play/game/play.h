// The game on a player's own screen: a runner, and the aids that go with it there. Those are the
// autopilot, the coach, a puzzle's hint, and a ghost or a best game to measure oneself against.
#ifndef PLAY_GAME_PLAY_H
#define PLAY_GAME_PLAY_H

#include "ouro/coach.h"
#include "pilot/state.h"
#include "play/game/runner.h"
#include "play/study/analysis.h"

enum {
    PLAY_EVENT_SPLIT = 1 << 9, // one more event bit: a split that is shown was reached
    PLAY_NO_HINT = -1,
};

typedef enum {
    STUDY_NONE, // nobody has lost the game
    STUDY_POSSIBLE,
    STUDY_WANTED, // the front end is to run the analysis
    STUDY_DONE,
} StudyState;

// The champion's analysis of the game that is watched.
typedef struct {
    StudyState state;
    LossFindings found;
    int shown; // which of them
} Study;

// Large: keep it in static memory.
typedef struct {
    Runner runner;

    int hint; // a puzzle's next key, OURO_NO_INPUT if no key leads to a win, or PLAY_NO_HINT
    bool coached;
    OuroAdvice advice;
    int32_t way_out_step; // the watched game's last step that had a way out, or -1
    Study study;

    Splits rival_splits; // the ghost's, or the best game's
    bool has_ghost;
    Runner ghost; // watches an earlier game's replay, in step with this game's clock

    OuroStrategy strategy;
    OuroPilot pilot;
} Play;

// As the runner's functions of the same names. The first three turn the aids off, and the last
// two keep them up to date.
OuroError play_start(Play *play, const OuroSetup *setup);
void play_take_over(Play *play, const OuroReplay *replay, uint32_t steps);
void play_watch_from(Play *play, const OuroGame *game, OuroReplayCursor cursor);
unsigned play_advance(Play *play, double now_ms);
unsigned play_step(Play *play);

// Hands a seat to a person, or to the computer at its best.
void play_set_source(Play *play, int seat, SeatSource source);

void play_set_strategy(Play *play, OuroStrategy strategy);
void play_set_coach(Play *play, bool coached);

// Brings on the ghost of `ghost.replay`, which must be valid.
void play_start_ghost(Play *play);

bool play_shows_split(const Play *play, int split);

bool play_is_coached(const Play *play); // so `advice` is about the present position

bool play_is_helped(const Play *play); // so its next step makes the game an assisted one

#endif
