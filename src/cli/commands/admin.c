// `ouro admin`: what a teacher does with the course's data, whether or not the server is running.
#include "base/text.h"
#include "cli/admin/course.h"
#include "server/export/grades.h"
#include "server/export/points_list.h"
#include "server/store/backups.h"
#include "server/store/erasures.h"
#include "server/store/restore.h"
#include "server/store/signup.h"
#include "server/store/slips.h"
#include "server/store/teachers.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define ACTION_NAMES                                                                               \
    "list, classes, import, slips, export, rename, remove, removed, undo, erase, reset-password, " \
    "teacher, backup, restore or signup"

static const Option OPTIONS[] = {
    {"data", "DIR", "the course's folder, as given to `ouro serve` [$XDG_DATA_HOME/ouro]", NULL},
    {"class", "NAME", "a class, by its name or its code", NULL},
    {"format", "FORM", "how export writes a class's grades [plain]", GRADES_FORMAT_NAMES},
    {"assignment", "TITLE", "export this assignment alone", NULL},
    {"blanks", NULL, "let a file for Moodle or Canvas have blanks, which erase marks there", NULL},
    {"preview", NULL, "show what import would do, and change nothing", NULL},
    {"columns", "KINDS", "what import's columns hold, as in ignore,last,first,id [a guess]", NULL},
    {"rows", "CHOICES", "what import does with lines, as in 2=skip,3=take,4-9=same,10=new", NULL},
    {"exact", NULL, "of students who share NAME, take the one who signs in with it", NULL},
    {0},
};

static void list_students(Course *course) {
    insist(points_list_print_table(course_open(course, false), stdout));
}

static void add_teacher(Course *course) {
    Name name;
    Account account;
    char password[PASSWORD_INVENTED_SIZE];
    bool is_new = false;
    insist(name_read(&name, course_operand(course, 1)) ? PROBLEM_NONE : PROBLEM_BAD_NAME);
    Problem problem =
        teacher_add_or_recover(course_open(course, true), &name, &account, password, &is_new);
    if (problem == PROBLEM_NAME_TAKEN) {
        fail_with("%s is a student; choose another name, or rename them first", account.name);
    }
    insist(problem);
    printf("%s %s: %s\n", is_new ? "Password for the new teacher" : "New password for",
           account.name, password);
}

static void reset_password(Course *course) {
    Account account = course_student(course, course_operand(course, 1), true);
    json_t *result = json_object();
    insist(slip_for_account(course->database, &account, result));
    const json_t *slip = json_array_get(json_object_get(result, "slips"), 0);
    printf("New password for %s: %s\n", account.name, row_text(slip, "password"));
    json_decref(result);
}

static void back_up(Course *course) {
    const char *path = course_operand(course, 1);
    const char *source = database_path(course_open(course, false));
    Failure failure;
    if (backup_write(source, path, &failure)) {
        fail_with("%s", failure.text);
    }
    printf("Backed up %s to %s\n", source, path);
}

static void list_backups(const char *path) {
    glob_t found;
    backups_find(path, "", &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        puts(found.gl_pathv[i]);
    }
    if (found.gl_pathc == 0) {
        printf("No backups are kept in %s\n", backups_path(path, "").text);
    }
    globfree(&found);
}

static void restore(Course *course) {
    const char *directory = argument_text(course->arguments, "data", NULL);
    const char *path = course_operand(course, 1);
    if (!path) {
        list_backups(database_file(directory).text);
        return;
    }
    Path moved;
    Failure failure;
    if (!course_set_aside_if_damaged(directory, path, &moved, &failure)) {
        fail_with("%s", failure.text);
    }
    if (moved.text[0]) {
        printf("The course was damaged, and has been set aside as %s\n", moved.text);
    }
    course->database = database_open(directory, true, &failure);
    if (!course->database || course_restore(course->database, path, &failure)) {
        fail_with("%s", failure.text);
    }
    const char *restored = database_path(course->database);
    printf("Restored %s from %s\nEveryone must sign in again. What it replaced is kept in %s\n",
           restored, path, backups_path(restored, "").text);
}

static Signup read_signup(const char *mode, const char *typed_code) {
    Signup signup = {0};
    if (!signup_mode_read(&signup.mode, mode)) {
        fail_with("sign-up is open, closed or code, not '%s'", mode);
    }
    if (signup.mode != SIGNUP_CODE) {
        if (typed_code) {
            fail_with("unexpected '%s' after %s", typed_code, mode);
        }
        return signup;
    }
    Name code;
    if (!typed_code || !name_read(&code, typed_code)) {
        fail_with("give a class code of 1 to %d printable characters", NAME_MAX_CHARACTERS);
    }
    memcpy(signup.code, code.shown, sizeof signup.code);
    return signup;
}

// Shows the setting, after changing it if there is a `mode`.
static void set_signup(Course *course) {
    const char *mode = course_operand(course, 1);
    Signup signup;
    if (mode) {
        signup = read_signup(mode, course_operand(course, 2));
        // This may create the course, so that sign-up need never have been open.
        insist(signup_save(course_open(course, true), &signup));
    } else {
        insist(signup_load(course_open(course, false), &signup));
    }
    if (signup.mode == SIGNUP_CODE) {
        printf("Sign-up needs the class code %s\n",
               signup.code[0] ? signup.code : "of one of the classes");
    } else {
        printf("Sign-up is %s\n", signup_mode_name(signup.mode));
    }
}

typedef struct {
    const char *name;
    void (*act)(Course *course);
    int least; // operands after the name
    int most;
    const char *missing; // what the first that may be missing is called
    const char *options; // that it takes, besides --data
} AdminAction;

static const AdminAction actions[] = {
    {"list", list_students, 0, 0, "", ""},
    {"classes", admin_list_classes, 0, 0, "", ""},
    {"import", admin_import, 1, 1, "the roster's file", "class preview columns rows"},
    {"slips", admin_slips, 0, 0, "", "class"},
    {"export", admin_export, 0, 0, "", "class format assignment blanks"},
    {"rename", admin_rename, 2, 2, "the student's name and the new one", "class exact"},
    {"remove", admin_remove, 1, 1, "the student's name", "class exact"},
    {"removed", admin_list_removed, 0, 0, "", ""},
    {"undo", admin_undo, 1, 1, "the removal's number", ""},
    {"erase", admin_erase, 1, 1, "the removal's number", ""},
    {"reset-password", reset_password, 1, 1, "the student's name", "class"},
    {"teacher", add_teacher, 1, 1, "the teacher's name", ""},
    {"backup", back_up, 1, 1, "the file to write", ""},
    {"restore", restore, 0, 1, "", ""},
    {"signup", set_signup, 0, 2, "", ""},
    {0},
};

static const AdminAction *read_action(const Arguments *arguments) {
    arguments_expect_operands(arguments, 1, arguments->operand_count, "an action: " ACTION_NAMES);
    const AdminAction *action = actions;
    while (action->name && strcasecmp(action->name, arguments->operands[0]) != 0) {
        action++;
    }
    if (!action->name) {
        fail_with("unknown action '%s'; try " ACTION_NAMES, arguments->operands[0]);
    }
    arguments_expect_operands(arguments, action->least + 1, action->most + 1, action->missing);
    for (int i = 0; i < arguments->given_count; i++) {
        const char *option = arguments->given[i].option->name;
        if (strcmp(option, "data") != 0 && word_index(action->options, span_of(option)) < 0) {
            fail_with("--%s has no use with %s", option, action->name);
        }
    }
    return action;
}

static int run(const Arguments *arguments) {
    const AdminAction *action = read_action(arguments);
    if (sodium_init() < 0) {
        fail_with("cannot start libsodium");
    }
    Course course = {.arguments = arguments};
    action->act(&course);
    if (course.database) {
        Failure failure;
        if (backups_repeat_erasures(course.database, &failure)) {
            fprintf(stderr, "ouro: erased data is still in a backup: %s\n", failure.text);
        }
        database_close(course.database);
    }
    return EXIT_SUCCESS;
}

const Command command_admin = {
    .name = "admin",
    .summary = "Look after classes: teachers, rosters, passwords, grades, backups and sign-up",
    .operands = "ACTION [ARGUMENT...]",
    .help = "Works on the data of `ouro serve`, even while that is running. The server's page\n"
            "teach/ does all this and more. A student's NAME may also be their ID or e-mail.\n"
            "\n"
            "  ouro admin teacher NAME             add a teacher, or give one a new password\n"
            "  ouro admin import FILE --class 7B   add a roster's students; print their passwords\n"
            "  ouro admin slips --class 7B         print the unused passwords again\n"
            "  ouro admin classes                  show the classes and their codes\n"
            "  ouro admin export --class 7B        write its grades as CSV; see --format\n"
            "  ouro admin list                     show all students and their Challenge points\n"
            "  ouro admin export > points.csv      write the same for a spreadsheet\n"
            "  ouro admin rename NAME NEW          rename a student\n"
            "  ouro admin remove NAME              remove a student; with --class, from it alone\n"
            "  ouro admin removed                  list what was removed in the last 30 days\n"
            "  ouro admin undo NUMBER              bring one of those back\n"
            "  ouro admin erase NUMBER             erase it for good\n"
            "  ouro admin reset-password NAME      print a new password, and sign them out\n"
            "  ouro admin backup FILE              copy the database to a new file, and check it\n"
            "  ouro admin restore                  list the backups that the server has kept\n"
            "  ouro admin restore FILE             replace the course with a backup\n"
            "  ouro admin signup                   show who may create an account\n"
            "  ouro admin signup open              anyone may\n"
            "  ouro admin signup code CODE         those who know this code, or a class's, may\n"
            "  ouro admin signup closed            no one may\n",
    .options = OPTIONS,
    .run = run,
};
