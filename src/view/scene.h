// A scene says what is on the board at one moment, in the same terms for every mode and twist.
//
// The engine moves a snake a whole cell at once. A scene adds what a picture needs besides: how far
// each snake has glided into its latest step, its face, and marks such as a crash. draw.h turns a
// scene into shapes, for the page and for GIFs, and cells.h into a terminal's characters. So no
// front end has to know one mode from another.
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "play/game/play.h"
#include "play/game/trace.h"
#include "view/scene/parts.h"

// The seats that people steer are `mine`.
void scene_of_runner(Scene *scene, const Runner *runner);

// The same with the player's aids: the ghost, the coach's marks and the autopilot's plan.
void scene_of_play(Scene *scene, const Play *play);

// Any game, `since_ms` after the latest step of its trace.
void scene_of_trace(Scene *scene, const OuroGame *game, const Trace *trace, float since_ms);

// A bare position, standing still.
void scene_of_game(Scene *scene, const OuroGame *game);

// A typical moment of a mode on a small board, for a picture in a menu. It lives in `game`.
void scene_of_mode(Scene *scene, OuroGame *game, OuroModeId mode);

// One seat's snake alone, on a board of 4 by 1, for a list of players. It lives in `game`.
void scene_of_seat(Scene *scene, OuroGame *game, int seat);

// The way on the board that a key or a swipe means.
static inline OuroDirection scene_board_way(bool turned, OuroDirection on_screen) {
    return turned ? (OuroDirection)((on_screen + OURO_LEFT) % OURO_DIRECTIONS) : on_screen;
}

#endif
