// The queries behind seeds and awards.
#include "server/store/points.h"

#include "os/clock.h"

#include <string.h>

enum {
    MAX_SEEDS = 100,      // of one account; the oldest gives way
    CLOCK_SLACK_MS = 250, // the player's clock and ours never run quite alike
};

Problem points_issue_seed(Database *database, const Account *account, uint64_t *seed) {
    randombytes_buf(seed, sizeof *seed);
    Sql *sql = database_begin_write(database);
    if (!account_exists(sql, account)) {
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

static Problem use_seed(Sql *sql, const Account *account, const JudgedGame *game, bool *repeat) {
    const SqlValue values[] = {
        {.number = account->id}, {.number = (int64_t)game->seed}, {.text = game->replay_hash.text}};
    if (!sql_query(sql,
                   "SELECT issued_ms, replay_hash FROM seeds WHERE account_id = ?1 AND seed = ?2",
                   values)) {
        return PROBLEM_UNKNOWN_SEED;
    }
    const char *used_by = sql_text(sql, 1);
    if (used_by[0]) {
        *repeat = strcmp(used_by, game->replay_hash.text) == 0;
        return *repeat ? PROBLEM_NONE : PROBLEM_SEED_USED;
    }
    if (clock_wall_ms() + CLOCK_SLACK_MS < sql_number(sql, 0) + game->elapsed_ms) {
        return PROBLEM_TOO_SOON;
    }
    sql_query(sql, "UPDATE seeds SET replay_hash = ?3 WHERE account_id = ?1 AND seed = ?2", values);
    return PROBLEM_NONE;
}

static void settle_reward(Sql *sql, Account *account, const JudgedGame *game, Receipt *receipt) {
    const SqlValue values[] = {{.number = account->id},
                               {.number = (int64_t)game->seed},
                               {.number = REWARD_POINTS},
                               {.number = clock_wall_ms()}};
    if (sql_query(sql, "SELECT points, seed != ?2 FROM awards WHERE account_id = ?1", values)) {
        account->points = (int)sql_number(sql, 0);
        receipt->practice = sql_number(sql, 1) != 0;
    } else if (game->status == OURO_WON) {
        sql_query(sql,
                  "INSERT INTO awards (account_id, seed, points, earned_ms)"
                  " VALUES (?1, ?2, ?3, ?4)",
                  values);
        account->points = REWARD_POINTS;
        receipt->awarded = REWARD_POINTS;
    }
}

Problem points_record_game(Database *database, Account *account, const JudgedGame *game,
                           Receipt *receipt) {
    *receipt = (Receipt){0};
    Sql *sql = database_begin_write(database);
    Problem problem = use_seed(sql, account, game, &receipt->repeat);
    if (!problem) {
        settle_reward(sql, account, game, receipt);
    }
    return database_end_write(database, problem);
}
