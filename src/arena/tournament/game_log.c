// Reads and writes games.jsonl. The file only grows, so an interruption can spoil no more than its
// last line.
#include "arena/tournament/game_log.h"

#include "arena/report.h"
#include "base/base64.h"
#include "os/fail.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static const char WAY_OUT[] = "choose another --output, or drop its games with --fresh";

static json_t *base64_json(const uint8_t *bytes, size_t length) {
    Text text = text_in(allocate(2, length), 2 * length);
    base64_encode(&text, bytes, length);
    json_t *json = json_string(text.bytes);
    free(text.bytes);
    return json;
}

// A replay with no steps holds all of the rules.
static json_t *rules_json(const OuroSetup *setup) {
    static OuroReplay replay;
    static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    ouro_replay_begin(&replay, setup);
    return base64_json(bytes, ouro_replay_encode(&replay, bytes));
}

// All that decides the games but for their number, which may grow. The keys are for a message too.
static json_t *settings_json(const Contest *contest) {
    json_t *names = json_array();
    json_t *bots = json_array();
    json_t *timeouts = json_array();
    json_t *thinking = NULL; // only a tournament with a champion has this key
    for (int bot = 0; bot < contest->bot_count; bot++) {
        json_array_append_new(names, json_string(contest->bots[bot].name));
        json_array_append_new(bots, json_string(contest->bots[bot].text));
        json_array_append_new(timeouts, json_integer(contest->bots[bot].timeout_ms));
        const Builtin *builtin = &contest->bots[bot].builtin;
        if (builtin->level == OURO_DIFFICULTY_CHAMPION && !thinking) {
            thinking = json_pack("[i, i]", builtin->limits.ms, builtin->limits.positions);
        }
    }
    const GameSettings *settings = &contest->settings;
    json_t *rules = rules_json(&settings->setup);
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:i, s:I, s:o*}", "bots", bots, "names", names,
                     "seed", report_seed(settings->setup.seed), "rules", rules, "timeout", timeouts,
                     "opening", settings->opening, "max-steps", (json_int_t)settings->max_turns,
                     "think or positions", thinking);
}

static void check_settings(const char *path, const char *line, json_t *wanted) {
    json_t *found = json_loads(line, 0, NULL);
    if (!json_object_get(found, "bots")) {
        fail_with("%s does not start as a tournament's games do; %s", path, WAY_OUT);
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(wanted, key, value) {
        if (!json_equal(value, json_object_get(found, key))) {
            fail_with("%s is of a tournament that differs in its %s; %s", path, key, WAY_OUT);
        }
    }
    json_decref(found);
}

static bool fits_pairing(json_t *seats, const Pairing *pairing, int seat_count) {
    bool fits = json_array_size(seats) == (size_t)seat_count;
    for (int seat = 0; fits && seat < seat_count; seat++) {
        int bot = 0;
        int place = 0;
        fits = json_unpack(json_array_get(seats, (size_t)seat), "{s:i, s:i}", "bot", &bot, "place",
                           &place) == 0 &&
               bot == pairing->bots[seat];
    }
    return fits;
}

// A server forfeits only if it is away when the game starts, which says nothing of how it plays.
static bool lacked_server(const Contest *contest, json_t *seats, const Pairing *pairing) {
    bool lacked = false;
    for (int seat = 0; seat < contest_seats(contest); seat++) {
        lacked |= contest->bots[pairing->bots[seat]].kind == BOT_REMOTE &&
                  json_is_true(json_object_get(json_array_get(seats, (size_t)seat), "forfeit"));
    }
    return lacked;
}

// False for a line that is no game of this tournament. One past a shorter schedule is passed over.
static bool take_game(GameLog *log, const char *line) {
    Contest *contest = log->contest;
    json_t *game = json_loads(line, 0, NULL);
    json_t *seats = NULL;
    const char *replay = NULL;
    int number = 0;
    bool sound = json_unpack(game, "{s:i, s:o, s:s}", "game", &number, "seats", &seats, "replay",
                             &replay) == 0 &&
                 number > 0;
    if (sound && number <= contest->game_count && !contest->is_played[number - 1]) {
        const Pairing *pairing = &contest->pairings[number - 1];
        sound = fits_pairing(seats, pairing, contest_seats(contest));
        if (sound && !lacked_server(contest, seats, pairing)) {
            contest->is_played[number - 1] = true;
            log->lines[number - 1] = json_dumps(game, REPORT_JSON_FORMAT);
        }
    }
    json_decref(game);
    return sound;
}

// Returns the length of the lines that are whole.
static off_t read_lines(GameLog *log, const char *path, json_t *settings) {
    char *line = NULL;
    size_t size = 0;
    off_t whole = 0;
    ssize_t length = 0;
    for (int number = 1; (length = getline(&line, &size, log->file)) > 0; number++) {
        bool is_whole = line[length - 1] == '\n';
        whole += is_whole ? length : 0;
        if (number == 1) {
            check_settings(path, line, settings);
        } else if (is_whole && line[strspn(line, " \r\n")] != '\0' && !take_game(log, line)) {
            fprintf(stderr, "Line %d of %s is damaged, and is passed over.\n", number, path);
        }
    }
    free(line);
    return whole;
}

static int add_line(FILE *file, const char *line) {
    return fprintf(file, "%s\n", line) < 0 || fflush(file) != 0 ? errno : 0;
}

void game_log_open(GameLog *log, Contest *contest, const char *path, bool fresh) {
    FILE *file = fopen(path, "a+e");
    if (!file) {
        fail_with("cannot write %s: %s", path, strerror(errno));
    }
    if (flock(fileno(file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fail_with("%s is in use by a tournament that is still running", path);
    }
    *log = (GameLog){contest, file, allocate((size_t)contest->game_count, sizeof(char *))};
    json_t *settings = settings_json(contest);
    off_t whole = fresh ? 0 : read_lines(log, path, settings);
    bool is_ready =
        !ferror(file) && ftruncate(fileno(file), whole) == 0 && fseeko(file, 0, SEEK_END) == 0;
    int failure = is_ready ? 0 : errno;
    if (is_ready && whole == 0) {
        char *line = json_dumps(settings, JSON_COMPACT);
        failure = add_line(file, line);
        free(line);
    }
    json_decref(settings);
    if (failure) {
        fail_with("cannot write %s: %s", path, strerror(failure));
    }
}

int game_log_add(GameLog *log, const PlayedGame *game) {
    json_t *json = game_result_json(&game->result, game->index + 1, game->pairing->bots);
    json_object_set_new(json, "replay", base64_json(game->replay, game->replay_length));
    log->lines[game->index] = json_dumps(json, REPORT_JSON_FORMAT);
    json_decref(json);
    return add_line(log->file, log->lines[game->index]);
}
