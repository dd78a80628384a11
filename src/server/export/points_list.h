// Every student's Challenge points, for the teacher's terminal or spreadsheet.
#ifndef SERVER_EXPORT_POINTS_LIST_H
#define SERVER_EXPORT_POINTS_LIST_H

#include "server/store/database.h"

#include <stdio.h>

Problem points_list_print_table(Database *database, FILE *out);
Problem points_list_print_csv(Database *database, FILE *out);

#endif
