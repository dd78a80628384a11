// The drawings of every food and every other item.
#include "view/shapes/drawings.h"

#include <assert.h>

// clang-format off

// In the order of FOOD_NAMES.
static const Drawing foods[] = {
    // apple
    {STROKES({'R', -11, 0, -6, 12, 60}, {'R', 11, 0, 6, 12, 60}, {'B', 0, -26, -4, -42, 8},
          {'G', 12, -37, 24, -43, 16}, {'w', -19, -10, -24, 0, 10}),
     "...b.gg."
     "...bgg.."
     ".rrbrrr."
     "rwwrrrrr"
     "rwrrrrrr"
     "rrrrrrrr"
     ".rrrrrr."
     "..rrrr.."},
    // cherries
    {STROKES({'R', -22, 18, -22, 18, 42}, {'R', 22, 24, 22, 24, 42}, {'G', -16, -2, 8, -38, 6},
          {'G', 20, 4, 8, -38, 6}, {'G', 12, -38, 30, -34, 14}, {'w', -28, 12, -28, 12, 10},
          {'w', 16, 18, 16, 18, 10}),
     "....ggg."
     "...gg.gg"
     "..g.g..."
     ".g...g.."
     "rrr..g.."
     "rwr.rrrr"
     "rrr.rwrr"
     "....rrrr"},
    // strawberry
    {STROKES({'R', -14, -6, 14, -6, 48}, {'R', -17, 0, 0, 27, 36}, {'R', 17, 0, 0, 27, 36},
          {'G', -20, -33, 0, -25, 13}, {'G', 20, -33, 0, -25, 13}, {'G', 0, -42, 0, -25, 13},
          {'y', -19, -5, -19, -5, 8}, {'y', 0, -1, 0, -1, 8}, {'y', 19, -5, 19, -5, 8},
          {'y', -9, 17, -9, 17, 8}, {'y', 9, 17, 9, 17, 8}),
     ".g.gg.g."
     "..gggg.."
     "rrrggrrr"
     "rwrrrrwr"
     "rrrwrrrr"
     ".rrrrwr."
     "..rwrr.."
     "...rr..."},
    // orange
    {STROKES({'O', 0, 5, 0, 5, 76}, {'G', 4, -36, 22, -40, 16}, {'w', -14, -14, -21, -4, 10},
          {'b', 18, 16, 18, 16, 5}, {'b', 8, 25, 8, 25, 5}, {'b', 24, 4, 24, 4, 5}),
     "....ggg."
     "..oooo.."
     ".oooooo."
     "oowooooo"
     "owoooooo"
     "oooooooo"
     ".oooooo."
     "..oooo.."},
    // banana
    {STROKES({'Y', 26, -22, 18, 8, 26}, {'Y', 16, 8, -6, 25, 30}, {'Y', -6, 26, -32, 22, 24},
          {'B', 26, -34, 24, -43, 10}, {'o', 25, -6, 16, 14, 5}, {'o', 16, 14, -6, 29, 5}),
     "......b."
     "......yy"
     ".....yyy"
     ".....yyy"
     "....yyyo"
     "byyyyyo."
     ".yyyyo.."
     "..ooo..."},
    // pear
    {STROKES({'G', 0, 16, 0, 16, 58}, {'G', 0, -17, 0, 10, 34}, {'B', 1, -34, 7, -44, 8},
          {'w', -13, 8, -17, 18, 9}),
     "....b..."
     "...gg..."
     "..gggg.."
     "..gggg.."
     ".gwgggg."
     "gwgggggg"
     "gggggggg"
     ".gggggg."},
    // grapes
    {STROKES({'V', -25, -14, -25, -14, 29}, {'V', 0, -16, 0, -16, 29}, {'V', 25, -14, 25, -14, 29},
          {'V', -13, 9, -13, 9, 29}, {'V', 13, 9, 13, 9, 29}, {'V', 0, 31, 0, 31, 29},
          {'G', 0, -33, 16, -42, 12}, {'w', -29, -18, -29, -18, 7}, {'w', -4, -20, -4, -20, 7},
          {'w', 21, -18, 21, -18, 7}, {'w', -17, 5, -17, 5, 7}, {'w', 9, 5, 9, 5, 7},
          {'w', -4, 27, -4, 27, 7}),
     "...bggg."
     ".vvbvvv."
     "vwvvwvvv"
     "vvvvvvwv"
     ".vwvvvv."
     ".vvvwvv."
     "..vvvv.."
     "...vv..."},
    // melon
    {STROKES({'R', -34, -14, 34, -14, 18}, {'G', -36, -8, -22, 18, 22}, {'G', -22, 18, 0, 26, 22},
          {'G', 0, 26, 22, 18, 22}, {'G', 22, 18, 36, -8, 22}, {'r', -29, -11, -14, 10, 24},
          {'r', 29, -11, 14, 10, 24}, {'r', 0, -4, 0, 8, 38}, {'k', -17, -6, -17, -6, 8},
          {'k', 0, 6, 0, 6, 8}, {'k', 17, -6, 17, -6, 8}),
     "........"
     "........"
     "grrrrrrg"
     "grkrrkrg"
     "grrrrrrg"
     ".grrkrg."
     "..gggg.."
     "........"},
    // carrot
    {STROKES({'O', 10, -8, -2, 4, 38}, {'O', 0, 2, -18, 20, 26}, {'O', -16, 18, -33, 35, 14},
          {'G', 23, -22, 24, -42, 12}, {'G', 23, -22, 43, -23, 12}, {'G', 23, -22, 39, -38, 12},
          {'b', -8, -4, 0, 4, 4}, {'b', -10, 21, -15, 16, 4}),
     ".....g.g"
     ".....gg."
     "...ooggg"
     "..oooo.."
     "..oooo.."
     ".oooo..."
     ".oo....."
     "o......."},
    // doughnut
    {STROKES({'O', 0, 0, 0, 0, 84}, {'p', 0, -2, 0, -2, 70}, {'o', 0, 0, 0, 0, 32},
          {'k', 0, 0, 0, 0, 21}, {'w', -24, -12, -18, -20, 6}, {'w', 20, 14, 26, 6, 6},
          {'w', 8, -26, 17, -23, 6}, {'w', -18, 18, -9, 23, 6}),
     "..pppp.."
     ".pwpppp."
     "ppppppwp"
     "ppp..ppp"
     "pwp..ppp"
     "oppppwpo"
     ".oppppo."
     "..oooo.."},
    // egg
    {STROKES({'C', -9, -5, -9, -5, 64}, {'C', 12, 13, 12, 13, 56}, {'C', 15, -14, 15, -14, 46},
          {'o', 0, 0, 0, 0, 40}, {'y', -2, -2, -2, -2, 32}, {'w', -7, -7, -7, -7, 9}),
     "..ccc..."
     ".cccccc."
     "cccooccc"
     "ccowoocc"
     "ccoooocc"
     ".ccooccc"
     ".cccccc."
     "...ccc.."},
    // cheese
    {STROKES({'Y', -40, -6, 40, 32, -6}, {'Y', -35, -3, 16, -29, 11}, {'Y', 16, -29, 35, -5, 11},
          {'y', -2, -8, 18, -14, 22}, {'o', -36, -4, 36, -4, 4}, {'o', -20, 14, -20, 14, 15},
          {'o', 8, 20, 8, 20, 11}, {'o', 24, 9, 24, 9, 13}),
     "........"
     ".....yy."
     "...yyyyy"
     ".yyyyyyy"
     "yyyyyyyy"
     "ywwyyyyy"
     "ywwyywyy"
     "yyyyyyyy"},
};

static const Drawing others[OURO_TILE_LIMIT] = {
    [OURO_TILE_MARK] =
    {STROKES({'b', -40, -40, -18, -40, 10}, {'b', 18, -40, 40, -40, 10}, {'b', -40, 40, -18, 40, 10},
          {'b', 18, 40, 40, 40, 10}, {'b', -40, -40, -40, -18, 10}, {'b', -40, 18, -40, 40, 10},
          {'b', 40, -40, 40, -18, 10}, {'b', 40, 18, 40, 40, 10}, {'b', -12, -12, 12, 12, 10},
          {'b', -12, 12, 12, -12, 10}),
     "bb....bb"
     "b......b"
     "..b..b.."
     "...bb..."
     "...bb..."
     "..b..b.."
     "b......b"
     "bb....bb"},
    [OURO_TILE_KEY] =
    {STROKES({'Y', -22, 0, -22, 0, 46}, {'Y', -10, 0, 40, 0, 15}, {'Y', 39, 0, 39, 20, 13},
          {'Y', 19, 0, 19, 17, 13}, {'x', -23, 0, -23, 0, 20}),
     "........"
     ".yy....."
     "yyyy...."
     "y..yyyyy"
     "y..yyyyy"
     "yyyy.y.y"
     ".yy..y.y"
     "........"},
    [OURO_TILE_POISON] =
    {STROKES({'V', -37, -33, 37, 37, 15}, {'V', 37, -33, -37, 37, 15}, {'C', 0, -8, 0, -8, 62},
          {'C', -17, 8, 17, 35, -6}, {'k', -13, -6, -13, -6, 19}, {'k', 13, -6, 13, -6, 19},
          {'k', -6, 24, -6, 33, 5}, {'k', 6, 24, 6, 33, 5}),
     "v.cccc.v"
     ".cccccc."
     "c..cc..c"
     "c..cc..c"
     "cccccccc"
     ".cc..cc."
     "..cccc.."
     "v.c..c.v"},
    [OURO_TILE_RUBBLE] =
    {STROKES({'S', -43, 2, 4, 42, -7}, {'S', 13, 8, 43, 42, -7}, {'S', -26, -41, 28, -6, -7},
          {'k', 2, -40, -6, -27, 5}, {'k', -6, -27, 4, -17, 5}, {'k', -42, 20, -26, 27, 5}),
     "........"
     "..sssss."
     "..swsss."
     "..sssss."
     "........"
     "ssss.sss"
     "swss.sss"
     "ssss.sss"},
    [OURO_TILE_BOX] =
    {STROKES({'X', -44, -44, 44, 44, -14}, {'y', 0, 0, 0, 0, 58}, {'k', 0, -7, 0, -7, 22},
          {'k', 0, -2, 0, 16, 11}),
     "xxxxxxxx"
     "xxxxxxxx"
     "xxxkkxxx"
     "xxkkkkxx"
     "xxxkkxxx"
     "xxxkkxxx"
     "xxxxxxxx"
     "xxxxxxxx"},
    [OURO_TILE_CRATE] =
    {STROKES({'B', -44, -44, 44, 44, -6}, {'o', -33, -33, 33, 33, -2}, {'b', -32, -32, 32, 32, 12},
          {'b', -32, 32, 32, -32, 12}),
     "bbbbbbbb"
     "bbwwwwbb"
     "bwbwwbwb"
     "bwwbbwwb"
     "bwwbbwwb"
     "bwbwwbwb"
     "bbwwwwbb"
     "bbbbbbbb"},
};
// clang-format on

_Static_assert(sizeof foods / sizeof *foods == FOOD_KINDS, "a drawing for each food");

const Drawing *drawing_of(const Theme *theme, OuroTile tile) {
    const Drawing *drawing = tile == OURO_TILE_FOOD ? &foods[theme->food] : &others[tile];
    assert(drawing->strokes);
    return drawing;
}
