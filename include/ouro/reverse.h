// The part of a game's state that only Reverse uses: the snakes that hunt the apple.
#ifndef OURO_REVERSE_H
#define OURO_REVERSE_H

#include "ouro/export.h"

#include <stdint.h>

enum {
    OURO_MAX_HUNTERS = 14,
    OURO_MAX_HUNTER_LENGTH = 16,
};

typedef enum {
    OURO_HUNTER_GREEN,
    OURO_HUNTER_YELLOW,
    OURO_HUNTER_RED,
    OURO_HUNTER_KINDS
} OuroHunterKind;

// A place that may lie outside the board.
typedef struct {
    int8_t x;
    int8_t y;
} OuroPoint;

// Hunters cross each other and the edge, so they carry their own shape and leave the tiles alone.
typedef struct {
    uint32_t trail;  // two bits a move, the latest lowest: the directions that the head took
    OuroPoint head;  // one cell outside the edge until it enters
    uint8_t kind;    // an OuroHunterKind
    uint8_t heading; // an OuroDirection
    uint8_t length;
    uint8_t wait;   // steps until its next move
    uint16_t moves; // 0 while its entry, the cell ahead of its head, shows a warning
} OuroHunter;

typedef struct {
    OuroHunter hunters[OURO_MAX_HUNTERS];
    uint16_t spawn_wait[OURO_HUNTER_KINDS];
    uint8_t hunter_count;
    uint8_t apple_wait; // steps until the apple may move again; an input is ignored unless 0
    uint8_t greens_sent;
} OuroChase;

// Writes the hunter's `length` cells, head first, those outside the board too.
OURO_API void ouro_hunter_points(const OuroHunter *hunter, OuroPoint *points);

// The hunter with a segment at that place, or NULL. Where several cross, the one that came first.
OURO_API const OuroHunter *ouro_hunter_at(const OuroChase *chase, int x, int y);

#endif
