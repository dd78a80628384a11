// Recording a game's inputs and playing them back.
//
// Only inputs that change something are kept. Each entry is the number of steps since the entry
// before, and then the directions. With several seats, a bit for each says which have a direction.
// If none of those bits is set, a bit for each absent seat follows, and then those bits again.
// A given game is kept in another way: see given.h.
#include "ouro/replay.h"
#include "replay/bits.h"
#include "replay/given.h"

#include <string.h>

enum {
    DIRECTION_BITS = 2,
    ABSENCE_BITS = 2,
    GAP_BITS = 48, // the most that the steps between two entries take
};

void ouro_replay_begin(OuroReplay *replay, const OuroSetup *setup) {
    replay->setup = *setup;
    memset(&replay->assisted, 0, offsetof(OuroReplay, inputs) - offsetof(OuroReplay, assisted));
}

// A bit for each seat whose player has left, in a game where that matters.
static unsigned absent_seats(const OuroGame *game, const OuroDirection *inputs) {
    unsigned absent = 0;
    for (int seat = 0; seat < ouro_rules_seats(&game->rules); seat++) {
        if (inputs[seat] == OURO_ABSENT && ouro_rules_have(&game->rules, OURO_TRAIT_KNOCKOUTS)) {
            absent |= 1U << seat;
        }
    }
    return absent;
}

static void write_entry(OuroReplay *replay, const OuroGame *game, const OuroDirection *inputs,
                        unsigned absent) {
    int seats = ouro_rules_seats(&game->rules);
    unsigned active = 0;
    for (int seat = 0; seat < seats; seat++) {
        active |= (unsigned)ouro_input_counts(game, seat, inputs[seat]) << seat;
    }
    if (!active && !absent) {
        return;
    }
    OuroBitWriter writer = {replay->inputs, replay->input_bits};
    ouro_gamma_write(&writer, replay->steps - replay->last_input_step);
    if (absent) {
        ouro_bits_write(&writer, 0, seats);
        ouro_bits_write(&writer, absent, seats);
        replay->absences = true;
    }
    if (seats > 1) {
        ouro_bits_write(&writer, active, seats);
    }
    for (int seat = 0; seat < seats; seat++) {
        if (active & 1U << seat) {
            ouro_bits_write(&writer, inputs[seat], DIRECTION_BITS);
        }
    }
    replay->input_bits = writer.position;
    replay->last_input_step = replay->steps;
}

unsigned ouro_replay_record(OuroReplay *replay, OuroGame *game, const OuroDirection *inputs) {
    if (game->status != OURO_PLAYING) {
        return 0;
    }
    unsigned absent = absent_seats(game, inputs);
    uint32_t bits_a_seat = 1 + DIRECTION_BITS + (absent ? ABSENCE_BITS : 0);
    if (replay->steps == OURO_REPLAY_MAX_STEPS ||
        replay->input_bits + GAP_BITS + OURO_SEAT_LIMIT * bits_a_seat >
            OURO_REPLAY_MAX_INPUT_BYTES * 8) {
        replay->overflowed = true;
    } else if (replay->given) {
        replay->steps++;
        ouro_given_write_moves(replay, game, inputs);
    } else {
        replay->steps++;
        write_entry(replay, game, inputs, absent);
    }
    return ouro_game_step(game, inputs);
}

static OuroBitReader reader_at(const OuroReplay *replay, const OuroReplayCursor *cursor) {
    return (OuroBitReader){replay->inputs, cursor->bit, replay->input_bits};
}

// Reads how far off the next entry is. With none left that is step 0, which never comes.
static void find_entry(OuroBitReader *reader, OuroReplayCursor *cursor) {
    cursor->used_bits = reader->position;
    cursor->last_input_step = cursor->next_input_step;
    bool more = reader->position < reader->end;
    cursor->next_input_step = more ? cursor->next_input_step + ouro_gamma_read(reader) : 0;
    cursor->bit = reader->position;
}

OuroError ouro_replay_rewind(const OuroReplay *replay, OuroReplayCursor *cursor, OuroGame *game) {
    *cursor = (OuroReplayCursor){0};
    if (replay->given) {
        return ouro_given_rewind(replay, cursor, game);
    }
    OuroBitReader reader = reader_at(replay, cursor);
    find_entry(&reader, cursor);
    return ouro_game_start(game, &replay->setup);
}

bool ouro_replay_inputs(const OuroReplay *replay, OuroReplayCursor *cursor, const OuroGame *game,
                        OuroDirection *inputs) {
    if (game->steps >= replay->steps || game->status != OURO_PLAYING) {
        return false;
    }
    int seats = ouro_rules_seats(&game->rules);
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        inputs[seat] = OURO_NO_INPUT;
    }
    if (replay->given) {
        ouro_given_read_moves(replay, cursor, inputs);
    } else if (game->steps + 1 == cursor->next_input_step) {
        OuroBitReader reader = reader_at(replay, cursor);
        uint64_t active = seats > 1 ? ouro_bits_read(&reader, seats) : 1;
        uint64_t absent = 0;
        if (!active && replay->absences) {
            absent = ouro_bits_read(&reader, seats);
            active = ouro_bits_read(&reader, seats);
        }
        for (int seat = 0; seat < seats; seat++) {
            if (absent & 1U << seat) {
                inputs[seat] = OURO_ABSENT;
            } else if (active & 1U << seat) {
                inputs[seat] = (OuroDirection)ouro_bits_read(&reader, DIRECTION_BITS);
            }
        }
        find_entry(&reader, cursor);
    }
    return true;
}

unsigned ouro_replay_step(const OuroReplay *replay, OuroReplayCursor *cursor, OuroGame *game,
                          const OuroDirection *inputs) {
    unsigned events = ouro_game_step(game, inputs);
    if (replay->given) {
        ouro_given_read_changes(replay, cursor, game);
    }
    return events;
}

void ouro_replay_run_to(const OuroReplay *replay, OuroReplayCursor *cursor, OuroGame *game,
                        uint32_t step) {
    OuroDirection inputs[OURO_SEAT_LIMIT];
    while (game->steps < step && ouro_replay_inputs(replay, cursor, game, inputs)) {
        ouro_replay_step(replay, cursor, game, inputs);
    }
}

void ouro_replay_cut(OuroReplay *replay, const OuroReplayCursor *cursor, const OuroGame *game) {
    replay->overflowed = false;
    replay->steps = game->steps;
    replay->last_input_step = cursor->last_input_step;
    replay->input_bits = cursor->used_bits;
    if (cursor->used_bits % 8) {
        replay->inputs[cursor->used_bits / 8] &= (uint8_t)((1U << cursor->used_bits % 8) - 1);
    }
    for (int seat = 0; seat < game->snake_count; seat++) {
        replay->guessed[seat] &= ouro_seat_is_out(game, seat);
    }
}

OuroError ouro_replay_verify(const OuroReplay *replay, OuroGame *game) {
    OuroReplayCursor cursor;
    OuroError error = ouro_replay_rewind(replay, &cursor, game);
    if (error) {
        return error;
    }
    ouro_replay_run_to(replay, &cursor, game, replay->steps);
    if (game->steps < replay->steps) {
        return OURO_REPLAY_PAST_THE_END;
    }
    bool all_used = cursor.next_input_step == 0 && cursor.bit == replay->input_bits;
    return all_used ? OURO_OK : OURO_REPLAY_DAMAGED;
}
