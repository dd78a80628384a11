// The actions of `ouro admin` that remove a student, and that list, undo and erase removals.
#ifndef CLI_ADMIN_REMOVALS_H
#define CLI_ADMIN_REMOVALS_H

#include "cli/admin/course.h"

void admin_remove(Course *course);
void admin_list_removed(Course *course);
void admin_undo(Course *course);
void admin_erase(Course *course);

#endif
