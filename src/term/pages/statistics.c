// The page that charts one mode's scores over time, and how its games ended.
#include "play/records/statistics.h"
#include "term/pages/pages.h"
#include "term/ui/labels.h"
#include "term/ui/menu.h"

#include <sys/param.h>

enum {
    CHART_HEIGHT = 7,
    AXIS_WIDTH = 7,
    BAR_WIDTH = 2, // its gap included
    MAX_BARS = 64,
    EIGHTHS = 8,
    ENDING_WIDTH = 34,
};

typedef struct {
    int games;
    uint64_t total;
    int latest_count;
    uint32_t latest[MAX_BARS]; // the newest first
} Scores;

static Scores gather_scores(const Profile *profile, const OuroModeInfo *mode) {
    Scores scores = {0};
    for (int index = profile->run_count - 1; index >= 0; index--) {
        const Run *run = &profile->runs[index];
        if (run_mode(run) == mode && statistics_include(run)) {
            scores.games++;
            scores.total += run->score;
            if (scores.latest_count < MAX_BARS) {
                scores.latest[scores.latest_count++] = run->score;
            }
        }
    }
    return scores;
}

static void draw_bar(Area column, uint32_t score, uint32_t highest) {
    static const char *const PARTS[EIGHTHS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    // Even a game with no points leaves a mark.
    int eighths = MAX(1, (int)((uint64_t)score * (uint64_t)column.height * EIGHTHS / highest));
    for (; eighths > 0; eighths -= EIGHTHS) {
        paint_text(
            area_take_bottom(&column, 1), STYLE_ACCENT,
            paint_symbol(PARTS[MIN(eighths, EIGHTHS) - 1], eighths > EIGHTHS / 2 ? "#" : "_"));
    }
}

static void draw_chart(Area area, const Scores *scores) {
    Area axis = area_take_left(&area, AXIS_WIDTH);
    int count = MIN(scores->latest_count, area.width / BAR_WIDTH);
    uint32_t highest = 1;
    for (int i = 0; i < count; i++) {
        highest = MAX(highest, scores->latest[i]);
    }
    paint_right(axis, STYLE_MUTED, phrase_of("%s ", say_amount((Amount){highest, 0}).text).text);
    paint_right(area_take_bottom(&axis, 1), STYLE_MUTED, "0 ");
    for (int i = count - 1; i >= 0; i--) {
        draw_bar(area_take_left(&area, BAR_WIDTH), scores->latest[i], highest);
    }
}

static void draw_endings(Area area, const Profile *profile, const OuroModeInfo *mode) {
    int counts[STATISTICS_OUTCOMES];
    statistics_count_outcomes(profile, mode, counts);
    int most = 1;
    for (int ending = OURO_ENDING_NONE + 1; ending < STATISTICS_OUTCOMES; ending++) {
        most = MAX(most, counts[ending]);
    }
    for (int ending = OURO_ENDING_NONE + 1; ending < STATISTICS_OUTCOMES; ending++) {
        if (counts[ending] > 0) {
            Area line = area_take_top(&area, 1);
            Phrase cause = say_in("ending", outcome_name(ending));
            paint_text(area_take_left(&line, ENDING_WIDTH), STYLE_PLAIN, cause.text);
            int length = MAX(1, counts[ending] * (line.width - AXIS_WIDTH) / most);
            paint_repeated(area_take_left(&line, length), STYLE_DANGER, paint_symbol("■", "#"));
            paint_text(line, STYLE_PLAIN, phrase_of(" %d", counts[ending]).text);
        }
    }
}

static void draw_tabs(Area line, int selected) {
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        Phrase name = label_value("mode", span_of(ouro_mode_info(mode)->name));
        bool chosen = (int)mode == selected;
        area_take_left(&line, paint_text(line, chosen ? STYLE_SELECTED : STYLE_MUTED,
                                         phrase_of(chosen ? "[%s]" : " %s ", name.text).text));
    }
}

static void draw(Ui *ui, Area screen) {
    const Profile *profile = &ui->profile;
    const OuroModeInfo *mode = ouro_mode_info(ui_top(ui)->selected);
    Hints hints = {0};
    hints_add(&hints, "←→", label_option("mode").text);
    Area area = menu_draw_sheet(ui, screen, say("terminal.menu.statistics"), &hints);
    draw_tabs(area_take_top(&area, 2), ui_top(ui)->selected);

    Scores scores = gather_scores(profile, mode);
    if (scores.games == 0) {
        paint_paragraph(&area, STYLE_MUTED, say("terminal.no_games"));
        return;
    }
    Amount mean = {(int64_t)((scores.total * 10 + scores.games / 2) / scores.games), 1};
    paint_text(
        area_take_top(&area, 2), STYLE_STRONG,
        SAY("terminal.games", {"count", .amount = {scores.games}}, {"mean", .amount = mean}).text);
    draw_chart(area_take_top(&area, CHART_HEIGHT), &scores);
    area_take_top(&area, 1);
    draw_endings(area, profile, mode);
}

static void press(Ui *ui, Input input) {
    MenuAction action = menu_press(ui, input, OURO_MODE_COUNT);
    if (action != MENU_NONE) {
        int *mode = &ui_top(ui)->selected;
        *mode = (*mode + OURO_MODE_COUNT + (action == MENU_PREVIOUS ? -1 : 1)) % OURO_MODE_COUNT;
    }
}

const Page statistics_page = {draw, press};
