// Makes each I/O call of a backup, a restore and a migration fail in turn, over the real SQLite.
// Whatever fails, the course is whole, and so is every file that passes for a backup.
#include "server/store/backups.h"
#include "server/store/restore.h"
#include "server/store/schema.h"
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

// ---- A disk that fails

static int calls_left; // the call that brings this to 0 fails
static bool stays_broken;
static bool has_failed;

static bool fails(void) {
    bool now = calls_left > 0 ? --calls_left == 0 : has_failed && stays_broken;
    has_failed |= now;
    if (now) {
        errno = EIO;
    }
    return now;
}

// These take the place of the C library's, for SQLite and for os/disk.c. The real syncs would only
// make the test slow.
int fsync(int file) {
    (void)file;
    return fails() ? -1 : 0;
}

int fdatasync(int file) {
    return fsync(file);
}

int renameat2(int from_folder, const char *from, int to_folder, const char *to, unsigned flags) {
    return fails() ? -1 : (int)syscall(SYS_renameat2, from_folder, from, to_folder, to, flags);
}

static int failing_open(const char *path, int flags, int mode) {
    return fails() ? -1 : open(path, flags, mode);
}

static ssize_t failing_read(int file, void *bytes, size_t size, off_t offset) {
    return fails() ? -1 : pread(file, bytes, size, offset);
}

static ssize_t failing_write(int file, const void *bytes, size_t size, off_t offset) {
    return fails() ? -1 : pwrite(file, bytes, size, offset);
}

static ssize_t failing_plain_read(int file, void *bytes, size_t size) {
    return fails() ? -1 : read(file, bytes, size);
}

static ssize_t failing_plain_write(int file, const void *bytes, size_t size) {
    return fails() ? -1 : write(file, bytes, size);
}

static int failing_truncate(int file, off_t size) {
    return fails() ? -1 : ftruncate(file, size);
}

static int failing_unlink(const char *path) {
    return fails() ? -1 : unlink(path);
}

// Which of its three ways to read and write SQLite uses depends on how it was built.
static void install_failing_calls(void) {
    sqlite3_vfs *disk = sqlite3_vfs_find(NULL);
    disk->xSetSystemCall(disk, "open", (sqlite3_syscall_ptr)failing_open);
    disk->xSetSystemCall(disk, "read", (sqlite3_syscall_ptr)failing_plain_read);
    disk->xSetSystemCall(disk, "pread", (sqlite3_syscall_ptr)failing_read);
    disk->xSetSystemCall(disk, "pread64", (sqlite3_syscall_ptr)failing_read);
    disk->xSetSystemCall(disk, "write", (sqlite3_syscall_ptr)failing_plain_write);
    disk->xSetSystemCall(disk, "pwrite", (sqlite3_syscall_ptr)failing_write);
    disk->xSetSystemCall(disk, "pwrite64", (sqlite3_syscall_ptr)failing_write);
    disk->xSetSystemCall(disk, "ftruncate", (sqlite3_syscall_ptr)failing_truncate);
    disk->xSetSystemCall(disk, "unlink", (sqlite3_syscall_ptr)failing_unlink);
}

// ---- Courses, each told by the name of its one student

static char folder[] = "/tmp/ouro-backups-XXXXXX";
static Path course;
static Path outside; // a backup that is not among the kept ones
static Failure failure;

typedef struct {
    char *bytes;
    size_t size;
} Image;

static Image old_course;
static Image ada;
static Image bob;

static Image make_course(int version, const char *name) {
    Sql sql;
    connection_open(&sql, course.text, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    assert_true(schema_migrate(&sql, &(Schema){course_schema.scripts, version, NULL}, &failure));
    sql_query(&sql,
              "INSERT INTO accounts (name, name_key, password_hash, created_ms)"
              " VALUES (?1, ?1, printf('%.9000c', 'x'), 0)", // which spills over several pages
              SQL_VALUES({.text = name}));
    sql_script(&sql, "PRAGMA journal_mode = WAL");
    assert_int_equal(connection_close(&sql, "", "", &failure), PROBLEM_NONE);
    Image image;
    assert_int_equal(disk_read(course.text, SIZE_MAX, &image.bytes, &image.size), 0);
    connection_remove_files(course.text);
    return image;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind;
    return place->level > 0 ? remove(path) : 0;
}

static void start_from(Image image) {
    assert_int_equal(nftw(folder, remove_entry, 4, FTW_DEPTH), 0);
    assert_int_equal(disk_write(course.text, (Span){image.bytes, image.size}, DISK_NEW), 0);
}

// Fails the test unless the file is a whole course. Gives its version.
static int read_course(const char *path, const char *student, bool *has_student) {
    Sql sql;
    int version = 0;
    connection_open(&sql, path, SQLITE_OPEN_READWRITE);
    connection_check(&sql);
    assert_true(schema_read_version(&sql, &course_schema, &version, &failure));
    assert_true(sql_query(
        &sql, "SELECT name FROM accounts WHERE password_hash = printf('%.9000c', 'x')", NULL));
    *has_student = strcmp(sql_text(&sql, 0), student) == 0;
    assert_int_equal(connection_close(&sql, "", "", &failure), PROBLEM_NONE);
    return version;
}

static bool has_student(const char *path, const char *student) {
    bool has = false;
    read_course(path, student, &has);
    return has;
}

static size_t count_kept_backups_of(const char *student) {
    glob_t found;
    backups_find(course.text, "", &found);
    size_t count = found.gl_pathc;
    for (size_t i = 0; i < count; i++) {
        assert_true(has_student(found.gl_pathv[i], student));
    }
    globfree(&found);
    return count;
}

// ---- The three jobs. Each runs with the disk broken at call `number`, and checks what is left.

static bool disk_has_failed;

static void break_disk(int number) {
    calls_left = number;
    failure.text[0] = '\0';
}

static void mend_disk(bool has_worked) {
    disk_has_failed = has_failed;
    calls_left = 0;
    has_failed = false;
    assert_true(has_worked || (disk_has_failed && failure.text[0]));
}

static void back_up(int number) {
    start_from(ada);
    break_disk(number);
    bool has_worked = !backup_write(course.text, outside.text, &failure);
    mend_disk(has_worked);
    assert_true(has_worked ? has_student(outside.text, "Ada") : access(outside.text, F_OK) != 0);
    assert_true(has_student(course.text, "Ada"));
}

static void restore(int number) {
    start_from(bob);
    assert_int_equal(disk_write(outside.text, (Span){ada.bytes, ada.size}, DISK_NEW), 0);
    Database *database = database_open(folder, false, &failure);
    Path moved = {""};
    break_disk(number);
    bool has_worked = course_set_aside_if_damaged(folder, outside.text, &moved, &failure) &&
                      !course_restore(database, outside.text, &failure);
    database_close(database);
    mend_disk(has_worked);
    assert_string_equal(moved.text, ""); // a failed read is no damage
    bool is_restored = has_student(course.text, "Ada");
    size_t kept = count_kept_backups_of("Bob");
    assert_true(is_restored ? kept == 1 : !has_worked);
}

static void migrate(int number) {
    start_from(old_course);
    break_disk(number);
    Database *database = database_open(folder, false, &failure);
    bool has_worked = database != NULL;
    if (database) {
        database_close(database);
    }
    mend_disk(has_worked);
    bool has_ada = false;
    int version = read_course(course.text, "Ada", &has_ada);
    size_t kept = count_kept_backups_of("Ada");
    assert_true(has_ada);
    assert_true(version == course_schema.count ? kept == 1 : version == 2 && !has_worked);
}

static void fail_each_call(void (*job)(int number)) {
    for (int round = 0; round < (getenv("OURO_SOAK") ? 2 : 1); round++) {
        stays_broken = round == 1;
        int number = 0;
        do {
            job(++number);
        } while (disk_has_failed);
        print_message("%d calls\n", number - 1);
        assert_true(number > 50);
    }
}

static void a_backup_is_whole_or_absent(void **state) {
    (void)state;
    fail_each_call(back_up);
}

static void a_restore_is_whole_or_undone_and_keeps_what_it_replaces(void **state) {
    (void)state;
    fail_each_call(restore);
}

static void a_migration_is_whole_or_undone_and_follows_a_backup(void **state) {
    (void)state;
    fail_each_call(migrate);
}

// The WAL-reset bug needs a write in one program at the moment of a checkpoint in another.
static void nothing_is_written_or_checkpointed_while_another_program_has_the_folder(void **state) {
    (void)state;
    start_from(ada);
    Database *database = database_open(folder, false, &failure);
    Path log = path_beside(course.text, "course.db-wal");
    assert_int_equal(database_run(database, "UPDATE accounts SET name = 'Eve'", NULL),
                     PROBLEM_NONE);
    int other = open(folder, O_RDONLY);
    assert_int_equal(flock(other, LOCK_EX | LOCK_NB), 0);
    assert_int_equal(database_run(database, "DELETE FROM accounts", NULL), PROBLEM_DATABASE_LOCKED);
    struct stat status;
    database_erase_log(database);
    assert_true(stat(log.text, &status) == 0 && status.st_size > 0);
    close(other);
    database_patrol(database);
    assert_true(stat(log.text, &status) == 0 && status.st_size == 0);
    database_close(database);
}

static int set_up(void **state) {
    (void)state;
    install_failing_calls();
    course = database_file(mkdtemp(folder));
    outside = path_beside(course.text, "outside.db");
    old_course = make_course(2, "Ada");
    ada = make_course(course_schema.count, "Ada");
    bob = make_course(course_schema.count, "Bob");
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    return nftw(folder, remove_entry, 4, FTW_DEPTH) || rmdir(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_backup_is_whole_or_absent),
        cmocka_unit_test(a_restore_is_whole_or_undone_and_keeps_what_it_replaces),
        cmocka_unit_test(a_migration_is_whole_or_undone_and_follows_a_backup),
        cmocka_unit_test(nothing_is_written_or_checkpointed_while_another_program_has_the_folder),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
