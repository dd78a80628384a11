// Every colour of the board and of the page around it.
#include "view/theme.h"

// In the order of THEME_NAMES after "auto". Each row of colours is in the order of Colour.
// clang-format off
static const Theme themes[] = {
    {.dark = false, .pixels = false, .colours = { // light
        // page   panel     text      muted     line      accent    on accent danger
        0xFAF6EC, 0xFFFEFA, 0x1C2B27, 0x56655F, 0xDDD5C0, 0x0B7559, 0xFFFFFF, 0xBE2D2A,
        // floor  even      wall      food      stem      leaf      shine     pupil
        0xF0E9D2, 0xE7DFC4, 0x54665E, 0xE5443B, 0x7A4A26, 0x3F9B3A, 0xFFFFFF, 0x101A17,
        // player rival     ghost     green     yellow    red
        0x12936F, 0x6A58D6, 0x47606E, 0x43A83C, 0xE9A905, 0xC62B2B,
        // the same skins' inner colours
        0xF8CE5B, 0xD5CEFF, 0x2B3C46, 0x236B22, 0x8F6200, 0x751414}},
    {.dark = true, .pixels = false, .colours = { // dark
        0x0D1715, 0x172522, 0xECF2EE, 0x9DB2AA, 0x2B403A, 0x4FDBA8, 0x06221A, 0xFF8478,
        0x192C28, 0x152622, 0x5B7A70, 0xFF5D52, 0xB9804E, 0x6FCF5A, 0xFFFFFF, 0x0A1210,
        0x2FBF8F, 0x9283F5, 0xBCD2E0, 0x5CC650, 0xF7C531, 0xEA4540,
        0xFBDF85, 0x3A2E8F, 0x6C8492, 0x2B7A28, 0x9E7300, 0x851717}},
    {.dark = true, .pixels = true, .colours = { // pixel
        0x191428, 0x261F3C, 0xF4EFFF, 0xB3A9D1, 0x40365F, 0xFFD145, 0x241A00, 0xFF8A8A,
        0x342B52, 0x2C2447, 0x8778B8, 0xFF4545, 0xB0703A, 0x5FD348, 0xFFFFFF, 0x000000,
        0x45D6A4, 0x6FB4FF, 0xE4DDFF, 0x68D24A, 0xFFD145, 0xF2484F,
        0x1C8563, 0x2A5FA8, 0x857BA8, 0x2F8226, 0xA87800, 0x8C1620}},
    {.dark = false, .pixels = true, .colours = { // phone
        0xB4CB94, 0xC1D6A3, 0x17230F, 0x32451F, 0x7F9862, 0x1F3012, 0xCFE2B2, 0x17230F,
        0xABC587, 0xA4BE80, 0x4C6335, 0x1F3012, 0x1F3012, 0x1F3012, 0xC1D6A3, 0xD6E8BA,
        0x2D4219, 0x2D4219, 0x2D4219, 0x4C6335, 0x4C6335, 0x2D4219,
        0x14200B, 0xABC587, 0x14200B, 0x14200B, 0xD6E8BA, 0xABC587}},
    {.dark = true, .pixels = false, .colours = { // contrast
        0x000000, 0x000000, 0xFFFFFF, 0xE8E8E8, 0xFFFFFF, 0xFFEB00, 0x000000, 0xFF9C94,
        0x000000, 0x141414, 0xD0D0D0, 0xFF5C5C, 0xFFFFFF, 0x40FF40, 0xFFFFFF, 0x000000,
        0x00F0D0, 0xFFB000, 0xFFFFFF, 0x30F030, 0xFFEB00, 0xFF5C5C,
        0x003830, 0x402800, 0x505050, 0x005000, 0x504800, 0x500000}},
};
// clang-format on

const Theme *theme_named(Span name, bool system_dark) {
    int index = word_index(THEME_NAMES, name);
    return &themes[index > 0 ? index - 1 : system_dark];
}

const char *page_colour_name(Colour colour) {
    static const char *const names[PAGE_COLOURS] = {"page", "panel",  "text",      "muted",
                                                    "line", "accent", "on-accent", "danger"};
    return names[colour];
}
