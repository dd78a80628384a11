// The words and numbers that go with the board. None of them covers a cell.
#include "term/ui/panel.h"

#include "term/ui/labels.h"
#include "term/ui/menu.h"
#include "term/ui/offers.h"

#include <inttypes.h>
#include <string.h>
#include <sys/param.h>

enum {
    STAT_WIDTH = 22,
    STAT_GAP = 2,
    BADGE_LINES = 2,
    SWATCH_WIDTH = 3,
    HUNDREDTHS = 100,
};

static Style style_of(Tone tone) {
    static const Style STYLES[] = {STYLE_STRONG, STYLE_ACCENT, STYLE_DANGER};
    return STYLES[tone];
}

static Phrase steering_keys(const Ui *ui, Control first) {
    const Keys *keys = &ui->preferences.keys;
    if (first == CONTROL_STEER && ui_control(ui, 'q') == CONTROL_STEER + OURO_LEFT) {
        return phrase_of("zqsd");
    }
    return phrase_of("%s%s%s%s", keys_label(keys, first + OURO_UP).text,
                     keys_label(keys, first + OURO_LEFT).text,
                     keys_label(keys, first + OURO_DOWN).text,
                     keys_label(keys, first + OURO_RIGHT).text);
}

// How a person who is waited for can go on, or "".
static Phrase invitation(const Ui *ui) {
    const Runner *runner = app_runner(ui->app);
    if (!runner_is_steered(runner) ||
        (runner->state != PLAY_READY && runner->state != PLAY_PAUSED)) {
        return phrase_of("%s", "");
    }
    const char *key = "terminal.steer";
    if (runner_genre(runner)->has_rival && runner->seats[1].source == SEAT_PERSON) {
        key = "terminal.steer_both";
    } else if (app_steers_by_turns(ui->app)) {
        key = "terminal.steer_turns";
    }
    return SAY(key, {"keys", .text = steering_keys(ui, CONTROL_STEER).text});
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

// What went wrong, or else what the last key led to.
static void draw_notice(Area *area, const Ui *ui) {
    if (ui->notice.text[0] != '\0') {
        paint_paragraph(area, ui->notice_style, ui->notice.text);
    } else if (store_failed(ui->stored)) {
        paint_paragraph(area, STYLE_DANGER, label_store_problem(ui->stored, false).text);
    }
}

static void draw_pair(Area *area, Style style, const char *label, const char *value) {
    Area line = area_take_top(area, 1);
    line.width = MIN(line.width, STAT_WIDTH);
    paint_right(line, STYLE_PLAIN, value);
    line.width -= paint_width(value) + 1;
    paint_text(line, style, label);
}

// Each beside a piece of its snake, which tells them apart without colour too.
static void draw_standings(Area *area, const Hud *hud) {
    for (const Standing *row = hud->standings; row < hud->standings + hud->standing_count; row++) {
        Area line = area_take_top(area, 1);
        line.width = MIN(line.width, STAT_WIDTH);
        paint_skin(area_take_left(&line, SWATCH_WIDTH), SKIN_PLAYER + row->seat);
        draw_pair(&line,
                  !row->alive ? STYLE_MUTED
                  : row->mine ? STYLE_STRONG
                              : STYLE_PLAIN,
                  phrase_of("%s%s", say_message(&row->name).text, row->alive ? "" : " ×").text,
                  say_amount((Amount){row->score, 0}).text);
    }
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

static void draw_beside(const Ui *ui, const Hud *hud, Area area) {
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
    draw_standings(&area, hud);
    area_take_top(&area, 1);
    PlayState state = app_runner(ui->app)->state;
    if (state != PLAY_READY) { // its headline is the title again
        paint_paragraph(&area, style_of(hud->tone), headline(hud).text);
    }
    paint_paragraph(&area, STYLE_PLAIN, say_message(&hud->detail).text);
    paint_paragraph(&area, STYLE_PLAIN, say_message(&hud->note).text);
    paint_paragraph(&area, STYLE_MUTED, invitation(ui).text);
    draw_notice(&area, ui);
    if (state == PLAY_READY) {
        menu_draw_twists(&area, hud->twists);
    } else if (state == PLAY_OVER) {
        draw_splits(&area, hud);
    }

    Hints hints = offers_of_board(ui);
    area_take_top(&area, area.height > hints.count);
    hints_draw_column(&hints, area);
}

static void draw_beneath(const Ui *ui, const Hud *hud, Area area) {
    Area line = area_take_top(&area, 1);
    for (int i = 0; i < hud->stat_count; i++) {
        Phrase stat =
            phrase_of("%s %s", say(hud->stats[i].label), say_message(&hud->stats[i].value).text);
        if (paint_width(stat.text) <= line.width) {
            area_take_left(&line, paint_text(line, STYLE_PLAIN, stat.text) + STAT_GAP);
        }
    }
    draw_notice(&area, ui);
    // There is room for one remark: what ended the game, a puzzle's hint, or what starting will do.
    bool over = app_runner(ui->app)->state == PLAY_OVER;
    const Message *remark = over ? &hud->detail : &hud->note;
    if (app_can_hint(ui->app) && hud->badge_count > 0) {
        remark = &hud->badges[hud->badge_count - 1];
    }
    if (remark->key[0] != '\0' && area.height > 0) {
        area_take_left(&area, paint_text(area, STYLE_PLAIN, say_message(remark).text) + 1);
    }
    Hints hints = offers_of_board(ui);
    hints_draw_line(&hints, area);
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

static void draw_progress(const Play *play, Area edge) {
    Phrase total = phrase_of("%" PRIu32, play->runner.replay.steps);
    Phrase steps = phrase_of(" %*" PRIu32 "/%s ", paint_width(total.text), play->runner.game.steps,
                             total.text);
    paint_right(edge, STYLE_MUTED, steps.text);
    int room = MAX(0, edge.width - paint_width(steps.text));
    edge.width =
        (int)((uint64_t)room * play->runner.game.steps / MAX(1, play->runner.replay.steps));
    paint_repeated(edge, STYLE_ACCENT, paint_symbol("━", "="));
}

// Hundredths would be a quarter of all that is sent. Where time does not rank they wait for a stop.
static void calm_clock(const Play *play, Hud *hud) {
    if (play->runner.state != PLAY_PLAYING ||
        ouro_rules_ranking(&play->runner.game.rules) == OURO_RANK_BY_TIME) {
        return;
    }
    for (Stat *stat = hud->stats; stat < hud->stats + hud->stat_count; stat++) {
        if (strcmp(stat->value.key, "value.clock") == 0) {
            MessageValue *seconds = &stat->value.values[stat->value.value_count - 1];
            seconds->number /= HUNDREDTHS;
            seconds->decimals = 0;
        }
    }
}

void panel_draw(const Ui *ui, const Scene *scene, Layout layout) {
    const Play *play = app_play(ui->app);
    Hud hud;
    hud_describe(ui->app, &hud);
    calm_clock(play, &hud);
    (layout.compact ? draw_beneath : draw_beside)(ui, &hud, layout.panel);

    // A crash into the edge is marked on the frame, and must stay in sight.
    Area inside = area_centred(layout.board, layout.board.width - 2, layout.board.height);
    Area top = area_take_top(&inside, 1);
    Area bottom = area_take_bottom(&inside, 1);
    if (has_crash_in_row(scene, -1)) {
        draw_banner(&hud,
                    has_crash_in_row(scene, play->runner.game.rules.height) ? (Area){0} : bottom);
        return;
    }
    draw_banner(&hud, top);
    if (play->runner.watching && !has_crash_in_row(scene, play->runner.game.rules.height)) {
        draw_progress(play, bottom);
    }
}
