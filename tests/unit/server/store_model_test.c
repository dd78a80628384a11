// Plays random sequences of all that teachers and students can do against a real database, beside a
// small model of who has what. After each step every mark must be in its class's export unless it
// was erased, and nobody may have reached what is not theirs.
#include "os/clock.h"
#include "server/export/grades.h"
#include "server/roster/sheet.h"
#include "server/store/assignments.h"
#include "server/store/classes.h"
#include "server/store/drafts.h"
#include "server/store/enrolment.h"
#include "server/store/entrants.h"
#include "server/store/progress.h"
#include "server/store/removals.h"
#include "server/store/slips.h"
#include "support/test.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEQUENCES = 8,
    STEPS = 450,
    TEACHERS = 2,
    CLASSES = 4, // the last is the second teacher's
    STUDENTS = 3,
    GAMES = 2,
    CODE_GAME = 1, // is an exercise, with partial credit
    CODE_GOAL = 10,
    KEPT_ATTEMPTS = 20, // with more, the store would rightly drop old ones
    KEPT_SOURCES = 3,
    NO_CLASS = -1,
    HOUR_MS = 60 * 60 * MS_PER_SECOND,
};

// What one student has done on one game in one class.
typedef struct {
    bool has_mark;
    int percent; // that the best of its columns must show at least
    int attempts;
    bool is_overridden; // so a pass may not raise it
    bool may_be_late;
} Work;

typedef struct {
    bool is_member;
    bool has_joined;
    int64_t removal;
    Work work[GAMES];
} Place;

typedef struct {
    int64_t id; // 0 while there is none
    int64_t removal;
    Place places[STUDENTS];
    char *export; // as it was after the last step
} Class;

typedef struct {
    int64_t id; // 0 once it is erased
    int64_t first_id;
    int64_t removal;
    int class;
    int game;
    int points;
    bool is_overdue;
    int forward[STUDENTS];      // the class that takes a moved student's game
    bool may_be_shut[STUDENTS]; // if the assignment that took it may have been erased
} Homework;

typedef struct {
    Account account;
    bool is_class_made;
    int drafts;
} Pupil;

static struct {
    Database *database;
    uint64_t random;
    Account teachers[TEACHERS];
    Class classes[CLASSES];
    Pupil pupils[STUDENTS];
    Homework homework[STEPS];
    int homework_count;
    int serial; // makes names differ
} world;

static struct {
    int moved_marks, merged, forwarded, earlier, undone, erased, refused, shared, corrected,
        entered;
} seen;

// The step's cast, drawn at random.
static int teacher, class, student;
static Homework *homework;

static int pick(int bound) {
    return (int)test_random(&world.random, (uint32_t)bound);
}

static int owner_of(int index) {
    return index == CLASSES - 1;
}

static Place *place_in(int index) {
    return &world.classes[index].places[student];
}

static ClassMember member(void) {
    return (ClassMember){world.classes[class].id, world.pupils[student].account.id};
}

static int count_places(void) {
    int count = 0;
    for (int i = 0; i < CLASSES; i++) {
        count += place_in(i)->is_member;
    }
    return count;
}

static void succeed(Problem problem) {
    assert_string_equal(problem_info(problem)->code, "ok");
}

// ---- Who may do what: the store's answer must be the model's

static bool agree(Problem problem, bool is_allowed) {
    assert_int_equal(problem, is_allowed ? PROBLEM_NONE : PROBLEM_NOT_YOURS);
    seen.refused += !is_allowed;
    return is_allowed;
}

static bool reach_class(int index) {
    const Class *asked = &world.classes[index];
    return agree(class_check_teacher(world.database, &world.teachers[teacher], asked->id),
                 asked->id && !asked->removal && owner_of(index) == teacher);
}

static bool reach_student(void) {
    return reach_class(class) && agree(member_check(world.database, member()),
                                       place_in(class)->is_member && !place_in(class)->removal);
}

static bool reach_homework(void) {
    return homework && reach_class(class) &&
           agree(assignment_check(world.database, member().class_id, homework->first_id),
                 homework->id && homework->class == class && !homework->removal);
}

// ---- Classes and students

static void add_class(void) {
    char name[LABEL_SIZE];
    snprintf(name, sizeof name, "c%d", ++world.serial);
    if (!world.classes[class].id && owner_of(class) == teacher) {
        succeed(
            class_add(world.database, &world.teachers[teacher], name, &world.classes[class].id));
    }
}

// An export's row is known by the digit in its name.
static Name next_name(void) {
    char text[NAME_SIZE];
    Name name;
    snprintf(text, sizeof text, "s%d n%d", student, ++world.serial);
    assert_true(name_read(&name, text));
    return name;
}

static void make_account(const Name *name, bool is_teacher, Account *account) {
    account_insert(database_begin_write(world.database), name, &(PasswordHash){0}, is_teacher,
                   account);
    succeed(database_end_write(world.database, PROBLEM_NONE));
}

static void import_student(void) {
    if (world.pupils[student].account.id || !reach_class(class)) {
        return;
    }
    char text[2 * NAME_SIZE];
    snprintf(text, sizeof text, "Name,ID\n%s,%d", next_name().shown, student + 1);
    Roster roster = {0};
    json_t *reply = json_object();
    roster_read(&roster, span_of(text), (RosterChoices){"name,id", "2=new"});
    succeed(enrolment_apply(world.database, member().class_id, &roster, reply));
    int64_t id = row_number(json_array_get(json_object_get(reply, "rows"), 0), "id");
    world.pupils[student] = (Pupil){.account.id = id, .is_class_made = true};
    place_in(class)->is_member = true;
    json_decref(reply);
    roster_free(&roster);
}

static void sign_up_or_join(void) {
    Pupil *pupil = &world.pupils[student];
    bool is_new = !pupil->account.id;
    if (is_new) {
        Name name = next_name();
        make_account(&name, false, &pupil->account);
    }
    if (world.classes[class].id && !world.classes[class].removal && pick(3)) {
        succeed(member_enter(world.database, member(), is_new ? ENTRY_BY_SIGN_UP : ENTRY_BY_CODE));
        pupil->is_class_made |= is_new;
        place_in(class)->is_member = place_in(class)->has_joined = true;
        place_in(class)->removal = 0;
    }
}

static void place_student(void) {
    Place *place = place_in(class);
    bool is_allowed =
        (member().account_id && count_places() == 0) || (place->is_member && !place->removal);
    if (reach_class(class) &&
        agree(member_enter(world.database, member(), ENTRY_BY_TEACHER), is_allowed)) {
        place->is_member = true;
    }
}

static void delete_own_account(void) {
    if (member().account_id) {
        Problem problem = account_delete(world.database, &world.pupils[student].account);
        assert_int_equal(problem, count_places() ? PROBLEM_IN_CLASS : PROBLEM_NONE);
        if (!problem) {
            world.pupils[student] = (Pupil){0};
        }
    }
}

static void change_sign_in(void) {
    if (!reach_student()) {
        return;
    }
    bool has_consent = world.pupils[student].is_class_made;
    bool is_shared = false;
    for (int i = 0; i < CLASSES; i++) {
        has_consent |= place_in(i)->has_joined;
        is_shared |= place_in(i)->is_member && owner_of(i) != teacher;
    }
    bool is_allowed = has_consent && !is_shared;
    seen.shared += !is_allowed;
    json_t *reply = json_object();
    assert_int_equal(slips_make(world.database, member(), SLIPS_NEW_FOR_ONE, reply),
                     is_allowed ? PROBLEM_NONE : PROBLEM_SHARED_ACCOUNT);
    json_decref(reply);
    Name name = next_name();
    char sign_in[NAME_SIZE];
    succeed(member_change(world.database, member(), &(MemberChange){.name = name.shown}, sign_in));
    assert_int_equal(strcmp(sign_in, name.shown) == 0, is_allowed);
}

static void move_student(void) {
    // Two marks meet only where the student is in both classes, so such moves are favoured.
    int to = pick(CLASSES);
    while ((to == class || !place_in(to)->is_member) && pick(4)) {
        to = pick(CLASSES);
    }
    if (!reach_student() || !reach_class(to)) {
        return;
    }
    succeed(member_move(world.database, member(), world.classes[to].id));
    if (to == class) {
        return;
    }
    Place *old = place_in(class);
    Place *new = place_in(to);
    for (int game = 0; game < GAMES; game++) {
        const Work *brought = &old->work[game];
        Work *work = &new->work[game];
        seen.moved_marks += brought->has_mark;
        seen.merged += brought->attempts > 0 && work->attempts > 0;
        work->has_mark |= brought->has_mark;
        work->attempts += brought->attempts;
        work->is_overridden |= brought->is_overridden;
        work->may_be_late |= brought->may_be_late;
        if (brought->percent > work->percent) {
            work->percent = brought->percent;
        }
    }
    new->is_member = true;
    new->has_joined |= old->has_joined;
    new->removal = 0;
    *old = (Place){0};
    for (Homework *each = world.homework; each < world.homework + world.homework_count; each++) {
        if ((each->id && each->class == class) || each->forward[student] == class) {
            each->forward[student] = to;
        }
    }
}

// ---- Assignments and marks

// An export's column is known by the game and the points in its title.
static AssignmentSettings next_settings(Homework *changed) {
    changed->points = 10 * (1 + pick(3));
    changed->is_overdue = pick(3) == 0;
    AssignmentSettings settings = {.points = changed->points,
                                   .due_ms = clock_wall_ms() +
                                             (changed->is_overdue ? -HOUR_MS : HOUR_MS)};
    snprintf(settings.title, sizeof settings.title, "g%d p%d n%d", changed->game, changed->points,
             ++world.serial);
    return settings;
}

static void add_homework(void) {
    if (!reach_class(class)) {
        return;
    }
    Homework *added = &world.homework[world.homework_count++];
    *added =
        (Homework){.class = class, .game = pick(4) == 0, .forward = {NO_CLASS, NO_CLASS, NO_CLASS}};
    GameTask task = {.goal = CODE_GOAL, .link = {(char)('a' + added->game)}};
    AssignmentSettings settings = next_settings(added);
    succeed(assignment_add(world.database, member().class_id, &settings, &task, &added->id));
    added->first_id = added->id;
}

static void change_homework(void) {
    if (reach_homework()) {
        AssignmentSettings settings = next_settings(homework);
        succeed(assignment_change(world.database, member().class_id, homework->id, &settings));
    }
}

static int count_attempts(int game) {
    int count = 0;
    for (int i = 0; i < CLASSES; i++) {
        count += place_in(i)->work[game].attempts;
    }
    return count;
}

static void hand_in(void) {
    Account *account = &world.pupils[student].account;
    if (!homework || !account->id ||
        count_attempts(homework->game) ==
            (homework->game == CODE_GAME ? KEPT_SOURCES : KEPT_ATTEMPTS)) {
        return;
    }
    static JudgedGame game = {.replay_hash = {"hash"}, .replay = "replay"};
    game.passed = pick(2);
    game.score = (uint32_t)pick(CODE_GOAL);
    Name source = next_name();
    CodeEntry code = {source.shown, ""};
    game.code = homework->game == CODE_GAME ? &code : NULL;
    if (game.code && game.passed) {
        game.score = CODE_GOAL;
    }
    succeed(seed_issue(world.database, account, &game.seed));
    if (pick(2)) {
        mark_note_start(world.database, (MarkKey){account->id, homework->first_id});
    }
    bool is_own = homework->id && place_in(homework->class)->is_member;
    int taker = is_own ? homework->class : homework->forward[student];
    AttemptReceipt receipt;
    Problem problem =
        mark_record_attempt(world.database, account, homework->first_id, &game, &receipt);
    if ((problem == PROBLEM_NOT_YOURS && !is_own && homework->may_be_shut[student]) ||
        !agree(problem, taker != NO_CLASS)) {
        return;
    }
    seen.forwarded += !is_own;
    Work *work = &place_in(taker)->work[homework->game];
    work->has_mark = true;
    work->attempts++;
    work->may_be_late |= game.code || (game.passed && (homework->is_overdue || !homework->id));
    int percent = game.code ? (int)game.score * 100 / CODE_GOAL : game.passed * 100;
    if (percent > work->percent && !work->is_overridden) {
        work->percent = percent;
    }
}

// The teacher's browser finds another score for the latest attempt, which is all that is then sure.
static void correct_and_hold_tournament(void) {
    if (!reach_student() || !reach_homework() || homework->game != CODE_GAME) {
        return;
    }
    MarkKey key = {member().account_id, homework->id};
    json_t *reply = json_object();
    succeed(progress_attempts(world.database, key, reply));
    json_int_t number = row_number(json_array_get(json_object_get(reply, "attempts"), 0), "number");
    json_decref(reply);
    int score = pick(CODE_GOAL + 1);
    if (!agree(mark_confirm(world.database, key, number, score), number > 0)) {
        return;
    }
    seen.corrected++;
    Work *work = &place_in(class)->work[CODE_GAME];
    work->percent = work->is_overridden ? 0 : score * 100 / CODE_GOAL;
    json_t *standings = json_pack("[[I, I, i, i]]", (json_int_t)key.account_id, number, 1, 1500);
    succeed(entrants_keep(world.database, homework->id, "1", standings));
    json_decref(standings);
}

// No browser has seen another's save, so each text must be kept.
static void save_draft(void) {
    Pupil *pupil = &world.pupils[student];
    Name text = next_name();
    json_t *reply = json_object();
    LabDraft draft = {.name = "bot", .text = text.shown, .browser = text.shown};
    assert_int_equal(draft_save(world.database, pupil->account.id, &draft, reply),
                     pupil->account.id ? PROBLEM_NONE : PROBLEM_SIGNED_OUT);
    pupil->drafts += pupil->account.id != 0;
    json_decref(reply);
}

static void override_mark(void) {
    if (!reach_student() || !reach_homework()) {
        return;
    }
    Work *work = &place_in(class)->work[homework->game];
    work->percent = 25 * pick(5);
    work->has_mark = work->is_overridden = true;
    Override override = {.hundredths = (int64_t)work->percent * homework->points};
    succeed(mark_override(world.database, (MarkKey){member().account_id, homework->id}, &override));
}

// ---- Removing, undoing and erasing

static void remove_something(void) {
    RemovalTarget target = {.class_id = member().class_id};
    int kind = pick(5);
    if (kind == 0 && reach_class(class)) {
        succeed(removal_add(world.database, target, &world.classes[class].removal));
    } else if (kind <= 2 && reach_student()) {
        target.account_id = member().account_id;
        succeed(removal_add(world.database, target, &place_in(class)->removal));
    } else if (kind > 2 && reach_homework()) {
        target.assignment_id = homework->id;
        succeed(removal_add(world.database, target, &homework->removal));
    }
}

static void forget_place(void) {
    bool was_member = place_in(class)->is_member;
    *place_in(class) = (Place){0};
    for (Homework *each = world.homework; each < world.homework + world.homework_count; each++) {
        if (each->forward[student] == class) {
            each->forward[student] = NO_CLASS;
        }
    }
    if (was_member && world.pupils[student].is_class_made && count_places() == 0) {
        world.pupils[student] = (Pupil){0};
    }
}

static void forget_class(void) {
    for (student = 0; student < STUDENTS; student++) {
        forget_place();
    }
    for (Homework *each = world.homework; each < world.homework + world.homework_count; each++) {
        if (each->class == class) {
            each->id = each->removal = 0;
        }
    }
    world.classes[class].id = 0;
}

// What goes with an assignment is what the teacher could see under it.
static void forget_homework(void) {
    for (student = 0; student < STUDENTS; student++) {
        if (!place_in(class)->is_member) {
            continue;
        }
        json_t *reply = json_object();
        succeed(
            progress_attempts(world.database, (MarkKey){member().account_id, homework->id}, reply));
        int attempts = (int)json_array_size(json_object_get(reply, "attempts"));
        Work *work = &place_in(class)->work[homework->game];
        work->attempts -= attempts;
        if (attempts > 0 || json_is_number(json_object_get(reply, "override"))) {
            work->percent = 0;
            work->has_mark = work->attempts > 0;
        }
        json_decref(reply);
        for (Homework *each = world.homework; each < world.homework + world.homework_count;
             each++) {
            each->may_be_shut[student] |=
                each->forward[student] == class && each->game == homework->game;
        }
    }
    homework->id = 0;
}

static void settle(int64_t *removal, void (*forget)(void)) {
    int64_t id = *removal;
    int64_t class_id = 0;
    bool is_listed = forget == forget_class || !world.classes[class].removal;
    if (!id || !agree(removal_check(world.database, world.teachers[teacher].id, id, &class_id),
                      owner_of(class) == teacher && is_listed)) {
        return;
    }
    *removal = 0;
    if (pick(2)) {
        seen.undone++;
        succeed(removal_undo(world.database, id));
        return;
    }
    seen.erased++;
    forget();
    if (pick(2)) {
        succeed(removal_erase(world.database, id));
    } else {
        succeed(database_run(
            world.database, "UPDATE removals SET removed_ms = removed_ms - ?2 WHERE id = ?1",
            SQL_VALUES({.number = id}, {.number = (int64_t)HOUR_MS * (UNDO_DAYS * 24 + 1)})));
        removals_expire(world.database);
    }
}

static void undo_or_erase(void) {
    removals_expire(world.database); // nothing is due
    if (place_in(class)->removal && pick(2)) {
        settle(&place_in(class)->removal, forget_place);
    } else if (homework && homework->removal && homework->class == class) {
        settle(&homework->removal, forget_homework);
    } else {
        settle(&world.classes[class].removal, forget_class);
    }
}

// ---- What must hold after every step

static int count(const char *query, const SqlValue *values) {
    Sql *sql = database_begin_read(world.database);
    int number = sql_query(sql, query, values) ? (int)sql_number(sql, 0) : 0;
    succeed(database_end_read(world.database, PROBLEM_NONE));
    return number;
}

static int digit_after_letter(const char *text) {
    return text[1] - '0';
}

static void check_work(const Sheet *sheet, int row, int game) {
    const Work *work = &place_in(class)->work[game];
    int last = sheet_width(sheet, 0) - 2; // the notes
    double best = -1;
    for (int column = 3; column < last - 3; column++) {
        const char *title = sheet_cell(sheet, 0, column);
        const char *cell = sheet_cell(sheet, row, column);
        if (digit_after_letter(title) == game && cell[0]) {
            double percent = 100 * strtod(cell, NULL) / strtod(strchr(title, 'p') + 1, NULL);
            if (percent > best) {
                best = percent;
            }
            seen.earlier += strstr(title, "(from") != NULL;
        }
    }
    assert_true(work->has_mark ? best + 0.001 >= work->percent : best < 0 || work->is_overridden);
    const char name[] = {'g', (char)('0' + game), '\0'};
    assert_true(work->may_be_late || !strstr(sheet_cell(sheet, row, last - 1), name));
    const char link[] = {(char)('a' + game), '\0'};
    assert_int_equal(work->attempts,
                     count("SELECT count(*) FROM attempts JOIN assignments ON id = assignment_id"
                           " WHERE class_id = ?1 AND account_id = ?2 AND link = ?3",
                           SQL_VALUES(MEMBER_KEY(member()), {.text = link})));
}

static void check_export(bool may_have_changed) {
    Class *checked = &world.classes[class];
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    succeed(grades_print(world.database,
                         &(GradesRequest){.class_id = checked->id, .format = GRADES_ALL}, out));
    fclose(out);
    if (!may_have_changed && checked->export) {
        assert_string_equal(text, checked->export);
    }
    free(checked->export);
    checked->export = text;

    Sheet sheet = sheet_read((Span){text, size}, ',');
    int rows = 0;
    for (student = 0; student < STUDENTS; student++) {
        rows += place_in(class)->is_member;
    }
    assert_int_equal(sheet_height(&sheet) - 1, rows);
    for (int row = 1; row <= rows; row++) {
        student = digit_after_letter(sheet_cell(&sheet, row, 0));
        assert_true(place_in(class)->is_member);
        for (int game = 0; game < GAMES; game++) {
            check_work(&sheet, row, game);
        }
    }
    sheet_free(&sheet);
}

// A student sees just what their own classes are set.
static void check_student(void) {
    json_t *reply = json_object();
    succeed(progress_work(world.database, &world.pupils[student].account, reply));
    const json_t *listed = json_object_get(reply, "assignments");
    size_t expected = 0;
    for (const Homework *each = world.homework; each < world.homework + world.homework_count;
         each++) {
        const Place *place = place_in(each->class);
        bool is_listed = false;
        for (size_t i = 0; i < json_array_size(listed); i++) {
            is_listed |= row_number(json_array_get(listed, i), "id") == each->first_id;
        }
        assert_int_equal(is_listed, each->id && !each->removal && place->is_member &&
                                        !place->removal && !world.classes[each->class].removal);
        expected += is_listed;
    }
    assert_int_equal(json_array_size(listed), expected);
    json_decref(reply);
}

static void check_everything(bool was_teacher) {
    for (class = 0; class < CLASSES; class ++) {
        check_export(!was_teacher || owner_of(class) == teacher);
    }
    int accounts = TEACHERS;
    int drafts = 0;
    for (student = 0; student < STUDENTS; student++) {
        accounts += world.pupils[student].account.id != 0;
        drafts += world.pupils[student].drafts;
        check_student();
    }
    assert_int_equal(count("SELECT count(*) FROM accounts", NULL), accounts);
    assert_int_equal(count("SELECT count(*) FROM drafts", NULL), drafts);
    seen.entered += count("SELECT count(*) FROM entrants", NULL);
    assert_int_equal(0, count("SELECT count(*) FROM entrants JOIN assignments ON id = assignment_id"
                              " WHERE entrants.class_id != assignments.class_id OR source = ''",
                              NULL));
    // Nothing outlives what it belonged to, and each mark's figures are those of its attempts.
    assert_int_equal(
        0, count("SELECT count(*) FROM marks JOIN assignments ON id = assignment_id"
                 " WHERE (class_id, account_id) NOT IN (SELECT class_id, account_id FROM members)"
                 " OR kept_bytes != (SELECT total(bytes) FROM attempt_sizes"
                 "  WHERE account_id = marks.account_id AND assignment_id = id)"
                 " OR (tries, best, passed_ms, credit) IS NOT (SELECT count(*), max(score),"
                 "  min(iif(has_passed, received_ms, NULL)), coalesce(max(credit), 0) FROM attempts"
                 "  WHERE account_id = marks.account_id AND assignment_id = id)"
                 " OR (best, passed_ms) IS NOT (SELECT max(iif(number = best_try, score, NULL)),"
                 "  max(iif(number = passed_try AND has_passed, received_ms, NULL)) FROM attempts"
                 "  WHERE account_id = marks.account_id AND assignment_id = id)",
                 NULL));
}

// ---- Sequences

#define BY_TEACHER(act)                                                                            \
    { #act, act, true }
#define BY_STUDENT(act)                                                                            \
    { #act, act, false }

// One that is listed twice happens twice as often.
static const struct {
    const char *name;
    void (*act)(void);
    bool is_teachers;
} actions[] = {
    BY_TEACHER(add_class),
    BY_TEACHER(add_class),
    BY_TEACHER(import_student),
    BY_TEACHER(place_student),
    BY_TEACHER(change_sign_in),
    BY_TEACHER(move_student),
    BY_TEACHER(move_student),
    BY_TEACHER(move_student),
    BY_TEACHER(add_homework),
    BY_TEACHER(add_homework),
    BY_TEACHER(change_homework),
    BY_TEACHER(override_mark),
    BY_TEACHER(override_mark),
    BY_TEACHER(remove_something),
    BY_TEACHER(undo_or_erase),
    BY_TEACHER(undo_or_erase),
    BY_STUDENT(sign_up_or_join),
    BY_STUDENT(sign_up_or_join),
    BY_STUDENT(hand_in),
    BY_STUDENT(hand_in),
    BY_STUDENT(hand_in),
    BY_STUDENT(delete_own_account),
    BY_STUDENT(hand_in),
    BY_STUDENT(hand_in),
    BY_STUDENT(hand_in),
    BY_STUDENT(save_draft),
    BY_TEACHER(correct_and_hold_tournament),
    BY_TEACHER(correct_and_hold_tournament),
};

// Mostly a teacher names their own class, its student and its assignment, but not always.
static void draw_cast(void) {
    class = pick(CLASSES);
    teacher = pick(8) ? owner_of(class) : pick(TEACHERS);
    student = pick(STUDENTS);
    while (!place_in(class)->is_member && pick(3)) {
        student = pick(STUDENTS);
    }
    homework = NULL;
    while (world.homework_count > 0 && (!homework || (homework->class != class && pick(8)))) {
        homework = &world.homework[pick(world.homework_count)];
    }
}

static int remove_file(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void play_sequence(uint64_t seed, bool aloud) {
    char folder[] = "/tmp/ouro-model-XXXXXX";
    Failure failure;
    memset(&world, 0, sizeof world);
    world.random = seed;
    world.database = database_open(mkdtemp(folder), true, &failure);
    assert_non_null(world.database);
    for (int i = 0; i < TEACHERS; i++) {
        Name name = next_name();
        make_account(&name, true, &world.teachers[i]);
    }
    for (int step = 0; step < STEPS; step++) {
        draw_cast();
        int action = pick(sizeof actions / sizeof *actions);
        if (aloud) {
            printf("%3d %s: teacher %d, class %d, student %d, assignment %d\n", step,
                   actions[action].name, teacher, class, student,
                   homework ? (int)homework->first_id : 0);
        }
        actions[action].act();
        check_everything(actions[action].is_teachers);
    }
    for (int i = 0; i < CLASSES; i++) {
        free(world.classes[i].export);
    }
    database_close(world.database);
    nftw(folder, remove_file, 1, FTW_DEPTH);
}

static uint64_t sequence;

static void no_mark_is_lost_and_nobody_reaches_what_is_not_theirs(void **state) {
    (void)state;
    assert_true(sodium_init() >= 0);
    const char *chosen = getenv("MODEL_SEED");
    if (chosen) {
        sequence = strtoull(chosen, NULL, 10);
        play_sequence(sequence, true);
        return;
    }
    uint64_t total = getenv("OURO_SOAK") ? 25 * SEQUENCES : SEQUENCES;
    for (sequence = 1; sequence <= total; sequence++) {
        play_sequence(sequence, false);
    }
    assert_true(seen.moved_marks > 10 && seen.merged > 5 && seen.forwarded > 10 &&
                seen.earlier > 10);
    assert_true(seen.undone > 3 && seen.erased > 3 && seen.refused > 100 && seen.shared > 0);
    assert_true(seen.corrected > 0 && seen.entered > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_mark_is_lost_and_nobody_reaches_what_is_not_theirs),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    if (failures) {
        printf("To see the sequence: MODEL_SEED=%d\n", (int)sequence);
    }
    return failures;
}
