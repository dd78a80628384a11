// The actions of `ouro admin` that work on classes and their students.
#ifndef CLI_ADMIN_CLASSES_H
#define CLI_ADMIN_CLASSES_H

#include "cli/admin/course.h"

void admin_list_classes(Course *course);
void admin_export(Course *course);
void admin_rename(Course *course);
void admin_slips(Course *course);

#endif
