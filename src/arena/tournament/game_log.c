// The file only grows, so an interruption can spoil no more than its last line.
#include "arena/tournament/game_log.h"

#include "arena/report.h"
#include "os/fail.h"
#include "play/links/replay_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static const char WAY_OUT[] = "choose another --output, or drop its games with --fresh";

json_t *game_log_replay_json(const OuroReplay *replay) {
    ReplayBuffer *buffer = allocate(1, sizeof *buffer);
    Text text = text_in(allocate(LINK_SIZE, 1), LINK_SIZE);
    replay_text_write(buffer, replay, &text);
    json_t *json = json_string(text.bytes);
    free(text.bytes);
    free(buffer);
    return json;
}

// All that decides the games but for their number, which may grow. The keys are for a message too.
static json_t *settings_json(const Tournament *tournament) {
    json_t *names = json_array();
    json_t *bots = json_array();
    json_t *timeouts = json_array();
    for (int bot = 0; bot < tournament->bot_count; bot++) {
        json_array_append_new(names, json_string(tournament->names[bot]));
        json_array_append_new(bots, json_string(tournament->bots[bot].name));
        json_array_append_new(timeouts, json_integer(tournament->bots[bot].timeout_ms));
    }
    const GameSettings *settings = &tournament->settings;
    OuroReplay *no_steps = allocate(1, sizeof *no_steps);
    ouro_replay_begin(no_steps, &settings->setup);
    json_t *rules = game_log_replay_json(no_steps);
    free(no_steps);
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:i, s:I}", "bots", bots, "names", names, "seed",
                     report_seed(settings->setup.seed), "rules", rules, "timeout", timeouts,
                     "opening", settings->opening, "max-steps", (json_int_t)settings->max_turns);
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

// False for a line that is no game of this tournament. One past a shorter schedule is passed over.
static bool take_game(Tournament *tournament, const char *line) {
    json_t *game = json_loads(line, 0, NULL);
    json_t *seats = NULL;
    const char *replay = NULL;
    int number = 0;
    bool sound = json_unpack(game, "{s:i, s:o, s:s}", "game", &number, "seats", &seats, "replay",
                             &replay) == 0 &&
                 number > 0;
    if (sound && number <= tournament->schedule.count && !tournament->games[number - 1]) {
        sound = fits_pairing(seats, &tournament->schedule.pairings[number - 1],
                             tournament_seats(tournament));
        tournament->games[number - 1] = sound ? json_dumps(game, REPORT_JSON_FORMAT) : NULL;
    }
    json_decref(game);
    return sound;
}

// Returns the length of the lines that are whole.
static off_t read_lines(FILE *log, const char *path, Tournament *tournament, json_t *settings) {
    char *line = NULL;
    size_t size = 0;
    off_t whole = 0;
    ssize_t length = 0;
    for (int number = 1; (length = getline(&line, &size, log)) > 0; number++) {
        bool is_whole = line[length - 1] == '\n';
        whole += is_whole ? length : 0;
        if (number == 1) {
            check_settings(path, line, settings);
        } else if (is_whole && line[strspn(line, " \r\n")] != '\0' &&
                   !take_game(tournament, line)) {
            fprintf(stderr, "Line %d of %s is damaged, and is passed over.\n", number, path);
        }
    }
    free(line);
    return whole;
}

FILE *game_log_open(const char *path, Tournament *tournament, bool fresh) {
    FILE *log = fopen(path, "a+e");
    if (!log) {
        fail_with("cannot write %s: %s", path, strerror(errno));
    }
    if (flock(fileno(log), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fail_with("%s is in use by a tournament that is still running", path);
    }
    json_t *settings = settings_json(tournament);
    off_t whole = fresh ? 0 : read_lines(log, path, tournament, settings);
    bool is_ready =
        !ferror(log) && ftruncate(fileno(log), whole) == 0 && fseeko(log, 0, SEEK_END) == 0;
    int failure = is_ready ? 0 : errno;
    if (is_ready && whole == 0) {
        char *line = json_dumps(settings, JSON_COMPACT);
        failure = game_log_add(log, line);
        free(line);
    }
    json_decref(settings);
    if (failure) {
        fail_with("cannot write %s: %s", path, strerror(failure));
    }
    return log;
}

int game_log_add(FILE *log, const char *line) {
    return fprintf(log, "%s\n", line) < 0 || fflush(log) != 0 ? errno : 0;
}
