// The queries behind seeds.
#include "server/store/seeds.h"

#include "os/clock.h"

#include <string.h>

enum {
    MAX_SEEDS = 100,      // of one account; the oldest gives way
    CLOCK_SLACK_MS = 250, // the player's clock and ours never run quite alike
};

Problem seed_issue(Database *database, const Account *account, uint64_t *seed) {
    randombytes_buf(seed, sizeof *seed);
    Sql *sql = database_begin_write(database);
    // The account may have been deleted since it was read.
    if (!sql_query(sql, "SELECT 1 FROM accounts WHERE id = ?1",
                   SQL_VALUES({.number = account->id}))) {
        return database_end_write(database, PROBLEM_SIGNED_OUT);
    }
    sql_query(sql,
              "DELETE FROM seeds WHERE account_id = ?1 AND seed IN (SELECT seed FROM seeds"
              " WHERE account_id = ?1 ORDER BY issued_ms DESC LIMIT -1 OFFSET ?2)",
              SQL_VALUES({.number = account->id}, {.number = MAX_SEEDS - 1}));
    sql_query(sql, "INSERT INTO seeds (account_id, seed, issued_ms) VALUES (?1, ?2, ?3)",
              SQL_VALUES({.number = account->id}, {.number = (int64_t)*seed},
                         {.number = clock_wall_ms()}));
    return database_end_write(database, PROBLEM_NONE);
}

static bool read_seed(Sql *sql, const Account *account, uint64_t seed) {
    return sql_query(sql,
                     "SELECT issued_ms, replay_hash FROM seeds WHERE account_id = ?1 AND seed = ?2",
                     SQL_VALUES({.number = account->id}, {.number = (int64_t)seed}));
}

Problem seed_check_dealt(Database *database, const Account *account, uint64_t seed) {
    bool is_dealt = read_seed(database_begin_read(database), account, seed);
    return database_end_read(database, is_dealt ? PROBLEM_NONE : PROBLEM_UNKNOWN_SEED);
}

Problem seed_allows(Sql *sql, const Account *account, const JudgedGame *game, bool *repeat) {
    if (!read_seed(sql, account, game->seed)) {
        return PROBLEM_UNKNOWN_SEED;
    }
    const char *used_by = sql_text(sql, 1);
    *repeat = strcmp(used_by, game->replay_hash.text) == 0;
    if (*repeat) {
        return PROBLEM_NONE;
    }
    // A puzzle keeps no time, and undo goes on from a crash with the same seed.
    if (!game->is_puzzle && used_by[0]) {
        return PROBLEM_SEED_USED;
    }
    if (!game->is_puzzle &&
        clock_wall_ms() + CLOCK_SLACK_MS < sql_number(sql, 0) + game->elapsed_ms) {
        return PROBLEM_TOO_SOON;
    }
    return PROBLEM_NONE;
}

void seed_use(Sql *sql, const Account *account, const JudgedGame *game) {
    sql_query(sql, "UPDATE seeds SET replay_hash = ?3 WHERE account_id = ?1 AND seed = ?2",
              SQL_VALUES({.number = account->id}, {.number = (int64_t)game->seed},
                         {.text = game->replay_hash.text}));
}
