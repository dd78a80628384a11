// The class list, for the teacher's terminal or spreadsheet.
#ifndef SERVER_STORE_ROSTER_H
#define SERVER_STORE_ROSTER_H

#include "server/store/database.h"

#include <stdio.h>

Problem roster_print_table(Database *database, FILE *out);
Problem roster_print_csv(Database *database, FILE *out);

#endif
