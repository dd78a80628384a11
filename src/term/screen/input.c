// Turns what the keyboard sends into inputs.
#include "term/screen/input.h"

#include "os/clock.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum {
    FIRST_FINAL_BYTE = '@', // of a control sequence
    SEQUENCE_SIZE = 32,
    NUMBERED_KEYS = 202,
    PASTE_PATIENCE_S = 1, // a paste whose end mark is lost must not take the keyboard for ever

    // Never leave this file.
    PASTE_BEGINS = -1,
    PASTE_ENDS = -2,
};

static bool pasting;
static double paste_deadline; // 0 while its bytes keep coming

// Such as "[5~", or "[5;2~" with Shift.
static Input numbered_key(long number) {
    static const Input KEYS[NUMBERED_KEYS] = {
        [1] = INPUT_HOME, [4] = INPUT_END, [5] = INPUT_PAGE_UP,  [6] = INPUT_PAGE_DOWN,
        [7] = INPUT_HOME, [8] = INPUT_END, [200] = PASTE_BEGINS, [201] = PASTE_ENDS,
    };
    return number >= 0 && number < NUMBERED_KEYS ? KEYS[number] : INPUT_NONE;
}

// What follows an Esc. Terminals send most keys in several forms, of which terminfo lists one.
// Shift, Ctrl and Alt make no difference.
static Input decode_sequence(const char *sequence) {
    static const char LETTERS[] = "ABCDabcdHFO"; // the small ones are rxvt's, with Shift or Ctrl
    static const Input LETTERED[] = {INPUT_UP,   INPUT_DOWN, INPUT_RIGHT,     INPUT_LEFT,
                                     INPUT_UP,   INPUT_DOWN, INPUT_RIGHT,     INPUT_LEFT,
                                     INPUT_HOME, INPUT_END,  INPUT_UNFOCUSED, INPUT_NONE};
    static const char KEYPAD[] = "MXjklmnopqrstuvwxy";
    static const char KEYPAD_TYPES[] = "\n=*+,-./0123456789";
    char final = sequence[1 + strspn(sequence + 1, "0123456789;")];
    if (sequence[0] == 'O' && strchr(KEYPAD, final)) {
        return (unsigned char)KEYPAD_TYPES[strchr(KEYPAD, final) - KEYPAD];
    }
    return final == '~' ? numbered_key(strtol(sequence + 1, NULL, 10))
                        : LETTERED[strchrnul(LETTERS, final) - LETTERS];
}

// A control sequence that terminfo does not list must not steer by its letters.
static Input read_after_escape(void) {
    int next = getch();
    if (next != '[' && next != 'O') {
        if (next != ERR) {
            ungetch(next);
        }
        return INPUT_ESCAPE;
    }
    char sequence[SEQUENCE_SIZE] = {(char)next};
    size_t length = 1;
    do {
        next = getch();
        if (next != ERR && length < sizeof sequence - 1) {
            sequence[length++] = (char)next;
        }
    } while (next != ERR && next < FIRST_FINAL_BYTE);
    return decode_sequence(sequence);
}

// Terminal types give such keys different names, but the same bytes.
static Input decode_other_key(int code) {
    char *bytes = keybound(code, 0);
    bool is_sequence = bytes && bytes[0] == INPUT_ESCAPE && (bytes[1] == '[' || bytes[1] == 'O');
    Input input = is_sequence ? decode_sequence(bytes + 1) : INPUT_NONE;
    free(bytes);
    return input;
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

static Input translate(int code) {
    static const Input KEYS[KEY_MAX] = {
        [KEY_UP] = INPUT_UP,     [KEY_RIGHT] = INPUT_RIGHT,   [KEY_DOWN] = INPUT_DOWN,
        [KEY_LEFT] = INPUT_LEFT, [KEY_PPAGE] = INPUT_PAGE_UP, [KEY_NPAGE] = INPUT_PAGE_DOWN,
        [KEY_HOME] = INPUT_HOME, [KEY_END] = INPUT_END,       [KEY_ENTER] = INPUT_ENTER,
        ['\r'] = INPUT_ENTER,    ['\b'] = INPUT_BACKSPACE,    [KEY_BACKSPACE] = INPUT_BACKSPACE,
        [KEY_SR] = INPUT_UP,     [KEY_SRIGHT] = INPUT_RIGHT, // with Shift
        [KEY_SF] = INPUT_DOWN,   [KEY_SLEFT] = INPUT_LEFT,
    };
    if (code < KEY_MAX && KEYS[code] != INPUT_NONE) {
        return KEYS[code];
    }
    if (code == INPUT_ESCAPE) {
        return read_after_escape();
    }
    return code < KEY_CODE_YES ? decode_byte((char)code) : decode_other_key(code);
}

// A pasted line end is not Enter, and a pasted control character is nothing at all.
static Input as_pasted(Input input) {
    Input character = input == INPUT_ENTER || input == INPUT_TAB ? ' ' : input_character(input);
    return character == INPUT_NONE ? INPUT_NONE : INPUT_PASTED + character;
}

Input input_take_key(void) {
    for (int code; (code = getch()) != ERR;) {
        pasting &= paste_deadline == 0 || clock_monotonic_seconds() < paste_deadline;
        paste_deadline = 0;
        Input input = translate(code);
        if (input == PASTE_BEGINS || input == PASTE_ENDS) {
            pasting = input == PASTE_BEGINS;
            continue;
        }
        if (pasting) {
            input = as_pasted(input);
        }
        if (input != INPUT_NONE) {
            return input;
        }
    }
    if (pasting && paste_deadline == 0) {
        paste_deadline = clock_monotonic_seconds() + PASTE_PATIENCE_S;
    }
    return INPUT_NONE;
}

Input input_character(Input input) {
    if (input >= INPUT_PASTED) {
        return input - INPUT_PASTED;
    }
    return input >= ' ' && input != INPUT_BACKSPACE && input < INPUT_UP ? input : INPUT_NONE;
}
