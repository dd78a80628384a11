// Words are compared by their letters alone, so "E-mail address:" is "emailaddress".
#include "server/roster/words.h"

#include "base/text.h"
#include "server/common/name.h"

#include <string.h>
#include <utf8proc.h>

static const char *const headings[HEADING_COUNT] = {
    [HEADING_UNKNOWN] = "",
    [HEADING_NAME] = "name names fullname displayname nom nomcomplet nometprénom nomprénom "
                     "prénometnom nombre nombrecompleto nombreyapellidos имя фио полноеимя "
                     "фамилияимя фамилияиимя الاسم اسم الاسمالكامل",
    [HEADING_LAST_FIRST] = "lastfirst lastnamefirstname apellidosynombre apellidosynombres "
                           "apellidosnombre apellidoynombre",
    [HEADING_FIRST_NAME] =
        "firstname first givenname forename prénom prenom vorname nombres الاسمالأول",
    [HEADING_MIDDLE_NAME] = "middlename middle segundonombre отчество",
    [HEADING_LAST_NAME] = "lastname last surname familyname nomdefamille apellido apellidos "
                          "primerapellido apellidopaterno nachname фамилия اللقب اسمالعائلة "
                          "الاسمالأخير",
    [HEADING_SECOND_SURNAME] = "segundoapellido apellidomaterno",
    [HEADING_STUDENT_ID] = "idnumber idnummer studentid studentnumber studentno student# pupilid "
                           "userid sisid sisuserid matricule numérodidentification númerodeid "
                           "matrícula индивидуальныйномер رقمالطالب رقمالطالبة المعرف رقمالمعرف",
    [HEADING_BARE_ID] = "id",
    [HEADING_EMAIL] = "email emailaddress emailadresse mail courriel adressedecourriel "
                      "adresseemail correo correoelectrónico direccióndecorreo "
                      "direccióndecorreoelectrónico почта электроннаяпочта адресэлектроннойпочты "
                      "البريدالإلكتروني عنوانالبريدالإلكتروني",
    [HEADING_LOGIN] = "username login loginid sisloginid anmeldename benutzername nomdutilisateur "
                      "nombredeusuario логин اسمالمستخدم",
    [HEADING_SECTION] = "section",
    [HEADING_ROLE] = "role roles rôle rôles rol rolle роль роли الدور",
    [HEADING_OTHER] = "class form year grade group groups gender total late notes "
                      "classe groupe groupes curso clase "
                      "grupo grupos klasse gruppen класс группа группы الصف الفصل المجموعات",
};

// These add nothing to a heading: "Student last name" is "Last name", and "Student" is "Name".
static const char student_words[] =
    "student students pupil pupils learner élève délève lélève étudiant alumno alumna estudiante "
    "del schüler ученик ученика учащийся учащегося студент студента الطالب الطالبة";

static const char summary_words[] =
    "total totals date points pointspossible average classaverage moyenne fecha puntos promedio "
    "итого всего дата баллы المجموع الإجمالي التاريخ النقاط";

static const char staff_words[] =
    "teacher instructor organizer organiser coorganizer manager enseignant organisateur profesor "
    "organizador trainer lehrer учитель преподаватель организатор معلم المنظم";

static void add_letters(Text *letters, Span word) {
    while (word.length > 0) {
        int32_t character = 0;
        size_t size = (size_t)utf8proc_iterate((const uint8_t *)word.start, -1, &character);
        utf8proc_category_t category = utf8proc_category(character);
        if (character == '#' ||
            (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO)) {
            text_add_span(letters, (Span){word.start, size});
        }
        word = (Span){word.start + size, word.length - size};
    }
}

// Writes the letters of a cell's words, but for the words in `left_out`.
static Span letters_of(char buffer[NAME_KEY_SIZE], const char *cell, const char *left_out) {
    Text letters = text_in(buffer, NAME_KEY_SIZE);
    char plain[NAME_KEY_SIZE];
    for (Span rest = span_of(name_make_plain(plain, cell) ? plain : ""); rest.length > 0;) {
        char word_buffer[NAME_KEY_SIZE];
        Text word = text_in(word_buffer, sizeof word_buffer);
        add_letters(&word, span_split(&rest, ' '));
        if (word_index(left_out, text_span(&word)) < 0) {
            text_add_span(&letters, text_span(&word));
        }
    }
    return text_span(&letters);
}

static Heading find_heading(Span letters) {
    for (Heading heading = HEADING_NAME; heading < HEADING_COUNT; heading++) {
        if (word_index(headings[heading], letters) >= 0) {
            return heading;
        }
    }
    return HEADING_UNKNOWN;
}

Heading heading_of(const char *cell) {
    char buffer[NAME_KEY_SIZE];
    Span letters = letters_of(buffer, cell, "");
    // "Class 7B" is a title, and "Student 1" is somebody's name.
    if (letters.length == 0 || has_digit(cell)) {
        return HEADING_UNKNOWN;
    }
    Heading heading = find_heading(letters);
    if (heading != HEADING_UNKNOWN) {
        return heading;
    }
    letters = letters_of(buffer, cell, student_words);
    return letters.length == 0 ? HEADING_NAME : find_heading(letters);
}

bool is_summary_word(const char *cell) {
    char buffer[NAME_KEY_SIZE];
    return word_index(summary_words, letters_of(buffer, cell, student_words)) >= 0;
}

bool is_staff_word(const char *cell) {
    char buffer[NAME_KEY_SIZE];
    return word_index(staff_words, letters_of(buffer, cell, "")) >= 0;
}

bool has_digit(const char *cell) {
    return strpbrk(cell, "0123456789") != NULL;
}
