#include "run/roster.h"

#include "base/files.h"
#include "base/map.h"
#include "base/terminal.h"
#include "run/archive.h"
#include "run/class_layout.h"
#include "run/source_groups.h"

#include <string.h>

enum { MAX_PROGRAMS = 10000 };

// One student's files, or the loose ones of a class.
typedef struct {
    const char *name; // of the student; NULL if each program is a student of its own
    const char *id;
    const char *key;
    const ClassFile *top;   // the first of their files or folders
    const char *own_folder; // what stands before a file's name in its own_label
    ProgramFiles sources;
    Words labels;           // of those
    const ClassFile *other; // the most telling file that is no source
    bool has_tests;
    bool has_row;
} Pile;

static Submission *add_row(Roster *roster, Pile *pile, const char *label, const char *name) {
    if (roster->count == MAX_PROGRAMS)
        FAIL("class.too-many", MAX_PROGRAMS);
    roster->item = grow(roster->item, roster->count, sizeof(Submission));
    roster->item[roster->count] = (Submission){
        .student = copy_of(pile->name != NULL ? pile->name : name),
        .student_id = copy_of(pile->name != NULL ? pile->id : ""),
        .student_key = copy_of(pile->name != NULL ? pile->key : label),
        .label = copy_of(label),
        .own_label = copy_of(pile->name == NULL ? name
                             : name[0] == '\0'  ? pile->own_folder
                                                : path_join(pile->own_folder, name).text),
        .is_loose = pile->name == NULL};
    pile->has_row = true;
    return &roster->item[roster->count++];
}

// The row takes its files.
static void set_program(Submission *row, FoundProgram *found) {
    row->files = found->files;
    found->files = (ProgramFiles){0};
    row->code_hash = found->hash;
    row->has_rival = found->has_rival;
    row->is_variant = found->is_variant;
}

static Submission *add_row_for(Roster *roster, Pile *pile, const FoundProgram *found) {
    return add_row(roster, pile, words_list(&pile->labels)[found->start],
                   words_list(&pile->sources.names)[found->start]);
}

static Finding reason_for(const char *name, bool is_link) {
    const Line stem = stem_of(name);
    return is_link ? FINDING("class.link", name)
           : language_of_file(stem.text) != NULL
               ? FINDING("class.double-ending", name, stem.text)
               : FINDING("class.not-source", name, known_extensions().text);
}

static void add_source(Pile *pile, const char *path, const char *name, const char *label) {
    program_files_add(&pile->sources, path, name);
    words_add(&pile->labels, label);
}

static void pile_free(Pile *pile) {
    program_files_free(&pile->sources);
    words_free(&pile->labels);
}

static void collect(Roster *roster, Pile *pile, const ClassFile *file, const char *name) {
    if (file->refusal != NULL)
        add_row(roster, pile, file->label, name)->reason = kept_finding(*file->refusal);
    else if (file->kind == FOLDER && name[0] != '\0' && has_role(file->name, "tests") &&
             file->has_source)
        pile->has_tests = true;
    else if (file->kind == SOURCE)
        add_source(pile, file->path, base_name(name)[0] != '\0' ? name : file->name, file->label);
    else if (file->kind != FOLDER && (pile->other == NULL || is_clutter(pile->other) ||
                                      language_of_file(stem_of(file->name).text) != NULL))
        pile->other = file;
    else
        for (size_t i = 0; i < file->count; i++)
            collect(roster, pile, file->child[i],
                    name[0] != '\0' ? path_join(name, file->child[i]->name).text
                                    : file->child[i]->name);
}

static bool is_named_as_test(const FoundProgram *found) {
    return has_role(found->files.names.word[0], "test");
}

// A student may call their only program queens_test.c.
static void add_programs_of_student(Roster *roster, Pile *pile) {
    FoundPrograms found = find_programs(&pile->sources, roster->function, true);
    bool has_other = false;
    for (size_t i = 0; i < found.count; i++)
        has_other |= !found.item[i].is_header && !is_named_as_test(&found.item[i]);
    for (FoundProgram *each = found.item; each < found.item + found.count; each++) {
        const bool is_test =
            is_named_as_test(each) && (has_other || !each->stands_alone || each->uses_test_library);
        pile->has_tests |= is_test;
        if (!is_test && !each->is_header)
            set_program(add_row_for(roster, pile, each), each);
    }
    found_programs_free(&found);
}

// Whatever they handed in, they get a row.
static void add_student(Roster *roster, Pile *pile) {
    const ProgramFiles *sources = &pile->sources;
    if (sources->paths.count <= MAX_STUDENT_FILES)
        add_programs_of_student(roster, pile);
    if (!pile->has_row)
        add_row(roster, pile, pile->top->label, "")->reason = kept_finding(
            sources->paths.count > MAX_STUDENT_FILES
                ? FINDING("class.too-many-files", MAX_STUDENT_FILES)
            : pile->has_tests          ? FINDING("class.only-tests")
            : pile->other != NULL      ? reason_for(pile->other->name, pile->other->kind == LINK)
            : sources->paths.count > 0 ? reason_for(base_name(sources->names.word[0]), false)
                                       : FINDING("class.nothing"));
    pile_free(pile);
}

// Each is a student of its own. Returns the stems of their names.
static Map add_loose_programs(Roster *roster, const ClassFile *class) {
    Pile loose = {0};
    for (size_t i = 0; i < class->count; i++) {
        const ClassFile *file = class->child[i];
        if (file->owner.student == NULL && file->kind == SOURCE)
            add_source(&loose, file->path, file->name, file->label);
    }
    FoundPrograms found = find_programs(&loose.sources, roster->function, false);
    Map stems = {0};
    for (FoundProgram *each = found.item; each < found.item + found.count; each++) {
        const char *name = words_list(&loose.sources.names)[each->start];
        if (is_named_as_test(each) && (each->uses_test_library || each->hash == 0)) {
            REMARK("class.skipped-test", words_list(&loose.labels)[each->start]);
        } else if (each->is_header) {
            add_row_for(roster, &loose, each)->reason = kept_finding(reason_for(name, false));
        } else {
            set_program(add_row_for(roster, &loose, each), each);
            *map_at(&stems, stem_of(name).text) = 1;
        }
    }
    found_programs_free(&found);
    pile_free(&loose);
    return stems;
}

// "" unless a course system's name says whose it is.
static Line owner_of(const ClassFile *file) {
    return file->owner.student != NULL && !file->is_wrapper
               ? line("%s/%s", file->owner.student, file->owner.id)
               : line("%s", "");
}

static int by_owner(const void *a, const void *b) {
    const ClassFile *left = *(ClassFile *const *)a;
    const ClassFile *right = *(ClassFile *const *)b;
    const int order = strcmp(owner_of(left).text, owner_of(right).text);
    return order != 0 ? order : strcmp(left->name, right->name);
}

// A course system may give one student several files or folders. Returns the place of their last.
static size_t add_exported_student(Roster *roster, const ClassFile *class, size_t place) {
    const ClassFile *first = class->child[place];
    const Line owner = owner_of(first);
    const Line key = line("%s/%s", class->label, owner.text);
    const char *name = first->owner.student[0] != '\0' ? first->owner.student : first->owner.id;
    Pile pile = {
        .name = name, .id = first->owner.id, .key = key.text, .top = first, .own_folder = name};
    for (; place < class->count && strcmp(owner_of(class->child[place]).text, owner.text) == 0;
         place++)
        collect(roster, &pile, class->child[place], class->child[place]->owner.original);
    add_student(roster, &pile);
    return place - 1;
}

static void add_class(Roster *roster, ClassFile *class) {
    if (class->count > 0)
        qsort(class->child, class->count, sizeof(void *), by_owner);
    Map stems = add_loose_programs(roster, class);
    for (size_t i = 0; i < class->count; i++) {
        ClassFile *file = class->child[i];
        const Line stem = stem_of(file->name);
        if (file->is_wrapper) {
            add_class(roster, file);
        } else if (file->owner.student != NULL) {
            i = add_exported_student(roster, class, i);
        } else if (file->kind == SOURCE) {
            continue;
        } else if (is_clutter(file) ||
                   (file->kind == OTHER_FILE && map_get(&stems, stem.text) != 0)) {
            REMARK(file->kind == FOLDER ? "class.skipped-test" : "class.skipped", file->label);
        } else {
            Pile pile = {.name = is_archive(file->name) ? stem.text : file->name,
                         .id = "",
                         .key = file->label,
                         .top = file,
                         .own_folder = file->name};
            collect(roster, &pile, file, "");
            add_student(roster, &pile);
        }
    }
    map_free(&stems);
}

static int by_student(const void *a, const void *b) {
    const Submission *left = a;
    const Submission *right = b;
    const int order = strcmp(left->student_key, right->student_key);
    return order != 0 ? order : strcmp(left->label, right->label);
}

bool is_class(const char *path) {
    return is_folder(path) || is_archive(path);
}

void roster_add(Roster *roster, const char *path) {
    const size_t before = roster->count;
    const bool is_whole_class = is_class(path) && path_exists(path);
    if (is_whole_class) {
        ClassFile *class = read_class(path, roster->output);
        if (class->refusal != NULL)
            fail_in(path, *class->refusal);
        find_students(class, roster->function);
        add_class(roster, class);
        class_file_free(class);
        if (roster->count == before)
            FAIL("class.empty", path, known_extensions().text);
        qsort(roster->item + before, roster->count - before, sizeof(Submission), by_student);
    } else {
        FoundProgram found = program_at(path, roster->function);
        set_program(add_row(roster, &(Pile){0}, path, base_name(path)), &found);
    }
    for (size_t i = before; i < roster->count; i++) {
        roster->item[i].origin = copy_of(path);
        roster->item[i].is_in_class = is_whole_class;
    }
}

void roster_add_command(Roster *roster, const char *const argv[]) {
    Submission *row = add_row(roster, &(Pile){0}, joined(argv, " ").text, base_name(argv[0]));
    free(row->own_label);
    row->own_label = copy_of(row->label);
}

void roster_free(Roster *roster) {
    for (Submission *row = roster->item; row < roster->item + roster->count; row++) {
        free(row->student);
        free(row->student_id);
        free(row->student_key);
        free(row->label);
        free(row->own_label);
        free(row->origin);
        free(row->reason);
        program_files_free(&row->files);
    }
    free(roster->item);
}
