// What each character of a text board means.
#include "positions/drawing/characters.h"

#include <stddef.h>

static const struct {
    uint32_t first;
    uint32_t last;
    uint8_t meaning;
} stand_ins[] = {
    {'W', 'X', '#'},         {'w', 'x', '#'}, {'=', '=', '#'},
    {'|', '|', '#'},         {'S', 'S', '@'}, {0x1A, 0x1A, ' '}, // Ctrl-Z
    {0xA0, 0xA0, ' '},                                           // no-break space
    {0xB7, 0xB7, '.'},                                           // middle dot
    {0xD7, 0xD7, '#'},                                           // multiplication sign
    {0x425, 0x425, '#'},                                         // X and x on a Russian keyboard
    {0x445, 0x445, '#'},                                         //
    {0x2000, 0x200A, ' '},                                       // spaces of other widths
    {0x202F, 0x202F, ' '},                                       // narrow no-break space
    {0x2190, 0x2190, '<'},                                       // arrows
    {0x2191, 0x2191, '^'},                                       //
    {0x2192, 0x2192, '>'},                                       //
    {0x2193, 0x2193, 'v'},                                       //
    {0x2591, 0x2591, '.'},                                       // light shade
    {0x2500, 0x25A0, '#'},   // box lines, blocks and the black square
    {0x25A1, 0x25A1, '.'},   // white square
    {0x25FB, 0x25FB, '.'},   // the same two as emoji
    {0x25FC, 0x25FC, '#'},   //
    {0x27A1, 0x27A1, '>'},   // arrows as emoji
    {0x2B05, 0x2B05, '<'},   //
    {0x2B06, 0x2B06, '^'},   //
    {0x2B07, 0x2B07, 'v'},   //
    {0x2B1B, 0x2B1B, '#'},   // large black square
    {0x2B1C, 0x2B1C, '.'},   // large white square
    {0x3000, 0x3000, ' '},   // full-width space
    {0xFF03, 0xFF03, '#'},   // full-width number sign
    {0xFF0E, 0xFF0E, '.'},   // and full stop
    {0x1F34E, 0x1F34F, '*'}, // apples
    {0x1F40D, 0x1F40D, '@'}, // snake
    {0x1F7EB, 0x1F7EB, '#'}, // brown square
    {0x1F9F1, 0x1F9F1, '#'}, // bricks
};

int ouro_place_among(const char *characters, uint32_t character) {
    for (int index = 0; characters[index]; index++) {
        if ((uint8_t)characters[index] == character) {
            return index;
        }
    }
    return -1;
}

OuroTile ouro_tile_of(uint32_t character) {
    if (ouro_is_among(OURO_GAP_ARROWS, character)) {
        return OURO_TILE_GAP;
    }
    if (ouro_is_among(OURO_ARROWS OURO_HEADS "V", character)) {
        return OURO_TILE_SNAKE;
    }
    for (OuroTile tile = 0; character && tile < OURO_TILE_LIMIT; tile++) {
        if (ouro_tile_info(tile) && (uint8_t)ouro_tile_info(tile)->character == character) {
            return tile;
        }
    }
    return ouro_is_among(OURO_PAIR_DIGITS, character) ? OURO_TILE_FOOD : OURO_TILE_LIMIT;
}

bool ouro_is_invisible(uint32_t character) {
    return (character >= 0x200B && character <= 0x200F) ||
           (character >= 0x202A && character <= 0x202E) || character == 0x2060 ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF;
}

bool ouro_is_letter(uint32_t character) {
    return ((character | 0x20U) >= 'a' && (character | 0x20U) <= 'z') ||
           (character >= 0xC0 && character < 0x2000) ||
           (character >= 0x3040 && character < 0xD800) || character == OURO_NOT_UTF8;
}

uint32_t ouro_usual_meaning(uint32_t character) {
    for (size_t index = 0; index < sizeof stand_ins / sizeof *stand_ins; index++) {
        if (character >= stand_ins[index].first && character <= stand_ins[index].last) {
            return stand_ins[index].meaning;
        }
    }
    return character;
}
