#include "run/class_layout.h"

#include "base/csv_file.h"
#include "base/ending.h"
#include "base/files.h"
#include "base/map.h"
#include "run/source_groups.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>

enum { MAX_LAYOUTS = 16, GROUPS = 10 };

typedef struct {
    regex_t pattern;
    const char *student, *id, *file; // in which \1 stands for the pattern's first group
    char shared_start;               // ends the assignment's name, which all the names begin with
    bool needs_most; // an ordinary name may look like this, so most of the folder's must
} CourseLayout;

static CourseLayout layouts[MAX_LAYOUTS];
static int layout_count;

static void read_layout(const char *const cells[]) {
    if (layout_count == MAX_LAYOUTS)
        abort();
    CourseLayout *layout = &layouts[layout_count++];
    *layout = (CourseLayout){.student = copy_of(cells[1]),
                             .id = copy_of(cells[2]),
                             .file = copy_of(cells[3]),
                             .shared_start = cells[4][0],
                             .needs_most = strcmp(cells[5], "most") == 0};
    if (regcomp(&layout->pattern, cells[0], REG_EXTENDED) != 0)
        give_up("data/class-layouts.csv has a bad pattern");
}

static char *filled_in(const char *form, const char *name, const regmatch_t groups[]) {
    Text text = {0};
    text_put(&text, "");
    for (; *form != '\0'; form++) {
        const regmatch_t *group = *form == '\\' ? &groups[*++form - '0'] : NULL;
        if (group == NULL)
            text_add(&text, form, 1);
        else if (group->rm_so >= 0)
            text_add(&text, name + group->rm_so, (size_t)(group->rm_eo - group->rm_so));
    }
    return text.bytes;
}

static bool has_letter(const char *text, size_t length) {
    while (length > 0 &&
           (isdigit((unsigned char)text[length - 1]) || ispunct((unsigned char)text[length - 1])))
        length--;
    return length > 0;
}

// The length of the assignment's name, with its separator. Student numbers such as 2026-0142 begin
// alike too, and are left whole.
static size_t shared_start(const Ownership owners[], size_t count, const CourseLayout *layout) {
    const char *first = NULL;
    size_t length = 0;
    bool has_names = !layout->needs_most;
    for (const Ownership *each = owners; each < owners + count; each++) {
        if (each->student != NULL && first == NULL)
            length = strlen(first = each->student);
        while (each->student != NULL && length > 0 &&
               (first[length - 1] != layout->shared_start ||
                strncmp(first, each->student, length) != 0))
            length--;
    }
    for (const Ownership *each = owners; each < owners + count && !has_names; each++)
        has_names = each->student != NULL &&
                    has_letter(each->student + length, strlen(each->student + length));
    return has_names && has_letter(first, length) ? length : 0;
}

bool is_clutter(const ClassFile *file) {
    return has_role(file->name, file->kind == FOLDER ? "tests" : "clutter");
}

// hw3_2026_1_kim.c and hw3_2026_2_lee.c look like two files of one Canvas student called hw3.
static bool is_believable(const ClassFile *folder, const Ownership owners[],
                          const CourseLayout *layout) {
    Map names = {0};
    Map programs = {0};
    size_t distinct = 0, matched = 0, unmatched = 0;
    bool has_several = false;
    for (size_t i = 0; i < folder->count; i++) {
        const ClassFile *file = folder->child[i];
        unmatched += owners[i].student == NULL && !is_clutter(file);
        if (owners[i].student == NULL)
            continue;
        matched++;
        distinct += (*map_at(&names, owners[i].student))++ == 0;
        if (distinct == 1 && file->kind == SOURCE && stands_alone(file->path, file->name, NULL))
            has_several |= (*map_at(&programs, owners[i].id))++ > 0;
    }
    map_free(&names);
    map_free(&programs);
    if (!layout->needs_most)
        return matched > 0;
    return matched > unmatched &&
           (layout->shared_start != '\0'
                ? distinct > 1 && shared_start(owners, folder->count, layout) > 0
                : distinct > 1 || !has_several);
}

static void find_owners(const ClassFile *folder) {
    if (layout_count == 0)
        csv_read_asset("data/class-layouts.csv",
                       (const char *const[]){"pattern", "student", "id", "file", "shared_start",
                                             "needs", NULL},
                       read_layout);
    for (const CourseLayout *layout = layouts; layout < layouts + layout_count; layout++) {
        Ownership *found = zeroed(folder->count, sizeof *found);
        for (size_t i = 0; i < folder->count; i++) {
            const char *name = folder->child[i]->name;
            regmatch_t groups[GROUPS];
            if (folder->child[i]->owner.student == NULL &&
                (layout->file[0] != '\0' || folder->child[i]->kind == FOLDER) &&
                regexec(&layout->pattern, name, GROUPS, groups, 0) == 0)
                found[i] = (Ownership){filled_in(layout->student, name, groups),
                                       filled_in(layout->id, name, groups),
                                       filled_in(layout->file, name, groups)};
        }
        const bool is_used = is_believable(folder, found, layout);
        const size_t start = is_used ? shared_start(found, folder->count, layout) : 0;
        for (size_t i = 0; i < folder->count; i++) {
            char *student = found[i].student;
            if (is_used && student != NULL) {
                memmove(student, student + start, strlen(student + start) + 1);
                folder->child[i]->owner = found[i];
            } else {
                ownership_free(&found[i]);
            }
        }
        free(found);
    }
}

static bool is_exported(const ClassFile *file) {
    const Ownership *owner = &file->owner;
    return owner->student != NULL && (owner->id[0] != '\0' || owner->original[0] != '\0');
}

typedef struct {
    size_t students; // folders in it that may be students'
    bool has_code;   // of its own, or in a folder such as src
    bool is_export;  // a course system named what is in it
} FolderShape;

// A name that comes in several folders, as `names` counts them, is a part of the assignment.
static FolderShape shape_of(const ClassFile *folder, const Map *names) {
    FolderShape shape = {0};
    for (size_t i = 0; i < folder->count; i++) {
        const ClassFile *file = folder->child[i];
        const bool is_part =
            file->kind != FOLDER || has_role(file->name, "part") || map_get(names, file->name) > 1;
        shape.students += file->has_source && !is_part && !is_clutter(file);
        shape.has_code |= file->has_source && is_part;
        shape.is_export |= is_exported(file);
    }
    return shape;
}

static bool is_one_students(const ClassFile *folder, const char *function) {
    const ClassFile *program = NULL;
    size_t programs = 0;
    size_t others = 0;
    for (size_t i = 0; i < folder->count && programs < 2; i++) {
        const ClassFile *file = folder->child[i];
        if (file->kind == FOLDER && file->has_source && !is_clutter(file))
            programs += has_role(file->name, "part") ? 1 : 2;
        else if (file->kind == SOURCE && !has_role(file->name, "test") &&
                 stands_alone(file->path, file->name, function))
            programs++, program = file;
        else
            others += file->kind != SOURCE && !is_clutter(file);
    }
    return programs == 0 ? folder->count < 2
                         : programs == 1 && (others == 0 || program == NULL ||
                                             has_role(program->name, "generic"));
}

// Where the tree could be read either way, it is better to part one student's work than to mix two.
static void find_wrappers(const ClassFile *folder, const char *function) {
    Map names = {0};
    for (size_t i = 0; i < folder->count; i++)
        for (size_t k = 0; k < folder->child[i]->count; k++)
            ++*map_at(&names, folder->child[i]->child[k]->name);
    FolderShape *shapes = zeroed(folder->count, sizeof *shapes);
    size_t entries = 0, with_source = 0;
    size_t against = 0; // the weight of the evidence that the students are right here
    for (size_t i = 0; i < folder->count; i++) {
        const ClassFile *file = folder->child[i];
        if (is_clutter(file))
            continue;
        find_owners(file);
        shapes[i] = shape_of(file, &names);
        entries += file->kind == FOLDER || file->has_source;
        with_source += file->has_source;
        against +=
            file->kind == SOURCE ? 1 : 2 * (size_t)(shapes[i].has_code && shapes[i].students < 2);
    }
    for (size_t i = 0; i < folder->count; i++) {
        ClassFile *file = folder->child[i];
        const bool is_alone =
            file->has_source ? with_source == 1 && entries <= 2 : folder->count == 1;
        file->is_wrapper =
            file->kind == FOLDER && file->count > 0 && !is_exported(file) && !is_clutter(file) &&
            (shapes[i].is_export || (shapes[i].students > 1 && shapes[i].students > against) ||
             (is_alone && !is_one_students(file, function)));
        if (file->is_wrapper)
            find_wrappers(file, function);
    }
    map_free(&names);
    free(shapes);
}

void find_students(ClassFile *class, const char *function) {
    find_owners(class);
    find_wrappers(class, function);
}
