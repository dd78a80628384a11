// The name and the English wording of every error. Catalogues and programs rely on the names.
#include "ouro/error.h"

#include "engine/help.h"
#include "ouro/twist.h"

#define ROW(error, name, text) [error] = {name, OURO_HELP(text)}

static const struct {
    const char *name;
    const char *text;
} errors[OURO_ERROR_COUNT] = {
    ROW(OURO_OK, "ok", "no error"),
    ROW(OURO_BAD_MODE, "bad_mode", "there is no such mode"),
    ROW(OURO_BAD_REVISION, "bad_revision", "these rules are from a newer version of Ouro"),
    ROW(OURO_BAD_SIZE, "bad_size", "each side of the board must be from 4 to 64 cells"),
    ROW(OURO_BAD_PACE, "bad_pace", "the pace must be classic, sprint, steady or slow"),
    ROW(OURO_BAD_INTERVAL, "bad_interval", "the interval must be from 30 to 1000 ms"),
    ROW(OURO_BAD_FOODS, "bad_foods", "the number of foods must be from 1 to 10"),
    ROW(OURO_BAD_MOVE_EVERY, "bad_move_every", "move_every must be a whole number from 1 to 60"),
    ROW(OURO_BAD_ROUNDS, "bad_rounds", "the number of rounds must be from 1 to 9"),
    ROW(OURO_BAD_SEED, "bad_seed",
        "the seed must be a whole number from 0 to 18446744073709551615"),
    ROW(OURO_BAD_VALUE, "bad_value", "the option does not take this value"),
    ROW(OURO_UNKNOWN_OPTION, "unknown_option", "there is no such option"),
    ROW(OURO_OPTION_NOT_IN_MODE, "option_not_in_mode", "this mode does not have that option"),
    ROW(OURO_TEXT_IS_UTF16, "text_is_utf16", "the text is saved as UTF-16; save it as UTF-8"),
    ROW(OURO_BOARD_TOO_LARGE, "board_too_large", "the board's text is over the limit of 64 KiB"),
    ROW(OURO_BOARD_EMPTY, "board_empty", "the board is empty"),
    ROW(OURO_BOARD_BAD_CHARACTER, "board_bad_character",
        "unknown character; a board is made of . * # @ ^ > v <, and a maze may have spaces and X"),
    ROW(OURO_BOARD_RAGGED, "board_ragged", "this row is not as long as the first row"),
    ROW(OURO_BOARD_NO_HEAD, "board_no_head", "a snake's head (@) is missing"),
    ROW(OURO_BOARD_EXTRA_HEAD, "board_extra_head", "one head too many"),
    ROW(OURO_BOARD_FORKED_BODY, "board_forked_body", "two body cells point at this cell"),
    ROW(OURO_BOARD_LOOSE_BODY, "board_loose_body", "this body cell does not lead to a head"),
    ROW(OURO_BOARD_SHORT_SNAKE, "board_short_snake",
        "a snake needs a head and at least two body cells that point toward it"),
    ROW(OURO_BOARD_SEALED_FOOD, "board_sealed_food", "this food is walled off from the snake"),
    ROW(OURO_MAZE_UNKNOWN, "maze_unknown", "there is no such maze"),
    ROW(OURO_MAZE_BAD_SNAKE, "maze_bad_snake",
        "a maze's snake must be three cells in a straight line, such as >>@"),
    ROW(OURO_MAZE_START_BLOCKED, "maze_start_blocked",
        "a wall is in the way of the snake's start; draw >>@ where it has room"),
    ROW(OURO_MAZE_NO_ROOM, "maze_no_room", "the snake is walled in, with no cell left for food"),
    ROW(OURO_REPLAY_NOT_A_REPLAY, "replay_not_a_replay", "this is not an Ouro replay"),
    ROW(OURO_REPLAY_NEWER, "replay_newer", "the replay is from a newer version of Ouro"),
    ROW(OURO_REPLAY_TOO_LARGE, "replay_too_large", "the replay is over the limit of 256 KiB"),
    ROW(OURO_REPLAY_TOO_LONG, "replay_too_long",
        "the replay is over the limit of 10,000,000 steps"),
    ROW(OURO_REPLAY_TRUNCATED, "replay_truncated", "the replay is cut short"),
    ROW(OURO_REPLAY_DAMAGED, "replay_damaged", "the replay is damaged or was altered"),
    ROW(OURO_REPLAY_PAST_THE_END, "replay_past_the_end",
        "the replay goes on after its game has ended"),
    ROW(OURO_SAVE_NOT_A_SAVE, "save_not_a_save", "this is not Ouro's saved data"),
    ROW(OURO_SAVE_NEWER, "save_newer", "the saved data is from a newer version of Ouro"),
    ROW(OURO_SAVE_TOO_LARGE, "save_too_large",
        "the saved data is over the limit of 2 MiB or 20,000 lines"),
    ROW(OURO_SAVE_DAMAGED, "save_damaged", "the saved data is damaged"),
    ROW(OURO_BAD_TWISTS, "bad_twists", "the twists are: " OURO_TWIST_NAMES),
    ROW(OURO_BAD_GOAL, "bad_goal", "the goal must be a whole number from 1 to 9999, or 0 for none"),
    ROW(OURO_BOARD_NEEDS_TWIST, "board_needs_twist",
        "this character is a piece of a twist that is not on"),
    ROW(OURO_BOARD_TOO_MANY_PIECES, "board_too_many_pieces",
        "a board with twists holds at most 64 foods and other pieces"),
    ROW(OURO_MAZE_BAD_PIECE, "maze_bad_piece",
        "a piece lies off the board, or on a cell that is taken"),
    ROW(OURO_MAZE_NO_FOOD, "maze_no_food", "a puzzle needs at least one food, box or crate"),
    ROW(OURO_LEVEL_BAD_KIND, "level_bad_kind", "a level's kind must be journey or puzzle"),
    ROW(OURO_LEVEL_BAD_STARS, "level_bad_stars",
        "stars takes two whole numbers: the most seconds, or a puzzle's moves, for two and three"),
    ROW(OURO_LEVEL_UNKNOWN, "level_unknown", "there is no such level"),
    ROW(OURO_LEVEL_LINK_DAMAGED, "level_link_damaged", "the level's link is cut short or damaged"),
    ROW(OURO_BAD_SNAKES, "bad_snakes", "the number of snakes must be from 2 to 8"),
    ROW(OURO_BAD_SOLO, "bad_solo", "solo is one snake for one round, with no respawn"),
    ROW(OURO_MAP_BAD_SIZE, "map_bad_size",
        "a map must be as large as its board, from 4 to 25 cells each way"),
    ROW(OURO_MAP_BAD_CELL, "map_bad_cell",
        "a map is made of . for nothing, 1 to 9 for layers of hazard, @ for starts and * for food"),
    ROW(OURO_MAP_FEW_STARTS, "map_few_starts",
        "the map has fewer starts (@) than there are snakes"),
    ROW(OURO_RECORDING_TOO_LARGE, "recording_too_large",
        "the recorded game is over the limit of 32 MiB"),
    ROW(OURO_RECORDING_BAD_TURN, "recording_bad_turn",
        "this is cut short, or is not a turn of a Battlesnake game"),
    ROW(OURO_RECORDING_BROKEN, "recording_broken",
        "this turn does not follow from the one before; a turn may be missing"),
};

const char *ouro_error_name(OuroError error) {
    return (unsigned)error < OURO_ERROR_COUNT ? errors[error].name : "unknown";
}

const char *ouro_error_text(OuroError error) {
    return (unsigned)error < OURO_ERROR_COUNT ? errors[error].text : "unknown error";
}
