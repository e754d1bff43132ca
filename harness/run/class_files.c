#include "run/class_files.h"

#include "base/csv_file.h"
#include "base/files.h"
#include "base/folder.h"
#include "run/archive.h"
#include "run/source_groups.h"

#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>

enum { DEEPEST_FOLDER = 32, DEEPEST_ZIP = 3, LARGEST_STUDENT_MEGABYTES = 64 };

static Words roles; // a role, then one of its patterns, and so on

static void read_role(const char *const cells[]) {
    for (const char *at = cells[1]; *at != '\0'; at += strcspn(at, " "), at += *at == ' ')
        WORDS_ADD(&roles, cells[0], line("%.*s", (int)strcspn(at, " "), at).text);
}

bool has_role(const char *name, const char *role) {
    if (roles.count == 0)
        csv_read_asset("data/class-files.csv", (const char *const[]){"role", "patterns", NULL},
                       read_role);
    const Line lower = lower_case(name);
    for (size_t i = 0; i < roles.count; i += 2)
        if (strcmp(roles.word[i], role) == 0 && fnmatch(roles.word[i + 1], lower.text, 0) == 0)
            return true;
    return false;
}

static bool is_hidden(const char *name) {
    return has_role(name, "hidden") && strcmp(name, FOLDER_LIST_NAME) != 0;
}

static bool is_read(const char *name) {
    return is_source_or_header(name) || is_archive(name) || strcmp(name, FOLDER_LIST_NAME) == 0;
}

static ClassFile *new_file(FileKind kind, const char *label, const char *path) {
    ClassFile *file = zeroed(1, sizeof *file);
    *file = (ClassFile){kind, copy_of(label), .path = path != NULL ? copy_of(path) : NULL};
    file->name = base_name(file->label);
    return file;
}

static ClassFile *add_child(ClassFile *folder, FileKind kind, const char *name, const char *path) {
    folder->child = grow(folder->child, folder->count, sizeof(void *));
    return folder->child[folder->count++] =
               new_file(kind == OTHER_FILE && is_source_or_header(name) ? SOURCE : kind,
                        path_join(folder->label, name).text, path);
}

typedef struct {
    ClassFile *top;
    Map places; // of each folder among its parent's children, from 1
} ZipReader;

static char **take_entry(const char *name, void *context) {
    ZipReader *reader = context;
    ClassFile *folder = reader->top;
    int depth = 0;
    for (const char *at = name; *at != '\0'; at += strcspn(at, "/"), at += *at == '/') {
        const Line part = line("%.*s", (int)strcspn(at, "/"), at);
        if (is_among(" .", part.text, strlen(part.text)))
            continue;
        if (is_hidden(part.text) || ++depth > DEEPEST_FOLDER)
            return NULL;
        if (at[strlen(part.text)] == '\0') {
            ClassFile *file = add_child(folder, OTHER_FILE, part.text, NULL);
            return is_read(part.text) ? &file->path : NULL;
        }
        uint64_t *place = map_at(&reader->places, path_join(folder->label, part.text).text);
        if (*place == 0 || folder->child == NULL) {
            add_child(folder, FOLDER, part.text, NULL);
            *place = folder->count;
        }
        folder = folder->child[*place - 1];
    }
    return NULL;
}

static void free_children(ClassFile *folder) {
    while (folder->count > 0)
        class_file_free(folder->child[--folder->count]);
}

static void open_zip(ClassFile *zip, int zips, int megabytes) {
    ZipReader reader = {.top = zip};
    Finding why = FINDING("archive.too-deep");
    zip->kind = FOLDER;
    if (zips > DEEPEST_ZIP || !unpack(zip->path, megabytes, take_entry, &reader, &why)) {
        zip->refusal = kept_finding(why);
        free_children(zip);
    }
    map_free(&reader.places);
}

// A submitted link could lead to the teacher's own files, so none is followed.
static void open_folder(ClassFile *folder, const char *path) {
    Words names = list_folder(path);
    for (size_t i = 0; i < names.count; i++) {
        const Line inner = path_join(path, names.word[i]);
        struct stat status;
        if (!is_hidden(names.word[i]) && lstat(inner.text, &status) == 0)
            add_child(folder,
                      S_ISLNK(status.st_mode)   ? LINK
                      : S_ISDIR(status.st_mode) ? FOLDER
                                                : OTHER_FILE,
                      names.word[i], inner.text);
    }
    words_free(&names);
}

static int by_name(const void *a, const void *b) {
    return strcmp((*(ClassFile *const *)a)->name, (*(ClassFile *const *)b)->name);
}

// Returns whether one of our commands has written to it.
static bool fill(ClassFile *file, const char *output, int depth, int zips) {
    file->has_source = file->kind == SOURCE;
    if (file->kind == FOLDER && file->path != NULL && depth < DEEPEST_FOLDER)
        open_folder(file, path_join(file->path, ".").text);
    else if (file->kind == OTHER_FILE && is_archive(file->name))
        open_zip(file, ++zips, depth == 0 ? LARGEST_CLASS_MEGABYTES : LARGEST_STUDENT_MEGABYTES);
    FileList written = {0};
    for (size_t i = 0; i < file->count; i++)
        if (file->child[i]->kind == OTHER_FILE &&
            strcmp(file->child[i]->name, FOLDER_LIST_NAME) == 0)
            file_list_read(&written, file->child[i]->path);
    size_t kept = 0;
    for (size_t i = 0; i < file->count; i++) {
        ClassFile *child = file->child[i];
        if (strcmp(child->name, FOLDER_LIST_NAME) == 0 ||
            (child->kind == OTHER_FILE && map_get(&written.hashes, child->name) != 0) ||
            (fill(child, output, depth + 1, zips) && !child->has_source)) {
            class_file_free(child);
            continue;
        }
        file->has_source |= child->has_source;
        file->child[kept++] = child;
    }
    file->count = kept;
    if (kept > 0)
        qsort(file->child, kept, sizeof(void *), by_name);
    const bool is_output = written.names.count > 0 || (output != NULL && file->path != NULL &&
                                                       is_same_file(file->path, output));
    file_list_free(&written);
    return is_output;
}

ClassFile *read_class(const char *path, const char *output) {
    ClassFile *top = new_file(is_folder(path) ? FOLDER : OTHER_FILE, path, path);
    fill(top, output, 0, 0);
    return top;
}

void ownership_free(Ownership *owner) {
    free(owner->student);
    free(owner->id);
    free(owner->original);
}

void class_file_free(ClassFile *file) {
    ownership_free(&file->owner);
    free_children(file);
    free(file->child);
    free(file->label);
    free(file->path);
    free(file->refusal);
    free(file);
}
