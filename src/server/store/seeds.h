// Hands out seeds, each good for one game: the Challenge's or an assignment's.
#ifndef SERVER_STORE_SEEDS_H
#define SERVER_STORE_SEEDS_H

#include "server/grading/referee.h"
#include "server/store/accounts.h"

Problem seed_issue(Database *database, const Account *account, uint64_t *seed);

// For use inside a write. With `repeat`, this very game had used it before.
Problem seed_use(Sql *sql, const Account *account, const JudgedGame *game, bool *repeat);

#endif
