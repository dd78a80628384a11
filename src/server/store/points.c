// The queries behind awards.
#include "server/store/points.h"

#include "os/clock.h"

void points_settle_reward(Sql *sql, Account *account, const JudgedGame *game, Receipt *receipt) {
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
    Problem problem = seed_allows(sql, account, game, &receipt->repeat);
    if (!problem) {
        seed_use(sql, account, game);
        points_settle_reward(sql, account, game, receipt);
    }
    return database_end_write(database, problem);
}
