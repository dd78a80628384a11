// What the editor says of a level that is being drawn.

#include "levels/editor/sketch.h"

void findings_of(const Level *level, Findings *findings) {
    // The verdict is that of whoever is sent the text.
    char bytes[LEVEL_TEXT_SIZE];
    Text text = text_in(bytes, sizeof bytes);
    level_write(level, &text);
    Level received;
    findings->fault = level_read(&received, text_span(&text), NULL);
    survey_of(&level->setup, &findings->survey);

    int counts[BRUSH_COUNT] = {0};
    unsigned lone_portals = 0; // a bit for each pair
    for (int index = 0; index < level->setup.maze.piece_count; index++) {
        const OuroPlacement *piece = &level->setup.maze.pieces[index];
        Brush brush = sketch_at(level, piece->x, piece->y);
        counts[brush]++;
        lone_portals ^= brush == BRUSH_PORTAL ? 1U << piece->group : 0;
    }
    findings->odd_keys = counts[BRUSH_KEY] != counts[BRUSH_BOX];
    findings->odd_crates = counts[BRUSH_CRATE] != counts[BRUSH_MARK];
    findings->odd_portals = lone_portals != 0;
}
