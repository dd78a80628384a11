// Hands out seeds, each good for one game: the Challenge's or an assignment's.
#ifndef SERVER_STORE_SEEDS_H
#define SERVER_STORE_SEEDS_H

#include "server/grading/referee.h"
#include "server/store/accounts.h"

Problem seed_issue(Database *database, const Account *account, uint64_t *seed);

// PROBLEM_UNKNOWN_SEED unless the account was handed it. This is cheap, so ask before replaying.
Problem seed_check_dealt(Database *database, const Account *account, uint64_t seed);

// ---- For use inside a write

// Whether the game may use its seed. With `repeat`, this very game has used it already.
Problem seed_allows(Sql *sql, const Account *account, const JudgedGame *game, bool *repeat);
void seed_use(Sql *sql, const Account *account, const JudgedGame *game);

#endif
