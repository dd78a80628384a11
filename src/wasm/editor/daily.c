// The daily games as the Today panel describes them, and the daily puzzle for ouro.wasm.
#include "play/records/daily.h"
#include "play/options/options.h"
#include "view/hud/name.h"
#include "wasm/editor/module.h"
#include "wasm/hud_json.h"

static Generator generator;

// A Level holds no pointers, so the page can copy it to the other module.
EXPORT(const Level *, daily_puzzle, uint32_t date) {
    return generator_puzzle(&generator, date);
}

EXPORT(const char *, daily_puzzle_text, uint32_t date) {
    Text *text = begin_answer();
    level_write(generator_puzzle(&generator, date), text);
    return text->bytes;
}

// The score that earns a medal in a day's game or mix.
EXPORT(uint32_t, daily_mark, uint32_t day, Medal medal) {
    return daily_mark(day, medal);
}

// Its name if it were an ordinary game, which tells its rules.
EXPORT(const char *, daily_rules, uint32_t day) {
    char bytes[OPTIONS_KEY_SIZE];
    Text key = text_in(bytes, sizeof bytes);
    OuroSetup setup = daily_setup(day);
    options_key(&setup, &key);
    GameName name;
    name_of_game(&name, bytes, "");
    Text *json = begin_json('{');
    json_name(json, &name);
    return end_json(json);
}
