// Who is sent which board, and when.
#include "room/lobby/audience.h"

#include "room/match/board.h"

enum {
    HURRY_MS = 4,     // a step this late means a busy server, so the computers think less
    STALL_MS = 1000,  // and this late, that it was asleep: nobody should die of that
    LINGER_MS = 1500, // on a racer's crash, before its watchers move on
    EVERY_BOARD = -1,
};

void audience_tell(const Audience *audience, const Member *member, const News *news) {
    uint8_t bytes[NEWS_MAX_BYTES];
    if (member->connection) {
        audience->send(member->connection, bytes, news_write(bytes, news));
    }
}

static void tell_watchers(const Audience *audience, int board, const News *news) {
    uint8_t bytes[NEWS_MAX_BYTES];
    size_t size = news_write(bytes, news);
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        const Member *member = &audience->members->all[number];
        if (member->connection && (board == EVERY_BOARD || member->board == board)) {
            audience->send(member->connection, bytes, size);
        }
    }
}

void audience_admit(const Audience *audience, Member *member, int64_t now_ms) {
    Match *match = audience->match;
    bool plays =
        member->seat != OURO_NOBODY && match_is_in_play(match, match_board_of(match, member->seat));
    member->board = plays ? match_board_of(match, member->seat) : match_best_board(match);
    member->shown_ms = now_ms;
    if (plays) {
        match->seats[member->seat].turns.count = 0; // as the client's are, when it gets a board
    }
    uint8_t patch[PATCH_MAX_BYTES];
    News board = match_show(match, member->board, member->seat, patch);
    audience_tell(audience, member, &board);
    if (match_is_race(match)) {
        News scores = match_scores(match);
        audience_tell(audience, member, &scores);
    }
}

static void admit_again(const Audience *audience, bool everyone, int64_t now_ms) {
    const Match *match = audience->match;
    for (int number = 0; number < ROOM_MAX_MEMBERS; number++) {
        Member *member = &audience->members->all[number];
        bool stranded = !match_is_in_play(match, member->board) &&
                        now_ms >= match->boards[member->board].due_ms + LINGER_MS;
        if (member->connection && (everyone || stranded)) {
            audience_admit(audience, member, now_ms);
        }
    }
}

static void step(const Audience *audience, int board, int64_t now_ms) {
    Match *match = audience->match;
    const OuroGame *game = &match->boards[board].game;
    uint32_t score = game->score;
    bool hurry = now_ms - match->boards[board].due_ms > HURRY_MS;
    uint8_t patch[PATCH_MAX_BYTES];
    News news = match_step(match, board, patch);
    tell_watchers(audience, board, &news);
    if (match_is_race(match) && (game->score != score || !match_is_in_play(match, board))) {
        news = match_scores(match);
        tell_watchers(audience, EVERY_BOARD, &news);
    }
    match_think(match, board, hurry); // last, so that the step does not wait for it
}

void audience_advance(const Audience *audience, int64_t now_ms) {
    Match *match = audience->match;
    int64_t late_ms = now_ms - match->boards[match_next_board(match)].due_ms;
    if (late_ms > STALL_MS) {
        match_delay(match, late_ms + BOARD_COUNTDOWN_MS);
    }
    admit_again(audience, late_ms > STALL_MS, now_ms);
    while (match->running && match->boards[match_next_board(match)].due_ms <= now_ms) {
        step(audience, match_next_board(match), now_ms);
    }
}
