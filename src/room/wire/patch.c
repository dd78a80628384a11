// A patch is a list of runs: an offset into OuroGame in two bytes, a length in one, and the bytes.
#include "room/wire/patch.h"

#include <assert.h>
#include <string.h>

enum {
    RUN_HEAD = 3,
    LONGEST_RUN = UINT8_MAX,
};

_Static_assert(sizeof(OuroGame) <= UINT16_MAX, "an offset takes two bytes");

// One of the two stretches of a game that are in use.
typedef struct {
    const uint8_t *from;
    const uint8_t *to;
    size_t start;
    size_t known_end; // past it `from` holds leftovers, which differ from machine to machine
    size_t end;
} Stretch;

static bool differs(const Stretch *stretch, size_t at) {
    return at >= stretch->known_end || stretch->from[at] != stretch->to[at];
}

static uint8_t *write_runs(uint8_t *patch, const Stretch *stretch) {
    for (size_t start = stretch->start; start < stretch->end; start++) {
        if (!differs(stretch, start)) {
            continue;
        }
        // A gap no longer than a run's head is cheaper to send than to skip.
        size_t last = start;
        for (size_t at = start + 1;
             at < stretch->end && at < start + LONGEST_RUN && at <= last + RUN_HEAD + 1; at++) {
            if (differs(stretch, at)) {
                last = at;
            }
        }
        size_t length = last + 1 - start;
        *patch++ = (uint8_t)start;
        *patch++ = (uint8_t)(start >> 8U);
        *patch++ = (uint8_t)length;
        memcpy(patch, stretch->to + start, length);
        patch += length;
        start = last;
    }
    return patch;
}

static size_t end_of_tiles(const OuroGame *game) {
    return game ? offsetof(OuroGame, tiles) + (size_t)ouro_cell_count(game) : 0;
}

static size_t end_of_lists(const OuroGame *game) {
    return game && game->listed ? ouro_game_size(game) : 0;
}

size_t patch_write(uint8_t *patch, const OuroGame *from, const OuroGame *to) {
    const uint8_t *old = (const uint8_t *)from;
    const uint8_t *new = (const uint8_t *)to;
    Stretch tiles = {old, new, 0, end_of_tiles(from), end_of_tiles(to)};
    Stretch lists = {old, new, offsetof(OuroGame, lists), end_of_lists(from), end_of_lists(to)};
    size_t size = (size_t)(write_runs(write_runs(patch, &tiles), &lists) - patch);
    assert(size <= PATCH_MAX_BYTES);
    return size;
}

bool patch_apply(OuroGame *game, const uint8_t *patch, size_t size) {
    while (size >= RUN_HEAD) {
        size_t start = patch[0] | (size_t)patch[1] << 8U;
        size_t length = patch[2];
        if (length > size - RUN_HEAD || start + length > sizeof *game) {
            return false;
        }
        memcpy((uint8_t *)game + start, patch + RUN_HEAD, length);
        patch += RUN_HEAD + length;
        size -= RUN_HEAD + length;
    }
    return size == 0;
}
