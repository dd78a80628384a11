// `ouro admin import`: adds a roster's students to a class.
#ifndef CLI_ADMIN_IMPORT_H
#define CLI_ADMIN_IMPORT_H

#include "cli/admin/course.h"

void admin_import(Course *course);

#endif
