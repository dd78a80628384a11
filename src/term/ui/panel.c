// Draws a board and its panel. None of the words covers a cell.
#include "term/ui/panel.h"

#include "term/ui/labels.h"
#include "term/ui/menu.h"

#include <inttypes.h>
#include <sys/param.h>

enum {
    STAT_WIDTH = 22,
    STAT_GAP = 2,
    BADGE_LINES = 2,
    SWATCH_WIDTH = 3,
};

static Style style_of(Tone tone) {
    static const Style STYLES[] = {STYLE_STRONG, STYLE_ACCENT, STYLE_DANGER};
    return STYLES[tone];
}

static Phrase steering_keys(const Panel *panel) {
    if (panel->azerty && keys_control(panel->keys, 'q', true) == CONTROL_STEER + OURO_LEFT) {
        return phrase_of("zqsd");
    }
    return phrase_of("%s%s%s%s", keys_label(panel->keys, CONTROL_STEER + OURO_UP).text,
                     keys_label(panel->keys, CONTROL_STEER + OURO_LEFT).text,
                     keys_label(panel->keys, CONTROL_STEER + OURO_DOWN).text,
                     keys_label(panel->keys, CONTROL_STEER + OURO_RIGHT).text);
}

// How a person who is waited for can go on, or "".
static Phrase invitation(const Panel *panel) {
    const Runner *runner = panel->runner;
    if (!runner_is_steered(runner) || runner->state == PLAY_PLAYING || runner->state == PLAY_OVER) {
        return phrase_of("%s", "");
    }
    const char *key = "terminal.steer";
    if (runner_genre(runner)->has_rival && runner->seats[1].source == SEAT_PERSON) {
        key = "terminal.steer_both";
    } else if (panel->two_buttons) {
        key = "terminal.steer_turns";
    }
    return SAY(key, {"keys", .text = steering_keys(panel).text});
}

static Phrase headline(const Hud *hud) {
    Phrase words = say_message(&hud->headline);
    return hud->stars < 0 ? words : phrase_of("%s %s", words.text, label_stars(hud->stars).text);
}

static Phrase join_badges(const Hud *hud) {
    Phrase phrase;
    Text text = text_in(phrase.text, sizeof phrase.text);
    for (int i = 0; i < hud->badge_count; i++) {
        text_add(&text, i > 0 ? " · " : "");
        text_add(&text, say_message(&hud->badges[i]).text);
    }
    return phrase;
}

static void draw_pair(Area *area, Style style, const char *label, const char *value) {
    Area line = area_take_top(area, 1);
    line.width = MIN(line.width, STAT_WIDTH);
    paint_right(line, STYLE_PLAIN, value);
    line.width -= paint_width(value) + 1;
    paint_text(line, style, label);
}

// A piece of the seat's snake, which tells it apart without colour too; its name; and its figures.
static void draw_standing(Area line, const Hud *hud, int seat) {
    const Standing *row = &hud->standings[seat];
    Phrase figures = say_amount((Amount){row->score, 0});
    Style style = row->mine ? STYLE_STRONG : STYLE_PLAIN;
    if (!row->alive) {
        figures = phrase_of("%s  %s", paint_symbol("×", "x"), figures.text);
        style = STYLE_MUTED;
    } else if (row->health != HUD_NO_HEALTH) {
        figures = phrase_of("%s%%  %s", say_amount((Amount){(uint32_t)row->health, 0}).text,
                            figures.text);
    }
    line.width = MIN(line.width, STAT_WIDTH);
    paint_skin(area_take_left(&line, SWATCH_WIDTH), SKIN_PLAYER + seat);
    draw_pair(&line, style, say_message(&row->name).text, figures.text);
}

static void draw_splits(Area *area, const Hud *hud) {
    for (const SplitRow *row = hud->splits; row < hud->splits + hud->split_count; row++) {
        Phrase time = say_message(&row->time);
        Phrase lead = say_message(&row->lead);
        Area line = area_take_top(area, 1);
        area_take_left(&line, paint_text(line, STYLE_MUTED, say_message(&row->label).text) + 1);
        area_take_left(&line, paint_text(line, STYLE_PLAIN, time.text) + 1);
        paint_text(line, row->ahead ? STYLE_ACCENT : STYLE_DANGER, lead.text);
    }
}

static void draw_beside(const Panel *panel, Area area) {
    const Hud *hud = &panel->hud;
    area_take_top(&area, 1);
    area_take_bottom(&area, 1);
    paint_paragraph(&area, STYLE_ACCENT, say_message(&hud->title).text);
    // Badges come and go in mid-game, and must not push the numbers about.
    int badge_lines = paint_paragraph_from(&area, 0, STYLE_PLAIN, join_badges(hud).text);
    area_take_top(&area, MAX(0, BADGE_LINES - badge_lines));
    for (int i = 0; i < hud->stat_count; i++) {
        draw_pair(&area, i == 0 ? STYLE_STRONG : STYLE_MUTED, say(hud->stats[i].label),
                  say_message(&hud->stats[i].value).text);
    }
    for (int seat = 0; seat < hud->standing_count; seat++) {
        draw_standing(area_take_top(&area, 1), hud, seat);
    }
    area_take_top(&area, 1);
    PlayState state = panel->runner->state;
    if (state != PLAY_READY) { // its headline is the title again
        paint_paragraph(&area, style_of(hud->tone), headline(hud).text);
    }
    paint_paragraph(&area, STYLE_PLAIN, say_message(&hud->detail).text);
    paint_paragraph(&area, STYLE_PLAIN, say_message(&hud->note).text);
    paint_paragraph(&area, STYLE_MUTED, invitation(panel).text);
    paint_paragraph(&area, panel->notice_style, panel->notice.text);
    if (state == PLAY_READY || (state == PLAY_PAUSED && !panel->runner->watching)) {
        menu_draw_twists(&area, hud->twists);
    } else if (state == PLAY_OVER) {
        draw_splits(&area, hud);
    }

    area_take_top(&area, area.height > panel->hints.count);
    hints_draw_column(&panel->hints, area);
}

// One line of figures: the standings if the seats have names, and otherwise the stats that fit.
static void draw_figures(const Panel *panel, Area line) {
    const Hud *hud = &panel->hud;
    if (panel->runner->seats[0].name) {
        int width = line.width / hud->standing_count;
        for (int seat = 0; seat < hud->standing_count; seat++) {
            draw_standing(area_take_left(&line, width - 1), hud, seat);
            area_take_left(&line, 1);
        }
        return;
    }
    for (int i = 0; i < hud->stat_count; i++) {
        Phrase stat =
            phrase_of("%s %s", say(hud->stats[i].label), say_message(&hud->stats[i].value).text);
        if (paint_width(stat.text) <= line.width) {
            area_take_left(&line, paint_text(line, STYLE_PLAIN, stat.text) + STAT_GAP);
        }
    }
}

static void draw_beneath(const Panel *panel, Area area) {
    const Hud *hud = &panel->hud;
    const Runner *runner = panel->runner;
    if (runner->watching && runner->state == PLAY_PAUSED && hud->note.key[0] != '\0') {
        paint_paragraph(&area, STYLE_PLAIN, say_message(&hud->note).text); // the analysis
        return;
    }
    draw_figures(panel, area_take_top(&area, 1));
    paint_paragraph(&area, panel->notice_style, panel->notice.text);
    // There is room for one remark: what ended the game, a puzzle's hint, or what starting will do.
    bool over = runner->state == PLAY_OVER;
    const Message *remark = over ? &hud->detail : &hud->note;
    if (runner_genre(runner)->waits && !runner->watching && !over && hud->badge_count > 0) {
        remark = &hud->badges[hud->badge_count - 1];
    }
    if (remark->key[0] != '\0' && area.height > 0) {
        area_take_left(&area, paint_text(area, STYLE_PLAIN, say_message(remark).text) + 1);
    }
    hints_draw_line(&panel->hints, area);
}

static bool has_crash_in_row(const Scene *scene, int y) {
    for (int i = 0; i < scene->mark_count; i++) {
        if (scene->marks[i].kind == MARK_CRASH && scene->marks[i].at.y == y) {
            return true;
        }
    }
    return false;
}

// The player's eyes are on the board, so what matters most is repeated on its frame.
static void draw_banner(const Hud *hud, Area edge) {
    Phrase banner = hud->countdown > 0 ? phrase_of("  %d  ", hud->countdown)
                                       : phrase_of(" %s ", headline(hud).text);
    if ((hud->countdown > 0 || hud->headline.key[0] != '\0') &&
        paint_width(banner.text) <= edge.width) {
        paint_centred(edge, hud->tone == TONE_BAD ? STYLE_ALARM : STYLE_SELECTED, banner.text);
    }
}

static void draw_progress(const Runner *runner, Area edge) {
    Phrase total = phrase_of("%" PRIu32, runner->replay.steps);
    Phrase steps =
        phrase_of(" %*" PRIu32 "/%s ", paint_width(total.text), runner->game.steps, total.text);
    paint_right(edge, STYLE_MUTED, steps.text);
    int room = MAX(0, edge.width - paint_width(steps.text));
    edge.width = (int)((uint64_t)room * runner->game.steps / MAX(1, runner->replay.steps));
    paint_repeated(edge, STYLE_ACCENT, paint_symbol("━", "="));
}

void panel_draw(const Panel *panel, const Scene *scene, Area screen) {
    const Runner *runner = panel->runner;
    ScreenLayout layout = layout_of_board(screen, &runner->game.rules);
    if (!layout.fits) {
        Hints hints = {0};
        hints_add_control(&hints, panel->keys, CONTROL_MENU);
        layout_explain(&screen, &runner->game.rules);
        hints_draw_line(&hints, screen);
        return;
    }
    paint_scene(layout.board, scene);
    (layout.compact ? draw_beneath : draw_beside)(panel, layout.panel);

    // A crash into the edge is marked on the frame, and must stay in sight.
    Area inside = area_centred(layout.board, layout.board.width - 2, layout.board.height);
    Area top = area_take_top(&inside, 1);
    Area bottom = area_take_bottom(&inside, 1);
    if (has_crash_in_row(scene, -1)) {
        draw_banner(&panel->hud,
                    has_crash_in_row(scene, runner->game.rules.height) ? (Area){0} : bottom);
        return;
    }
    draw_banner(&panel->hud, top);
    if (runner->watching && !has_crash_in_row(scene, runner->game.rules.height)) {
        draw_progress(runner, bottom);
    }
}
