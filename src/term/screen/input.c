// Turns what the keyboard sends into inputs.
#include "term/screen/input.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

enum {
    FIRST_FINAL_BYTE = '@' // of a control sequence
};

// A control sequence that terminfo does not list must not steer by its letters. Arrows are
// recognised here too, as some terminals send them in the other of their two forms.
static Input read_after_escape(void) {
    int next = getch();
    if (next != '[' && next != 'O') {
        if (next != ERR) {
            ungetch(next);
        }
        return INPUT_ESCAPE;
    }
    do {
        next = getch();
    } while (next != ERR && next < FIRST_FINAL_BYTE);
    if (next == 'O') {
        return INPUT_UNFOCUSED;
    }
    static const Input ARROWS[] = {INPUT_UP, INPUT_DOWN, INPUT_RIGHT, INPUT_LEFT};
    return next >= 'A' && next <= 'D' ? ARROWS[next - 'A'] : INPUT_NONE;
}

// The bytes of one character may arrive apart. Those that make no character are dropped.
static Input decode_byte(char byte) {
    static mbstate_t state;
    wchar_t character = 0;
    bool was_within_character = !mbsinit(&state);
    if (mbrtowc(&character, &byte, 1, &state) == (size_t)-1) {
        state = (mbstate_t){0};
        return was_within_character ? decode_byte(byte) : INPUT_NONE;
    }
    return character < INPUT_UP ? character : INPUT_NONE;
}

// Keys that ncurses knows only by their names in terminfo, such as "kUP5" for Ctrl-Up.
static Input extended_key(int code) {
    static const struct {
        const char *prefix;
        Input input;
    } KEYS[] = {
        {"kUP", INPUT_UP},    {"kRIT", INPUT_RIGHT},      {"kDN", INPUT_DOWN},
        {"kLFT", INPUT_LEFT}, {"kxOUT", INPUT_UNFOCUSED},
    };
    const char *name = keyname(code);
    for (size_t i = 0; name && i < sizeof KEYS / sizeof *KEYS; i++) {
        if (strncmp(name, KEYS[i].prefix, strlen(KEYS[i].prefix)) == 0) {
            return KEYS[i].input;
        }
    }
    return INPUT_NONE;
}

static Input translate(int code) {
    static const struct {
        int code;
        Input input;
    } KEYS[] = {
        {KEY_UP, INPUT_UP},     {KEY_RIGHT, INPUT_RIGHT},   {KEY_DOWN, INPUT_DOWN},
        {KEY_LEFT, INPUT_LEFT}, {KEY_PPAGE, INPUT_PAGE_UP}, {KEY_NPAGE, INPUT_PAGE_DOWN},
        {KEY_HOME, INPUT_HOME}, {KEY_END, INPUT_END},       {KEY_ENTER, INPUT_ENTER},
        {'\r', INPUT_ENTER},    {'\b', INPUT_BACKSPACE},    {KEY_BACKSPACE, INPUT_BACKSPACE},
        {KEY_SR, INPUT_UP},     {KEY_SRIGHT, INPUT_RIGHT}, // with Shift
        {KEY_SF, INPUT_DOWN},   {KEY_SLEFT, INPUT_LEFT},
    };
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        if (KEYS[i].code == code) {
            return KEYS[i].input;
        }
    }
    if (code == INPUT_ESCAPE) {
        return read_after_escape();
    }
    return code < KEY_CODE_YES ? decode_byte((char)code) : extended_key(code);
}

Input input_take_key(void) {
    for (int code; (code = getch()) != ERR;) {
        Input input = translate(code);
        if (input != INPUT_NONE) {
            return input;
        }
    }
    return INPUT_NONE;
}
