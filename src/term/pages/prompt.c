// The page that asks for a line of text, such as a file's name or a link.
#include "os/disk.h"
#include "term/pages/pages.h"
#include "term/ui/labels.h"
#include "term/ui/menu.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    CLEAR_LINE = 'U' & 0x1f,  // Ctrl-U
    CONTINUATION_MASK = 0xc0, // of UTF-8
    CONTINUATION = 0x80,
};

static const char *prompt_name;
static PromptAnswer prompt_answer;
static char buffer[LINK_SIZE];
static Text line;

// Where the character before `end` starts.
static size_t previous_character(size_t end) {
    while (end > 0 && (buffer[--end] & CONTINUATION_MASK) == CONTINUATION) {
    }
    return end;
}

static void draw(Ui *ui, Area screen) {
    Hints hints = {0};
    hints_add(&hints, say("terminal.key.enter"), say("terminal.hint.accept"));
    hints_add(&hints, "Ctrl-U", say("terminal.hint.clear"));
    Area area = menu_draw_sheet(ui, screen, say_in("terminal.prompt", prompt_name).text, &hints);
    paint_paragraph(&area, STYLE_MUTED,
                    say(phrase_of("terminal.prompt.%s.about", prompt_name).text));
    area_take_top(&area, area.height > 1);
    area_take_left(&area, paint_text(area, STYLE_ACCENT, "> "));

    size_t start = line.length; // a long line shows its end
    while (start > 0 && paint_width(buffer + previous_character(start)) < area.width) {
        start = previous_character(start);
    }
    area_take_left(&area, paint_text(area, STYLE_STRONG, buffer + start));
    paint_text(area, STYLE_SELECTED, " ");
}

static void press(Ui *ui, Input input) {
    if (input == INPUT_ESCAPE) {
        ui_pop(ui);
    } else if (input == INPUT_ENTER && line.length > 0) {
        if (prompt_answer(ui, buffer) && ui_top(ui)->page->press == press) {
            ui_pop(ui);
        }
    } else if (input == INPUT_BACKSPACE || input == CLEAR_LINE) {
        line.length = input == CLEAR_LINE ? 0 : previous_character(line.length);
        buffer[line.length] = '\0';
    } else if (input_character(input) != INPUT_NONE) {
        char bytes[sizeof input + 1] = {0};
        utf8proc_encode_char(input_character(input), (utf8proc_uint8_t *)bytes);
        text_add(&line, bytes);
    }
}

void prompt_open(Ui *ui, const char *name, const char *suggestion, PromptAnswer answer) {
    static const Page page = {draw, press};
    prompt_name = name;
    prompt_answer = answer;
    line = text_in(buffer, sizeof buffer);
    text_add(&line, suggestion);
    ui_push(ui, &page);
}

// Dropping a file on a terminal types its name in quotes, with a space after it.
Phrase prompt_path(const char *typed) {
    static const char AROUND[] = " '\"";
    typed += strspn(typed, AROUND);
    size_t length = strlen(typed);
    while (length > 0 && strchr(AROUND, typed[length - 1])) {
        length--;
    }
    const char *home = getenv("HOME");
    if (home && strncmp(typed, "~/", 2) == 0) {
        return phrase_of("%s%.*s", home, (int)length - 1, typed + 1);
    }
    return phrase_of("%.*s", (int)length, typed);
}

bool prompt_read_board(Ui *ui, const char *typed, BoardReader read) {
    Phrase path = prompt_path(typed);
    char *bytes = NULL;
    size_t length = 0;
    int failure = disk_read(path.text, OURO_BOARD_MAX_BYTES, &bytes, &length);
    if (failure) {
        ui_tell(ui, STYLE_DANGER, label_file_error(path.text, failure));
        return false;
    }
    OuroPlace place = {0};
    OuroError error = read(ui->app, (Span){bytes, length}, &place);
    if (error) {
        ui_tell(ui, STYLE_DANGER, label_board_error(error, place, (Span){bytes, length}));
    }
    free(bytes);
    return !error;
}
