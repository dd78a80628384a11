// The page's one editor. src/levels/editor/editor.h says what each call does.
#include "wasm/editor/module.h"

#include <assert.h>

Editor editor;

// Takes a name.
EXPORT(void, open_new, size_t length, bool puzzle) {
    Level level;
    sketch_begin(&level, puzzle);
    Text name = text_in(level.name, sizeof level.name);
    text_add_span(&name, inbox(length));
    editor_open(&editor, &level);
}

EXPORT(void, open_text, size_t length) {
    editor_open(&editor, level_in_inbox(length));
}

EXPORT(void, adopt, size_t length) {
    editor_adopt(&editor, level_in_inbox(length));
}

EXPORT(const char *, brush_names, void) {
    return BRUSH_NAMES;
}

EXPORT(void, choose_brush, Brush brush) {
    assert(brush < BRUSH_COUNT);
    editor.brush = brush;
}

EXPORT(void, choose_mirrors, bool left_right, bool top_bottom) {
    editor.mirrors = (left_right ? MIRROR_LEFT_RIGHT : 0) | (top_bottom ? MIRROR_TOP_BOTTOM : 0);
}

// Takes a place on the picture, from 0 to 1 each way. True if that moved the cursor.
EXPORT(bool, point, double across, double down) {
    const OuroRules *rules = &editor.level.setup.rules;
    int x = editor.x;
    int y = editor.y;
    editor_move(&editor, (int)(across * rules->width), (int)(down * rules->height));
    return editor.x != x || editor.y != y;
}

EXPORT(void, nudge, OuroDirection way) {
    editor_move(&editor, editor.x + ouro_dx(way), editor.y + ouro_dy(way));
}

EXPORT(void, press, bool erasing) {
    editor_press(&editor, erasing);
}

EXPORT(void, release, void) {
    editor_release(&editor);
}

EXPORT(void, cancel, void) {
    editor_cancel(&editor);
}

EXPORT(const char *, resize, int width, int height) {
    return answer_plain_error(editor_resize(&editor, width, height));
}

EXPORT(const char *, set, size_t length) {
    return answer_plain_error(editor_set(&editor, inbox(length)));
}

EXPORT(const char *, mark, uint32_t two_stars, uint32_t three_stars) {
    return answer_plain_error(editor_mark(&editor, two_stars, three_stars));
}

EXPORT(void, prove, uint32_t minimum) {
    editor_prove(&editor, minimum);
}

EXPORT(void, travel, int steps) {
    editor_travel(&editor, steps);
}

EXPORT(const char *, sketch_text, void) {
    Text *text = begin_answer();
    level_write(&editor.level, text);
    return text->bytes;
}

static void json_findings(Text *json, const Findings *findings) {
    const Survey *survey = &findings->survey;
    json_text(json, "fault", findings->fault ? ouro_error_name(findings->fault) : "");
    json_open(json, "places", '{');
    for (SurveyKind kind = SURVEY_FINE + 1; kind < SURVEY_KINDS; kind++) {
        json_number(json, survey_kind_name(kind), survey->counts[kind]);
    }
    json_close(json, '}');
    json_open(json, "unmatched", '{');
    json_bool(json, "keys", findings->odd_keys);
    json_bool(json, "crates", findings->odd_crates);
    json_bool(json, "portals", findings->odd_portals);
    json_close(json, '}');
    json_number(json, "fullScore", survey->full_score);
    json_number(json, "scoreCap", survey->score_cap);
    json_bool(json, "hopeless", survey->hopeless);
}

static void json_cursor(Text *json, const Survey *survey) {
    json_open(json, "cursor", '{');
    json_number(json, "column", editor.x + 1);
    json_number(json, "row", editor.y + 1);
    json_span(json, "brush", word_at(BRUSH_NAMES, sketch_at(&editor.level, editor.x, editor.y)));
    json_text(json, "place", survey_kind_name(survey->cells[editor.y][editor.x]));
    json_close(json, '}');
}

// web/js/editor/sketch.js has the type.
EXPORT(const char *, describe, void) {
    static Findings findings;
    findings_of(&editor.level, &findings);
    char id_bytes[LEVEL_ID_SIZE];
    Text id = text_in(id_bytes, sizeof id_bytes);
    level_own_id(&editor.level, &id);

    Text *json = begin_json('{');
    json_level(json, &editor.level);
    json_findings(json, &findings);
    json_cursor(json, &findings.survey);
    json_text(json, "game", id_bytes);
    json_number(json, "brush", editor.brush);
    json_bool(json, "leftRight", editor.mirrors & MIRROR_LEFT_RIGHT);
    json_bool(json, "topBottom", editor.mirrors & MIRROR_TOP_BOTTOM);
    json_bool(json, "full", editor.full);
    json_bool(json, "canUndo", editor_can_travel(&editor, -1));
    json_bool(json, "canRedo", editor_can_travel(&editor, 1));
    return end_json(json);
}
