// Makes erasing for good reach the backups that the server keeps.
#ifndef SERVER_STORE_ERASURES_H
#define SERVER_STORE_ERASURES_H

#include "server/store/database.h"

// Erases from every kept backup what has been erased from the course since the last call.
Problem backups_repeat_erasures(Database *database, Failure *failure);

#endif
