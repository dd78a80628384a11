// A picture as a list of plain shapes, for whatever can paint them.
#ifndef VIEW_SHAPES_LIST_H
#define VIEW_SHAPES_LIST_H

#include <stdint.h>

enum {
    DRAW_MAX_SHAPES = 40 * 1024
};

typedef enum {
    SHAPE_BOX,    // corners (x1, y1) and (x2, y2), rounded by `size`
    SHAPE_STROKE, // a line `size` wide with round ends; a disc when both ends are one point
} ShapeKind;

// Seven 32-bit words, which JavaScript reads in place. A cell is 1 wide, and (0, 0) is the board's
// top left corner. Neighbours in the list that share a kind, colour and size are one coat of paint:
// where they overlap, a translucent colour does not deepen.
typedef struct {
    uint32_t kind;
    uint32_t colour; // 0xRRGGBBAA
    float x1;
    float y1;
    float x2;
    float y2;
    float size;
} Shape;

// The shapes cover the whole board. The painter clips them to it.
typedef struct {
    int count;
    Shape shapes[DRAW_MAX_SHAPES];
} DrawList;

#endif
