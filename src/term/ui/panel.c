// The words and numbers that go with the board. None of them covers a cell.
#include "term/ui/panel.h"

#include "term/ui/labels.h"
#include "term/ui/menu.h"

#include <inttypes.h>
#include <sys/param.h>

enum {
    STAT_WIDTH = 22,
    STAT_GAP = 2,
    BADGE_LINES = 2,
};

static Style style_of(Tone tone) {
    static const Style STYLES[] = {STYLE_STRONG, STYLE_ACCENT, STYLE_DANGER};
    return STYLES[tone];
}

static void offer(Hints *hints, const Ui *ui, Action action) {
    if (app_can(ui->app, action)) {
        hints_add_control(hints, &ui->preferences.keys, CONTROL_ACTION + action);
    }
}

static void offer_pair(Hints *hints, const Ui *ui, Action first, Action second, const char *key) {
    const Keys *keys = &ui->preferences.keys;
    if (app_can(ui->app, first) || app_can(ui->app, second)) {
        hints_add(hints,
                  phrase_of("%s %s", keys_label(keys, CONTROL_ACTION + first).text,
                            keys_label(keys, CONTROL_ACTION + second).text)
                      .text,
                  say(key));
    }
}

// For an action whose usual name does not suit the moment.
static void offer_as(Hints *hints, const Ui *ui, Action action, const char *key) {
    hints_add(hints, keys_label(&ui->preferences.keys, CONTROL_ACTION + action).text, say(key));
}

static void offer_pause(Hints *hints, const Ui *ui) {
    bool running = app_play(ui->app)->state == PLAY_PLAYING;
    offer_as(hints, ui, ACTION_PAUSE, running ? "action.pause" : "terminal.hint.resume");
}

static void offer_viewing(Hints *hints, const Ui *ui) {
    offer_pause(hints, ui);
    offer(hints, ui, ACTION_BACK);
    hints_add(hints, "←→", say("terminal.hint.step"));
    hints_add(hints, "0-9", say("terminal.hint.seek"));
    offer_pair(hints, ui, ACTION_SLOWER, ACTION_FASTER, "terminal.hint.speed");
    offer(hints, ui, ACTION_PLAY_ON);
    offer(hints, ui, ACTION_RACE);
    offer(hints, ui, ACTION_WAY_OUT);
    hints_add_control(hints, &ui->preferences.keys, CONTROL_SHARE);
}

static void offer_afterwards(Hints *hints, const Ui *ui) {
    offer(hints, ui, ACTION_RESTART);
    offer(hints, ui, ACTION_REVIEW);
    offer(hints, ui, ACTION_WAY_OUT);
    offer(hints, ui, ACTION_WATCH);
    offer(hints, ui, app_can(ui->app, ACTION_RACE_BEST) ? ACTION_RACE_BEST : ACTION_RACE);
    hints_add_control(hints, &ui->preferences.keys, CONTROL_SHARE);
    offer(hints, ui, ACTION_NEW_GAME);
}

bool panel_offers_coach(const Play *play) {
    return play_genre(play)->has_coach && play_is_steered(play);
}

static void offer_playing(Hints *hints, const Ui *ui) {
    const Play *play = app_play(ui->app);
    offer(hints, ui, ACTION_CONTINUE);
    if (play->state != PLAY_READY) {
        offer_pause(hints, ui);
        offer_as(hints, ui, ACTION_RESTART, "terminal.hint.restart");
    }
    offer(hints, ui, ACTION_AUTOPILOT);
    offer_pair(hints, ui, ACTION_SLOWER, ACTION_FASTER, "terminal.hint.speed");
    if (panel_offers_coach(play)) {
        hints_add_control(hints, &ui->preferences.keys, CONTROL_COACH);
    }
    if (play->state == PLAY_READY) {
        offer(hints, ui, ACTION_RACE_BEST);
        offer(hints, ui, ACTION_NEW_GAME);
        hints_add_control(hints, &ui->preferences.keys, CONTROL_HELP);
    }
}

static Hints list_hints(const Ui *ui) {
    Hints hints = {0};
    if (app_play(ui->app)->watching) {
        offer_viewing(&hints, ui);
    } else if (app_play(ui->app)->state == PLAY_OVER) {
        offer_afterwards(&hints, ui);
    } else {
        offer_playing(&hints, ui);
    }
    hints_add_control(&hints, &ui->preferences.keys, CONTROL_MENU);
    if (ui_control(ui, ui->preferences.keys.characters[CONTROL_QUIT]) == CONTROL_QUIT) {
        hints_add_control(&hints, &ui->preferences.keys, CONTROL_QUIT);
    }
    return hints;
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
    const Play *play = app_play(ui->app);
    if (!play_is_steered(play) || (play->state != PLAY_READY && play->state != PLAY_PAUSED)) {
        return phrase_of("%s", "");
    }
    const char *key = "terminal.steer";
    if (play_genre(play)->has_rival && play->seats[1].source == SEAT_PERSON) {
        key = "terminal.steer_both";
    } else if (app_steers_by_turns(ui->app)) {
        key = "terminal.steer_turns";
    }
    return SAY(key, {"keys", .text = steering_keys(ui, CONTROL_STEER).text});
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

static void draw_beside(const Ui *ui, const Hud *hud, Area area) {
    area_take_top(&area, 1);
    area_take_bottom(&area, 1);
    paint_paragraph(&area, STYLE_ACCENT, say_message(&hud->title).text);
    // Badges come and go in mid-game, and must not push the numbers about.
    int badge_lines = paint_paragraph_from(&area, 0, STYLE_PLAIN, join_badges(hud).text);
    area_take_top(&area, MAX(0, BADGE_LINES - badge_lines));
    for (int i = 0; i < hud->stat_count; i++) {
        Area line = area_take_top(&area, 1);
        line.width = MIN(line.width, STAT_WIDTH);
        paint_text(line, i == 0 ? STYLE_STRONG : STYLE_MUTED, say(hud->stats[i].label));
        paint_right(line, STYLE_PLAIN, say_message(&hud->stats[i].value).text);
    }
    area_take_top(&area, 1);
    if (app_play(ui->app)->state != PLAY_READY) { // its headline is the title again
        paint_paragraph(&area, style_of(hud->tone), say_message(&hud->headline).text);
    }
    paint_paragraph(&area, STYLE_PLAIN, say_message(&hud->detail).text);
    paint_paragraph(&area, STYLE_PLAIN, say_message(&hud->note).text);
    paint_paragraph(&area, STYLE_MUTED, invitation(ui).text);
    draw_notice(&area, ui);

    Hints hints = list_hints(ui);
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
    // There is room for one remark: what ended the game, or what starting one will do.
    bool over = app_play(ui->app)->state == PLAY_OVER;
    const Message *remark = over ? &hud->detail : &hud->note;
    if (remark->key[0] != '\0' && area.height > 0) {
        area_take_left(&area, paint_text(area, STYLE_PLAIN, say_message(remark).text) + 1);
    }
    Hints hints = list_hints(ui);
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
                                       : phrase_of(" %s ", say_message(&hud->headline).text);
    if ((hud->countdown > 0 || hud->headline.key[0] != '\0') &&
        paint_width(banner.text) <= edge.width) {
        paint_centred(edge, hud->tone == TONE_BAD ? STYLE_ALARM : STYLE_SELECTED, banner.text);
    }
}

static void draw_progress(const Play *play, Area edge) {
    Phrase total = phrase_of("%" PRIu32, play->replay.steps);
    Phrase steps =
        phrase_of(" %*" PRIu32 "/%s ", paint_width(total.text), play->game.steps, total.text);
    paint_right(edge, STYLE_MUTED, steps.text);
    int room = MAX(0, edge.width - paint_width(steps.text));
    edge.width = (int)((uint64_t)room * play->game.steps / MAX(1, play->replay.steps));
    paint_repeated(edge, STYLE_ACCENT, paint_symbol("━", "="));
}

void panel_draw(const Ui *ui, const Scene *scene, Layout layout) {
    const Play *play = app_play(ui->app);
    Hud hud;
    hud_describe(ui->app, &hud);
    (layout.compact ? draw_beneath : draw_beside)(ui, &hud, layout.panel);

    // A crash into the edge is marked on the frame, and must stay in sight.
    Area inside = area_centred(layout.board, layout.board.width - 2, layout.board.height);
    Area top = area_take_top(&inside, 1);
    Area bottom = area_take_bottom(&inside, 1);
    if (has_crash_in_row(scene, -1)) {
        draw_banner(&hud, has_crash_in_row(scene, play->game.rules.height) ? (Area){0} : bottom);
        return;
    }
    draw_banner(&hud, top);
    if (play->watching && !has_crash_in_row(scene, play->game.rules.height)) {
        draw_progress(play, bottom);
    }
}
