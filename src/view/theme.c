// Every colour of the board and of the page around it.
#include "view/theme.h"

#include <assert.h>

// clang-format off

// In the order of SNAKE_COLOUR_NAMES: deep ones for a light floor, and bright ones for a dark.
#define DEEP_HEADS   0x009367, 0xC92AB4, 0xB86A00, 0x1769FF, 0xE01E45, 0x488A00, \
                     0x7C45F5, 0x5C6B85, 0xD9491F, 0x0084A8, 0x9A5B2E, 0xE01E45
#define DEEP_TAILS   0x3A3FF0, 0x6D35E0, 0xC2381B, 0x1B2A8F, 0x7D0F4D, 0x0F5C3A, \
                     0x35209C, 0x1C2436, 0xC21E7A, 0x4C5FA8, 0x4A2616, 0x7C45F5
#define BRIGHT_HEADS 0x3CF0B0, 0xFF7AE0, 0xFFC83D, 0x52B4FF, 0xFF5570, 0xB4F03C, \
                     0xB394FF, 0xE6ECF7, 0xFF9466, 0xA8F4FF, 0xE0A876, 0xFF5570
#define BRIGHT_TAILS 0x4A7DFF, 0x9B6BFF, 0xF2702B, 0x5C70FF, 0xDC3CA2, 0x22A85C, \
                     0x7F6BF5, 0x7785A3, 0xF0508C, 0x3AA6C9, 0xB07040, 0xB394FF
#define ALL_SKINS(rgb) rgb, rgb, rgb, rgb, rgb, rgb, rgb, rgb, rgb, rgb, rgb, rgb

//                   orange    gold      violet    pink      cream
#define FRUIT_PAINTS 0xFF9526, 0xFFD43B, 0xA862F5, 0xFF8FC2, 0xFFF4DC

// In the order of THEME_NAMES after "auto". Each theme's colours are in the order of Colour.
static const Theme themes[] = {
    {.dark = false, .pixels = false, .colours = { // light
        // page   panel     text      muted     line      accent    on accent danger
        0xF3F8FF, 0xFFFFFF, 0x151C3B, 0x515C82, 0xCBD8F0, 0x00775A, 0xFFFFFF, 0xC4213F,
        // floor  even      night     outline
        0xDFF1FF, 0xD0E8FD, 0x141B3D, 0x1B2350,
        // wall   food      stem      leaf      shine     pupil
        0x5566B0, 0xF02D43, 0x8A5326, 0x5CC23E, 0xFFFFFF, 0x11162E, FRUIT_PAINTS,
        //          ghost     green     yellow    red
        DEEP_HEADS, 0x47567E, 0x43A83C, 0xE9A905, 0xD42B2B,
        DEEP_TAILS, 0x2B3452, 0x236B22, 0x8F6200, 0x751414}},
    {.dark = true, .pixels = false, .colours = { // dark
        0x0A0E1F, 0x151B36, 0xEEF2FF, 0x9FABD4, 0x2A3460, 0x46E8B0, 0x04221A, 0xFF8593,
        0x1A2349, 0x161E40, 0x03040C, 0x060918,
        0x5F6FBD, 0xFF4D5E, 0xC08A55, 0x6FD650, 0xFFFFFF, 0x0A0E1F, FRUIT_PAINTS,
        BRIGHT_HEADS, 0xC3CEF0, 0x5CC650, 0xF7C531, 0xEA4540,
        BRIGHT_TAILS, 0x6C7899, 0x2B7A28, 0x9E7300, 0x851717}},
    {.dark = true, .pixels = true, .colours = { // pixel
        0x191428, 0x261F3C, 0xF4EFFF, 0xB3A9D1, 0x40365F, 0xFFD145, 0x241A00, 0xFF8A8A,
        0x342B52, 0x2C2447, 0x0B0814, 0x0B0814,
        0x8778B8, 0xFF4545, 0xC08A55, 0x5FD348, 0xFFFFFF, 0x000000, FRUIT_PAINTS,
        BRIGHT_HEADS, 0xE4DDFF, 0x68D24A, 0xFFD145, 0xF2484F,
        BRIGHT_TAILS, 0x857BA8, 0x2F8226, 0xA87800, 0x8C1620}},
    {.dark = false, .pixels = true, .colours = { // phone
        0xB4CB94, 0xC1D6A3, 0x17230F, 0x32451F, 0x7F9862, 0x1F3012, 0xCFE2B2, 0x17230F,
        0xABC587, 0xA4BE80, 0x6F8853, 0x17230F,
        0x4C6335, 0x1F3012, 0x1F3012, 0x3A5025, 0xC1D6A3, 0xD6E8BA,
        0x4C6335, 0x2D4219, 0x2D4219, 0x2D4219, 0x14200B,
        ALL_SKINS(0x14200B), 0x2D4219, 0x4C6335, 0x2D4219, 0x0B1306,
        ALL_SKINS(0x3A5025), 0x14200B, 0x4C6335, 0xEAF5D3, 0x0B1306}},
    {.dark = true, .pixels = false, .colours = { // contrast
        0x000000, 0x000000, 0xFFFFFF, 0xE8E8E8, 0xFFFFFF, 0xFFEB00, 0x000000, 0xFF9C94,
        0x000000, 0x141414, 0x3A3A3A, 0x000000,
        0xD0D0D0, 0xFF5C5C, 0xE0A876, 0x40FF40, 0xFFFFFF, 0x000000, FRUIT_PAINTS,
        BRIGHT_HEADS, 0xFFFFFF, 0x30F030, 0xFFEB00, 0xFF5C5C,
        BRIGHT_TAILS, 0x505050, 0x005000, 0x504800, 0x500000}},
};
// clang-format on

const Theme *theme_named(Span name, bool system_dark) {
    int index = word_index(THEME_NAMES, name);
    return &themes[index > 0 ? index - 1 : system_dark];
}

Theme theme_dressed(const Theme *theme, Outfit outfit) {
    assert(outfit.snake < SKIN_CHOICES && outfit.food < FOOD_KINDS);
    Theme dressed = *theme;
    for (int first = COLOUR_SKIN; first < COLOUR_COUNT; first += SKIN_COUNT) {
        dressed.colours[first] = theme->colours[first + outfit.snake];
        dressed.colours[first + outfit.snake] = theme->colours[first];
    }
    dressed.rainbow = outfit.snake == SKIN_CHOICES - 1;
    dressed.food = outfit.food;
    return dressed;
}

const char *page_colour_name(Colour colour) {
    static const char *const names[PAGE_COLOURS] = {"page", "panel",  "text",      "muted",
                                                    "line", "accent", "on-accent", "danger"};
    return names[colour];
}
