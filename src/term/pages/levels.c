// The three pages that list levels to play: the journey, the puzzles and the player's own.
#include "levels/pack.h"
#include "term/pages/pages.h"
#include "term/ui/labels.h"
#include "term/ui/menu.h"

enum {
    LIST_WIDTH = 34,
    GAP = 3,
    TEXT_HEIGHT = 6, // beneath a board
};

// The player's own levels have no id, and the row that opens a file has no text either. A
// chapter's heading is a copy of its first puzzle, with the number 0.
static struct {
    int count;
    PackEntry entries[LEVEL_STORE_MAX_ITEMS + 1];
    int numbers[LEVEL_STORE_MAX_ITEMS + 1];
} listing;

static void list_levels(Ui *ui) {
    const Page *page = ui_top(ui)->page;
    const LevelStore *store = &ui->profile.level_store;
    listing.count = 0;
    if (page == &own_levels_page) {
        listing.entries[listing.count++] = (PackEntry){0};
        for (const StoredLevel *item = store->levels; item < store->levels + store->count; item++) {
            if (item->length > 0) {
                listing.entries[listing.count++] =
                    (PackEntry){.text = level_store_text(store, item)};
            }
        }
        return;
    }
    Level level;
    PackEntry entry;
    Span chapter = span_of("");
    int number = 0;
    for (Span rest = shipped_pack(); pack_next(&rest, &entry);) {
        if (level_read(&level, entry.text, NULL) == OURO_OK &&
            level_is_puzzle(&level) == (page == &puzzles_page)) {
            if (!span_equal(entry.chapter, chapter)) {
                chapter = entry.chapter;
                listing.numbers[listing.count] = 0;
                listing.entries[listing.count++] = entry;
            }
            listing.numbers[listing.count] = ++number;
            listing.entries[listing.count++] = entry;
        }
    }
}

static Phrase say_about(const char *group, Span id) {
    return say_in(group, phrase_of("%.*s", (int)id.length, id.start).text);
}

static bool is_heading(int index) {
    return listing.entries[index].chapter.length > 0 && listing.numbers[index] == 0;
}

static int stars_of(const Ui *ui, int index) {
    return stars_earned(&ui->profile.stars, listing.entries[index].id);
}

static Row make_row(Ui *ui, int index) {
    const PackEntry *entry = &listing.entries[index];
    if (is_heading(index)) {
        return (Row){.label = say_about("chapter", entry->chapter)};
    }
    if (entry->id.length > 0) {
        Phrase name = say_about("level", entry->id);
        return (Row){.label = phrase_of("%4d  %s", listing.numbers[index], name.text),
                     .value = label_stars(stars_of(ui, index))};
    }
    if (entry->text.length == 0) {
        return (Row){.label = say_in("terminal.menu", "open_level")};
    }
    Level level = {0};
    level_read(&level, entry->text, NULL);
    return (Row){.label = phrase_of("%s", level.name[0] ? level.name : say("name.own_level")),
                 .apart = index == 1};
}

// A small board has room to show its pieces.
static void draw_board(Area *area, const OuroGame *game) {
    static Scene scene;
    int height = cells_rows(game->rules.height);
    if (cells_columns(game->rules.width) <= area->width && height + TEXT_HEIGHT <= area->height) {
        scene_of_game(&scene, game);
        paint_scene(*area, &scene);
    } else {
        height = paint_miniature(*area, game);
    }
    area_take_top(area, height + 1);
}

void levels_draw(Area area, const Level *level) {
    OuroGame game;
    ouro_game_start(&game, &level->setup);
    draw_board(&area, &game);
    menu_draw_twists(&area, level->setup.rules.twists);
    if (level->three_stars > 0) {
        const char *key =
            level_is_puzzle(level) ? "terminal.within_moves" : "terminal.within_seconds";
        paint_paragraph(&area, STYLE_MUTED,
                        phrase_of("%s %s", label_stars(LEVEL_MAX_STARS).text,
                                  SAY(key, {"count", .amount = {level->three_stars}}).text)
                            .text);
    }
}

static void draw_level(Area area, Span text) {
    Level level;
    OuroPlace place;
    OuroError error = level_read(&level, text, &place);
    if (error) {
        paint_paragraph(&area, STYLE_DANGER, label_board_error(error, place, text).text);
    } else {
        levels_draw(area, &level);
    }
}

static void draw(Ui *ui, Area screen) {
    list_levels(ui);
    const Page *page = ui_top(ui)->page;
    const char *name = page == &journey_page   ? "journey"
                       : page == &puzzles_page ? "puzzles"
                                               : "own_levels";
    Hints hints = {0};
    hints_add(&hints, say("terminal.key.enter"), say("terminal.menu.play"));
    Area area = menu_draw_sheet(ui, screen, say_in("terminal.menu", name).text, &hints);
    menu_draw_rows(ui, area_take_left(&area, LIST_WIDTH), listing.count, make_row);
    area_take_left(&area, GAP);
    const PackEntry *entry = &listing.entries[ui_top(ui)->selected];
    if (entry->chapter.length > 0) {
        paint_paragraph(&area, STYLE_STRONG, say_about("chapter", entry->chapter).text);
        paint_paragraph(&area, STYLE_MUTED, say_about("chapter_idea", entry->chapter).text);
        area_take_top(&area, 1);
    }
    if (entry->text.length > 0) {
        draw_level(area, entry->text);
    }
}

static OuroError open_text(App *app, Span text, OuroPlace *place) {
    return app_open_level_text(app, text, false, place);
}

static bool open_file(Ui *ui, const char *line) {
    bool opened = prompt_read_board(ui, line, open_text);
    if (opened) {
        ui_show_game(ui);
    }
    return opened;
}

static void press(Ui *ui, Input input) {
    list_levels(ui);
    if (menu_press(ui, input, listing.count) != MENU_CHOOSE) {
        return;
    }
    const PackEntry *entry = &listing.entries[ui_top(ui)->selected];
    if (entry->id.length > 0) {
        app_open_level(ui->app, entry->id);
        ui_show_game(ui);
    } else if (entry->text.length > 0) {
        // If the level cannot be read, the page already says why.
        if (open_text(ui->app, entry->text, &(OuroPlace){0}) == OURO_OK) {
            ui_show_game(ui);
        }
    } else {
        prompt_open(ui, "level", "", open_file);
    }
}

void levels_open(Ui *ui, const Page *page) {
    ui_push(ui, page);
    list_levels(ui);
    for (int index = 0; page != &own_levels_page && index < listing.count - 1; index++) {
        if (!is_heading(index) && stars_of(ui, index) > 0) {
            ui_top(ui)->selected = index + 1;
        }
    }
}

const Page journey_page = {draw, press};
const Page puzzles_page = {draw, press};
const Page own_levels_page = {draw, press};
