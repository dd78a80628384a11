// Writes a HUD as JSON.
#include "wasm/hud_json.h"

#include "wasm/json.h"

void json_message(Text *json, const char *name, const Message *message) {
    json_open(json, name, '{');
    json_text(json, "key", message->key);
    json_open(json, "values", '[');
    for (int i = 0; i < message->value_count; i++) {
        const MessageValue *value = &message->values[i];
        json_open(json, NULL, '{');
        json_text(json, "name", value->name);
        json_text(json, "text", value->text);
        json_number(json, "number", value->number);
        json_number(json, "decimals", value->decimals);
        json_bool(json, "isKey", value->is_key);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void add_standing(Text *json, const Standing *standing) {
    json_open(json, NULL, '{');
    json_message(json, "name", &standing->name);
    json_number(json, "score", standing->score);
    json_number(json, "health", standing->health);
    json_bool(json, "alive", standing->alive);
    json_bool(json, "mine", standing->mine);
    json_close(json, '}');
}

static void add_split(Text *json, const SplitRow *split) {
    json_open(json, NULL, '{');
    json_message(json, "label", &split->label);
    json_message(json, "time", &split->time);
    json_message(json, "lead", &split->lead);
    json_bool(json, "ahead", split->ahead);
    json_close(json, '}');
}

// Their names, with spaces between.
static void add_twists(Text *json, unsigned twists) {
    char names[sizeof OURO_TWIST_NAMES];
    Text text = text_in(names, sizeof names);
    for (int twist = 0; twist < OURO_TWIST_COUNT; twist++) {
        if (twists >> twist & 1U) {
            text_add(&text, text.length > 0 ? " " : "");
            text_add_span(&text, word_at(OURO_TWIST_NAMES, twist));
        }
    }
    json_text(json, "twists", names);
}

void json_hud(Text *json, const Hud *hud) {
    static const char *const tones[] = {
        [TONE_PLAIN] = "plain", [TONE_GOOD] = "good", [TONE_BAD] = "bad"};
    json_message(json, "title", &hud->title);
    json_message(json, "headline", &hud->headline);
    json_message(json, "detail", &hud->detail);
    json_message(json, "note", &hud->note);
    json_message(json, "share", &hud->share);
    json_text(json, "tone", tones[hud->tone]);
    json_number(json, "winner", hud->winner);
    json_number(json, "countdown", hud->countdown);
    json_open(json, "stats", '[');
    for (int i = 0; i < hud->stat_count; i++) {
        json_open(json, NULL, '{');
        json_text(json, "label", hud->stats[i].label);
        json_message(json, "value", &hud->stats[i].value);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "badges", '[');
    for (int i = 0; i < hud->badge_count; i++) {
        json_message(json, NULL, &hud->badges[i]);
    }
    json_close(json, ']');
    json_open(json, "standings", '[');
    for (int i = 0; i < hud->standing_count; i++) {
        add_standing(json, &hud->standings[i]);
    }
    json_close(json, ']');
    json_open(json, "splits", '[');
    for (int i = 0; i < hud->split_count; i++) {
        add_split(json, &hud->splits[i]);
    }
    json_close(json, ']');
    json_number(json, "stars", hud->stars);
    add_twists(json, hud->twists);
}

void json_name(Text *json, const GameName *name) {
    json_open(json, "name", '{');
    json_message(json, "title", &name->title);
    json_open(json, "details", '[');
    for (int i = 0; i < name->detail_count; i++) {
        json_message(json, NULL, &name->details[i]);
    }
    json_close(json, ']');
    json_close(json, '}');
}
