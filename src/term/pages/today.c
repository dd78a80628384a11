// The page of the daily games: one date's puzzle, game and mix, and the medals of the last weeks.
#include "os/fail.h"
#include "play/records/statistics.h"
#include "term/pages/pages.h"
#include "term/player/site.h"
#include "term/ui/labels.h"
#include "term/ui/menu.h"

#include <string.h>

enum {
    LIST_WIDTH = 38,
    GAP = 3,
    ROW_SHARE = DAILY_KINDS,
    ROW_COUNT,
    WEEK = 7,
    FIRST_WEEKDAY = 3, // 1970-01-01 was a Thursday
    WEEKS = 5,
    DAY_WIDTH = 4,
    LABEL_WIDTH = 7,
};

// Counted back from today, so that the page turns at midnight.
static uint32_t days_ago;

const Level *today_puzzle(uint32_t date) {
    static Generator generator;
    return generator_puzzle(&generator, date);
}

static Phrase date_text(uint32_t date) {
    Phrase phrase;
    Text text = text_in(phrase.text, sizeof phrase.text);
    daily_add_date(&text, date);
    return phrase;
}

static Phrase medal_name(Medal medal) {
    return say_in("medal", phrase_of("%d", medal).text);
}

static Phrase best_text(const Run *best) {
    if (!best) {
        return phrase_of("%s", say("value.nothing"));
    }
    return SAY(run_is_puzzle(best) ? "result.moves" : "share.points",
               {"count", .amount = {best->score}});
}

static Phrase streak_text(const App *app) {
    int streak = statistics_streak(app_profile(app), app_today(app));
    return streak > 0 ? SAY("daily.streak", {"count", .amount = {streak}}) : phrase_of("%s", "");
}

char *today_result(const App *app, uint32_t date) {
    static const char *const MEDALS[] = {"▫️", "🥉", "🥈", "🥇"};
    size_t size = (DAILY_KINDS + 2) * sizeof(Phrase) + strlen(site_address());
    Text text = text_in(allocate(size, 1), size);
    Phrase streak = streak_text(app);
    text_add(&text, phrase_of("Ouro · %s%s%s\n", date_text(date).text, streak.text[0] ? " · " : "",
                              streak.text)
                        .text);
    for (int index = 0; index < DAILY_KINDS; index++) {
        uint32_t day = daily_listed(date, index);
        DailyResult result = statistics_of_day(app_profile(app), day);
        text_add(&text, phrase_of("%s %s · %s\n", MEDALS[result.medal],
                                  say_in("mode", daily_name(day)).text, best_text(result.best).text)
                            .text);
    }
    text_add(&text, site_address());
    text_add(&text, "#level=");
    daily_add_level_id(&text, date);
    return text.bytes;
}

static uint32_t shown_date(const Ui *ui) {
    return app_today(ui->app) - days_ago;
}

static Row make_row(Ui *ui, int index) {
    if (index == ROW_SHARE) {
        return (Row){.label = say_in("terminal.share", "result")};
    }
    uint32_t day = daily_listed(shown_date(ui), index);
    DailyResult result = statistics_of_day(&ui->profile, day);
    Row row = {.label = say_in("mode", daily_name(day))};
    if (result.best) {
        row.value = phrase_of("%s %u", result.medal ? medal_name(result.medal).text : "",
                              result.best->score);
    }
    return row;
}

// A line for each week from Monday. A day shows the medals of its three games, as 1 for bronze to 3
// for gold, and stands out if it counts for the streak.
static void draw_calendar(const Ui *ui, Area area) {
    uint32_t today = app_today(ui->app);
    uint32_t sunday = today + WEEK - 1 - (today + FIRST_WEEKDAY) % WEEK;
    uint32_t last = sunday - (sunday - shown_date(ui)) / (WEEKS * WEEK) * (WEEKS * WEEK);
    for (uint32_t date = last + 1 - WEEKS * WEEK; date <= last;) {
        Area line = area_take_top(&area, 1);
        paint_text(area_take_left(&line, LABEL_WIDTH), STYLE_MUTED,
                   date_text(date).text + strlen("2027-"));
        for (int weekday = 0; weekday < WEEK; weekday++, date++) {
            char medals[DAILY_KINDS + 1] = "";
            Style style = STYLE_MUTED;
            for (int index = 0; index < DAILY_KINDS && date <= today; index++) {
                DailyResult result = statistics_of_day(&ui->profile, daily_listed(date, index));
                medals[index] = ".123"[result.medal];
                if (result.keeps_streak) {
                    style = STYLE_ACCENT;
                }
            }
            paint_text(area_take_left(&line, DAY_WIDTH),
                       date == shown_date(ui) ? STYLE_SELECTED : style, medals);
        }
    }
    paint_paragraph(&area, STYLE_MUTED, say("terminal.today.legend"));
}

static void draw_game(Area area, uint32_t day) {
    OuroSetup setup = daily_setup(day);
    OuroGame game;
    ouro_game_start(&game, &setup);
    paint_paragraph(&area, STYLE_ACCENT, label_setup(&setup).text);
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        paint_paragraph(&area, STYLE_PLAIN,
                        SAY("medal.next", {"medal", .text = medal_name(medal).text},
                            {"count", .amount = {daily_mark(day, medal)}})
                            .text);
    }
    menu_draw_twists(&area, setup.rules.twists);
    paint_miniature(area, &game);
}

static void draw(Ui *ui, Area screen) {
    uint32_t date = shown_date(ui);
    Hints hints = {0};
    hints_add(&hints, say("terminal.key.enter"), say("terminal.hint.choose"));
    hints_add(&hints, "←→", say("terminal.today.date"));
    Phrase title =
        phrase_of("%s%s%s  %s", days_ago ? "" : say("terminal.menu.today"), days_ago ? "" : " · ",
                  date_text(date).text, streak_text(ui->app).text);
    Area area = menu_draw_sheet(ui, screen, title.text, &hints);
    Area list = area_take_left(&area, LIST_WIDTH);
    menu_draw_rows(ui, area_take_top(&list, ROW_COUNT), ROW_COUNT, make_row);
    area_take_top(&list, 1);
    draw_calendar(ui, list);
    area_take_left(&area, GAP);
    int row = ui_top(ui)->selected;
    if (row == 0) {
        levels_draw(area, today_puzzle(date));
    } else if (row != ROW_SHARE) {
        draw_game(area, daily_listed(date, row));
    }
}

static void press(Ui *ui, Input input) {
    MenuAction action = menu_press(ui, input, ROW_COUNT);
    if (action == MENU_PREVIOUS && shown_date(ui) > WEEKS * WEEK) {
        days_ago++;
    } else if (action == MENU_NEXT && days_ago > 0) {
        days_ago--;
    } else if (action == MENU_CHOOSE && ui_top(ui)->selected == ROW_SHARE) {
        share_copy(ui, today_result(ui->app, shown_date(ui)));
    } else if (action == MENU_CHOOSE) {
        ui_reload(ui);
        app_open_daily(ui->app, daily_listed(shown_date(ui), ui_top(ui)->selected));
        ui_show_game(ui);
    }
}

void today_open(Ui *ui, const Page *page) {
    days_ago = 0;
    ui_push(ui, page);
}

const Page today_page = {draw, press};
