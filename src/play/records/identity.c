// Recognises a game by its setup.
#include "play/records/identity.h"

#include "base/query.h"
#include "levels/link.h"
#include "levels/pack.h"
#include "play/options/mazes.h"

#include <assert.h>

// A class server gives every try a seed of its own. No food falls in a puzzle, so it is still the
// same puzzle.
static bool is_try_of(const Level *level, OuroSetup setup) {
    if (level_is_puzzle(level)) {
        setup.seed = level->setup.seed;
    }
    return level_matches(level, &setup);
}

static bool read_stored(const LevelStore *store, int index, Level *level) {
    return level_read(level, level_store_text(store, &store->levels[index]), NULL) == OURO_OK;
}

// Leaves the level in `identity`, and adds its id to `id`. Adds nothing if the setup is no level's.
static void find_level(const OuroSetup *setup, KnownGames known, GameIdentity *identity, Text *id) {
    Level *level = &identity->level;
    if (known.level && is_try_of(known.level, *setup)) {
        *level = *known.level;
        level_own_id(level, id);
        return;
    }
    for (PackEntry entry; pack_next(&known.pack, &entry);) {
        if (maze_could_be(entry.text, setup) && level_read(level, entry.text, NULL) == OURO_OK &&
            is_try_of(level, *setup)) {
            identity->shipped = true;
            text_add_lower_case(id, entry.id);
            return;
        }
    }
    for (int index = 0; known.own_levels && index < known.own_levels->count; index++) {
        if (read_stored(known.own_levels, index, level) && is_try_of(level, *setup)) {
            level_own_id(level, id);
            return;
        }
    }
}

// Until the generator has loaded, the seed is believed, and the puzzle has no marks.
static void check_daily_puzzle(const OuroSetup *setup, KnownGames known, GameIdentity *identity,
                               Text *id) {
    const Level *made = known.make_puzzle ? known.make_puzzle(daily_date_of(identity->day)) : NULL;
    if (made && !level_matches(made, setup)) {
        identity->day = 0;
        return;
    }
    identity->level = made ? *made : (Level){.setup = *setup, .seeded = true};
    identity->shipped = true;
    daily_add_level_id(id, identity->day);
}

GameIdentity identity_of(const OuroSetup *setup, KnownGames known) {
    GameIdentity identity = {0};
    Text key = text_in(identity.key, sizeof identity.key);
    Text id = text_in(identity.level_id, sizeof identity.level_id);
    // Links have a day of grace, so tomorrow's game is known too.
    identity.day = daily_of_setup(setup, known.today + 1);
    if (identity.day & DAILY_PUZZLE) {
        check_daily_puzzle(setup, known, &identity, &id);
    }
    if (!identity.day && setup->maze.present) {
        find_level(setup, known, &identity, &id);
    }
    if (identity.level_id[0]) {
        options_level_key(setup, identity.level_id, &key);
    } else if (identity.day) {
        daily_key(identity.day, &key);
    } else {
        options_key(setup, &key);
    }
    assert(!key.overflowed);
    return identity;
}

bool identity_read_level(Span notes, Level *level) {
    Span drawn;
    return query_find(notes, "drawn", &drawn) && level_link_read(level, drawn) == OURO_OK;
}

void identity_write_level(const GameIdentity *identity, Text *notes) {
    if (identity->level_id[0] && !identity->shipped) {
        query_add_name(notes, "drawn");
        level_link_write(&identity->level, notes);
    }
}

bool identity_find_level(const LevelStore *store, Span level_id, Level *level) {
    for (int index = 0; index < store->count; index++) {
        char buffer[LEVEL_ID_SIZE];
        Text id = text_in(buffer, sizeof buffer);
        if (read_stored(store, index, level)) {
            level_own_id(level, &id);
        }
        if (span_equal(text_span(&id), level_id)) {
            return true;
        }
    }
    return false;
}
