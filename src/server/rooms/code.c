// Reads a room's code.
#include "server/rooms/code.h"

bool code_read(Code *code, Span typed) {
    Text text = text_in(code->text, sizeof code->text);
    for (size_t index = 0; index < typed.length; index++) {
        char character = lower_case(typed.start[index]);
        if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9')) {
            text_add_char(&text, character);
        } else if (character != '-' && character != ' ') {
            return false;
        }
    }
    return text.length > 0 && !text.overflowed;
}
