// Which options a menu shows, and with which choices.
#include "play/options/options.h"
#include "play/options/seating.h"

static bool is_shown(const Options *options, OptionId option) {
    const OuroModeInfo *mode = ouro_mode_info(options->mode);
    bool has_maze = mode->traits & OURO_TRAIT_MAZES && options->maze != OPTIONS_NO_MAZE;
    const OuroRules *rules = &options->rules[options->mode];
    const OuroOption *row = option_row(option);
    if (!option_applies(option, options->mode) || !row->words[0]) {
        return false;
    }
    if (option == option_named(span_of("rounds"))) {
        return !rules->respawn;
    }
    if (option == option_named(span_of("interval"))) {
        return !(mode->traits & OURO_TRAIT_PACES) || rules->pace == OURO_PACE_STEADY;
    }
    switch (option) {
    case OPTION_SIZE:
        return !has_maze && !mode->fits_screen && !mode->goal;
    case OPTION_OPPONENT:
        return mode->traits & OURO_TRAIT_ANY_SEATS ? options->people < rules->snakes
                                                   : mode->seats > 1;
    case OPTION_CONTROLS:
        return !mode->walks;
    case OPTION_COACH:
    case OPTION_STRATEGY:
        return mode_has_one_snake(mode);
    default:
        return true;
    }
}

static void add_choice(Text *choices, Span choice) {
    text_add_char(choices, ' ');
    text_add_span(choices, choice);
}

static void fill_row(const Options *options, OptionId option, OptionRow *row) {
    row->name = option_name(option);
    row->many = option_row(option)->kind == OURO_OPTION_SET;
    Text value = text_in(row->value, sizeof row->value);
    option_get(options, option, &value);

    Text choices = text_in(row->choices, sizeof row->choices);
    bool melee = option_applies(OPTION_PEOPLE, options->mode);
    text_add(&choices, melee && option == OPTION_SIZE ? "auto " : "");
    option_choices(option, &choices);
    for (int left = option_row(option)->for_bots; left > 0;) {
        left -= choices.bytes[--choices.length] == ' ';
        choices.bytes[choices.length] = '\0';
    }
    if (melee && option == OPTION_OPPONENT) { // "people" says who is human
        choices = text_in(row->choices, sizeof row->choices);
        text_add(&choices, option_row(option)->words + sizeof "human");
        value = text_in(row->value, sizeof row->value);
        text_add(&value,
                 ouro_difficulty_name(seating_of(options, &options->rules[options->mode]).level));
    }
    if (option == OPTION_MAZE && options->own_maze.maze.present) {
        add_choice(&choices, span_of("own"));
    }
    if (!row->many && word_index(row->choices, text_span(&value)) < 0) {
        add_choice(&choices, text_span(&value));
    }
}

int options_menu(const Options *options, OptionRow *rows) {
    int count = 0;
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        if (is_shown(options, option)) {
            fill_row(options, option, &rows[count++]);
        }
    }
    return count;
}

// Names and values are plain words, so nothing has to be escaped.
OptionsJson options_json(const OptionRow *rows, int count) {
    OptionsJson json;
    Text text = text_in(json.text, sizeof json.text);
    text_add(&text, "[");
    for (const OptionRow *row = rows; row < rows + count; row++) {
        text_add(&text, row == rows ? "{\"name\":\"" : ",{\"name\":\"");
        text_add(&text, row->name);
        text_add(&text, "\",\"value\":\"");
        text_add(&text, row->value);
        text_add(&text, "\",\"choices\":\"");
        text_add(&text, row->choices);
        text_add(&text, row->many ? "\",\"many\":true}" : "\",\"many\":false}");
    }
    text_add(&text, "]");
    return json;
}
