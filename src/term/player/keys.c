// What each key does.
#include "term/player/keys.h"

#include <utf8proc.h>

enum {
    LAST_OF_LATIN_1 = 0xff
};

static const char USUAL[CONTROL_COUNT] = {
    [CONTROL_STEER] = 'w',
    'd',
    's',
    'a',
    [CONTROL_STEER_SECOND] = 'k',
    'l',
    'j',
    'h',
    [CONTROL_ACTION + ACTION_RESTART] = 'r',
    [CONTROL_ACTION + ACTION_PAUSE] = 'p',
    [CONTROL_ACTION + ACTION_AUTOPILOT] = 'o',
    [CONTROL_ACTION + ACTION_FASTER] = '+',
    [CONTROL_ACTION + ACTION_SLOWER] = '-',
    [CONTROL_ACTION + ACTION_WATCH] = 'v',
    [CONTROL_ACTION + ACTION_REVIEW] = 'i',
    [CONTROL_ACTION + ACTION_WAY_OUT] = 'u',
    [CONTROL_ACTION + ACTION_STEP_BACK] = ',',
    [CONTROL_ACTION + ACTION_STEP_FORWARD] = '.',
    [CONTROL_ACTION + ACTION_PLAY_ON] = 'n',
    [CONTROL_ACTION + ACTION_RACE] = 'g',
    [CONTROL_ACTION + ACTION_RACE_BEST] = 'b',
    [CONTROL_ACTION + ACTION_DAILY] = 't',
    [CONTROL_ACTION + ACTION_NEW_GAME] = 'f',
    [CONTROL_ACTION + ACTION_CONTINUE] = 'e',
    [CONTROL_ACTION + ACTION_BACK] = 'x',
    [CONTROL_ACTION + ACTION_MIX] = '!',
    [CONTROL_ACTION + ACTION_SURPRISE] = '*',
    [CONTROL_ACTION + ACTION_NEXT] = ']',
    [CONTROL_ACTION + ACTION_SKIP] = '>',
    [CONTROL_ACTION + ACTION_UNDO] = '[',
    [CONTROL_COACH] = 'c',
    [CONTROL_SHARE] = 'y',
    [CONTROL_HELP] = '?',
    [CONTROL_MENU] = 'm',
    [CONTROL_QUIT] = 'q',
};

// A second key for some controls, unless the player has given it to another. The digits are for
// the numeric keypad, which a terminal does not tell from the other digits.
static const Keys SPARE_KEYS = {{
    [CONTROL_STEER_SECOND + OURO_UP] = '8',
    [CONTROL_STEER_SECOND + OURO_RIGHT] = '6',
    [CONTROL_STEER_SECOND + OURO_DOWN] = '2',
    [CONTROL_STEER_SECOND + OURO_LEFT] = '4',
    [CONTROL_ACTION + ACTION_PAUSE] = ' ',
    [CONTROL_ACTION + ACTION_FASTER] = '=', // the same key as +, without Shift
    [CONTROL_ACTION + ACTION_UNDO] = INPUT_BACKSPACE,
    [CONTROL_MENU] = INPUT_ESCAPE,
}};

// What other layouts type on the keys of the first row here. Each row has a character a key.
static const wchar_t LATIN[] = L"qwertyuiopasdfghjklzxcvbnm,.?";
static const wchar_t *const LAYOUTS[] = {
    L"йцукенгшщзфывапролдячсмитьбю?",                                // Russian
    L"йцукенгшщзфівапролдячсмитьбю?",                                // Ukrainian
    L"\u0636\u0635\u062b\u0642\u0641\u063a\u0639\u0647\u062e\u062d"  // Arabic: the top row,
    L"\u0634\u0633\u064a\u0628\u0644\u0627\u062a\u0646\u0645"        // the middle one
    L"\u0626\u0621\u0624\u0631\ufefb\u0649\u0629\u0648\u0632\u061f", // and the bottom one
};

// The full-width forms of Chinese and Japanese input methods, and Arabic keyboards' digits.
static Input to_ascii(Input input) {
    static const struct {
        Input first;
        Input last;
        char first_means;
    } RANGES[] = {
        {0xff01, 0xff5e, '!'}, {0x3000, 0x3000, ' '}, {0x660, 0x669, '0'}, {0x6f0, 0x6f9, '0'}};
    for (size_t i = 0; i < sizeof RANGES / sizeof *RANGES; i++) {
        if (input >= RANGES[i].first && input <= RANGES[i].last) {
            return RANGES[i].first_means + input - RANGES[i].first;
        }
    }
    return input;
}

static Input fold(Input input) {
    if (input >= INPUT_UP) {
        return input;
    }
    input = utf8proc_tolower(to_ascii(input));
    for (size_t i = 0; i < sizeof LAYOUTS / sizeof *LAYOUTS; i++) {
        const wchar_t *key = wcschr(LAYOUTS[i], input);
        if (key) {
            return LATIN[key - LAYOUTS[i]];
        }
    }
    return input;
}

static Phrase control_name(Control control) {
    static const char *const OTHERS[] = {"coach", "share", "help", "menu", "quit"};
    if (control < CONTROL_ACTION) {
        return phrase_of("%s%s", ouro_direction_name(control_way(control)),
                         control >= CONTROL_STEER_SECOND ? "2" : "");
    }
    return phrase_of("%s", control < CONTROL_COACH ? action_name(control - CONTROL_ACTION)
                                                   : OTHERS[control - CONTROL_COACH]);
}

Phrase control_label(Control control) {
    const char *group = "terminal.control";
    if (control >= CONTROL_ACTION && control < CONTROL_COACH) {
        group = "action";
    } else if (control == CONTROL_COACH) {
        group = "option";
    } else if (control == CONTROL_HELP || control == CONTROL_QUIT) {
        group = "terminal.menu";
    }
    return say_in(group, control_name(control).text);
}

OuroDirection control_way(Control control) {
    return control < CONTROL_ACTION ? (OuroDirection)(control % OURO_DIRECTIONS) : OURO_NO_INPUT;
}

void keys_reset(Keys *keys) {
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        keys->characters[control] = (unsigned char)USUAL[control];
    }
}

static Control bound_control(const Keys *keys, Input character) {
    Control control = 0;
    while (control < CONTROL_COUNT && keys->characters[control] != character) {
        control++;
    }
    return control;
}

bool keys_bind(Keys *keys, Control control, Input input) {
    if (fold(input) <= ' ' || input >= INPUT_UP || utf8proc_charwidth(input) == 0) {
        return false;
    }
    Control other = bound_control(keys, fold(input));
    if (other != CONTROL_NONE) {
        keys->characters[other] = keys->characters[control];
    }
    keys->characters[control] = fold(input);
    return true;
}

static Phrase encode(Input character) {
    Phrase phrase = {0};
    utf8proc_encode_char(character, (utf8proc_uint8_t *)phrase.text);
    return phrase;
}

void keys_write(const Keys *keys, Text *text) {
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (keys->characters[control] != USUAL[control]) {
            text_add(text,
                     phrase_of("%s%s=%s", text->length > 0 ? " " : "", control_name(control).text,
                               encode(keys->characters[control]).text)
                         .text);
        }
    }
}

void keys_read(Keys *keys, Span text) {
    keys_reset(keys);
    while (text.length > 0) {
        Span key = span_split(&text, ' ');
        Span name = span_split(&key, '=');
        utf8proc_int32_t character = 0;
        utf8proc_iterate((const utf8proc_uint8_t *)key.start, (utf8proc_ssize_t)key.length,
                         &character);
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            if (span_is(name, control_name(control).text)) {
                keys_bind(keys, control, character);
            }
        }
    }
}

static bool steers_by_wasd(const Keys *keys) {
    return keys->characters[CONTROL_STEER + OURO_UP] == 'w' &&
           bound_control(keys, 'z') == CONTROL_NONE;
}

bool keys_suggest_azerty(const Keys *keys, Input input, bool so_far) {
    if (!steers_by_wasd(keys) || input == 'w' || input == 'W') {
        return false;
    }
    return so_far || input == 'z' || input == 'Z';
}

Control keys_control(const Keys *keys, Input input, bool azerty) {
    if (input >= INPUT_UP && input <= INPUT_LEFT) {
        return CONTROL_STEER_SECOND + (input - INPUT_UP);
    }
    Input character = fold(input);
    Control control = bound_control(keys, character);
    if (azerty && character == 'q' && control == CONTROL_QUIT) {
        return CONTROL_STEER + OURO_LEFT;
    }
    if (control != CONTROL_NONE) {
        return control;
    }
    if (character == 'z' && keys_suggest_azerty(keys, input, false)) {
        return CONTROL_STEER + OURO_UP;
    }
    return character == INPUT_NONE ? CONTROL_NONE : bound_control(&SPARE_KEYS, character);
}

int keys_digit(Input input) {
    Input character = to_ascii(input);
    return character >= '0' && character <= '9' ? character - '0' : -1;
}

Phrase keys_explain(const Keys *keys, Input input) {
    if (input >= INPUT_PASTED) {
        return say_in("terminal", "pasted");
    }
    // Western keyboards have a few accented letters of their own, within reach of a slip.
    bool is_foreign = input < INPUT_UP && fold(input) > LAST_OF_LATIN_1;
    if (is_foreign && keys_control(keys, input, false) == CONTROL_NONE) {
        return say_in("terminal", "input_method");
    }
    return (Phrase){0};
}

Phrase keys_label(const Keys *keys, Control control) {
    return encode(keys->characters[control]);
}
