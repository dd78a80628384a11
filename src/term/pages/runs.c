// The two pages that list runs to watch or race: the records, and the latest replays.
#include "os/disk.h"
#include "play/records/listing.h"
#include "term/pages/pages.h"
#include "term/player/bests.h"
#include "term/player/replay_file.h"
#include "term/ui/labels.h"
#include "term/ui/menu.h"

#include <stdlib.h>
#include <string.h>

// A NULL run is the row that opens a file or a link.
typedef struct {
    int count;
    const Run *runs[PROFILE_MAX_RUNS + 1];
} Listing;

static bool lists_records(Ui *ui) {
    return ui_top(ui)->page == &records_page;
}

static Listing listing;

// Of the records. They open on the bests by mode, which is the order one past the last.
static RunQuery query = {.mode = -1, .filter = RUN_FILTER_BESTS, .order = RUN_ORDER_COUNT};

static void add_runs(const Profile *profile, RunQuery wanted) {
    static uint16_t places[PROFILE_MAX_RUNS];
    int count = run_list(profile, wanted, places);
    for (int i = 0; i < count; i++) {
        listing.runs[listing.count++] = &profile->runs[places[i]];
    }
}

static void list_runs(Ui *ui) {
    listing.count = 0;
    if (!lists_records(ui)) {
        listing.runs[listing.count++] = NULL;
        add_runs(&ui->profile, (RunQuery){-1, RUN_FILTER_REPLAYS, RUN_ORDER_NEWEST});
    } else if (query.order == RUN_ORDER_COUNT) {
        add_runs(&ui->profile, (RunQuery){-1, query.filter, RUN_ORDER_NEWEST});
        bests_sort(listing.runs, listing.count);
    } else {
        add_runs(&ui->profile, query);
    }
}

static Row make_row(Ui *ui, int index) {
    const Run *run = listing.runs[index];
    if (!run) {
        return (Row){.label = say_in("terminal.menu", "open_replay")};
    }
    Phrase label = label_run(&ui->profile, run);
    if (run->assisted) {
        label = phrase_of("%s (%s)", label.text, say("badge.assisted"));
    }
    if (!run_is_finished(run)) {
        label =
            phrase_of("%s (%s)", label.text, say_in("ending", outcome_name(run_outcome(run))).text);
    }
    return (Row){.label = label,
                 .value = phrase_of("%s   %s", label_result(run).text,
                                    label_date(run->started_at, !lists_records(ui)).text)};
}

static void draw(Ui *ui, Area screen) {
    list_runs(ui);
    Hints hints = {0};
    if (listing.count > 0) {
        hints_add(&hints, say("terminal.key.enter"), say("terminal.hint.watch"));
        hints_add_control(&hints, &ui->preferences.keys, CONTROL_ACTION + ACTION_RACE);
    }
    if (lists_records(ui)) {
        hints_add(&hints, "←→", label_choice("filter", RUN_FILTER_NAMES, query.filter).text);
        hints_add(&hints, "Tab", label_choice("order", RUN_ORDER_NAMES " mode", query.order).text);
    }
    const char *title = say(lists_records(ui) ? "terminal.menu.records" : "terminal.menu.replays");
    Area area = menu_draw_sheet(ui, screen, title, &hints);
    menu_draw_rows(ui, area, listing.count, make_row);
    if (listing.count == 0) {
        paint_paragraph(&area, STYLE_MUTED,
                        say(ui->profile.run_count > 0 ? "listing.none" : "terminal.no_records"));
    }
}

static bool show_opened(Ui *ui, OuroError error, OuroPlace place) {
    if (error) {
        ui_tell(ui, STYLE_DANGER, label_error(error, place));
    } else {
        ui_show_game(ui);
    }
    return !error;
}

static bool open_typed(Ui *ui, const char *line) {
    Phrase path = prompt_path(line);
    char *bytes = NULL;
    size_t length = 0;
    Span error_span;
    bool opened = false;
    int failure = disk_read(path.text, RECORDING_MAX_BYTES, &bytes, &length);
    if (!failure) {
        OuroPlace place;
        OuroError error = replay_file_open(ui->app, (Span){bytes, length}, &place);
        opened = show_opened(ui, error, place);
    } else if (strpbrk(line, "=#")) {
        opened =
            show_opened(ui, app_open_text(ui->app, span_of(line), &error_span), (OuroPlace){0});
    } else {
        ui_tell(ui, STYLE_DANGER, label_file_error(path.text, failure));
    }
    free(bytes);
    return opened;
}

// False for a key that changes neither the filter nor the order.
static bool refine(Ui *ui, Input input) {
    int step = ouro_dx(control_way(ui_control(ui, input)));
    if (input == INPUT_TAB) {
        query.order = (query.order + 1) % (RUN_ORDER_COUNT + 1);
    } else if (step != 0) {
        query.filter = (query.filter + RUN_FILTER_COUNT + step) % RUN_FILTER_COUNT;
    } else {
        return false;
    }
    ui_top(ui)->selected = 0;
    return true;
}

static void press(Ui *ui, Input input) {
    list_runs(ui);
    bool race = ui_control(ui, input) == CONTROL_ACTION + ACTION_RACE && listing.count > 0;
    if (lists_records(ui) && refine(ui, input)) {
        return;
    }
    if (menu_press(ui, input, listing.count) != MENU_CHOOSE && !race) {
        return;
    }
    const Run *run = listing.runs[ui_top(ui)->selected];
    if (run) {
        show_opened(ui, app_open_run(ui->app, run, race), (OuroPlace){0});
    } else if (!race) {
        prompt_open(ui, "replay", "", open_typed);
    }
}

const Page records_page = {draw, press};
const Page replays_page = {draw, press};
