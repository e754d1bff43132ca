#include "base/files.h"

#include "base/terminal.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Line path_join(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    return line("%s%s%s", folder, length > 0 && folder[length - 1] == '/' ? "" : "/", name);
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

Line extension_of(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return lower_case(dot != NULL ? dot : "");
}

Line stem_of(const char *path) {
    const char *name = base_name(path);
    return line("%.*s", (int)(strlen(name) - strlen(extension_of(name).text)), name);
}

Line parent_of(const char *path) {
    Line copy = line("%s", path);
    return line("%s", dirname(copy.text));
}

bool path_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_plain_file(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_same_file(const char *path, const char *other) {
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool is_within(const char *path, const char *folder) {
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

Line resolve(const char *path) {
    Line resolved;
    return realpath(path, resolved.text) != NULL ? resolved : line("%s", "");
}

Line absolute(const char *path) {
    return path[0] == '/' ? line("%s", path) : path_join(resolve(".").text, path);
}

Line numbered_path(const char *path, int number) {
    const char *dot = strrchr(base_name(path), '.');
    const int stem = (int)(dot != NULL ? (size_t)(dot - path) : strlen(path));
    return number > 1 ? line("%.*s-%d%s", stem, path, number, path + stem) : line("%s", path);
}

Line unused_path(const char *path) {
    int number = 1;
    while (path_exists(numbered_path(path, number).text))
        number++;
    return numbered_path(path, number);
}

const char *input_name(const char *path) {
    static Line name;
    name = line("%s", SAID("word.input"));
    return strcmp(path, "-") == 0 ? name.text : path;
}

bool read_file(const char *path, size_t limit, Text *contents, Finding *why) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (file == NULL)
        return REJECT(why, "file.unreadable", path, system_error(errno));
    char buffer[1 << 16];
    size_t length = 0;
    while (contents->length <= limit && (length = fread(buffer, 1, sizeof buffer, file)) > 0)
        text_add(contents, buffer, length);
    const int error = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    if (error == 0 && contents->length <= limit)
        return true;
    text_free(contents);
    if (error != 0)
        return REJECT(why, "file.unreadable", input_name(path), system_error(error));
    return REJECT(why, "file.too-large", input_name(path), limit / MEGABYTE);
}

static bool write_and_close(int descriptor, const Text *contents) {
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (file == NULL)
        return false;
    const bool written =
        fwrite(text_string(contents), 1, contents->length, file) == contents->length;
    return fclose(file) == 0 && written;
}

// /dev/stdout may lead to a regular file, which is still the caller's and not ours to replace.
bool is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 &&
           (!S_ISREG(status.st_mode) || strcmp(path, "/dev/stdout") == 0 ||
            is_within(path, "/dev/fd"));
}

// A link is followed, not replaced.
static Line target_of(const char *path) {
    const Line resolved = resolve(path);
    return resolved.text[0] != '\0' ? resolved : line("%s", path);
}

static mode_t mode_for(const char *path) {
    const mode_t mask = umask(0);
    umask(mask);
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mode & 0777 : 0666 & ~mask;
}

bool write_file(const char *path, const Text *contents, Finding *why) {
    if (is_stream(path))
        return write_and_close(open(path, O_WRONLY | O_APPEND), contents) ||
               REJECT(why, "file.unwritable", path, system_error(errno));
    defer_interrupts();
    const Line target = target_of(path);
    Line temporary = path_join(parent_of(target.text).text, ".nqueens-XXXXXX");
    const int descriptor = mkstemp(temporary.text);
    if (descriptor >= 0)
        fchmod(descriptor, mode_for(target.text));
    if (write_and_close(descriptor, contents) && rename(temporary.text, target.text) == 0)
        return true;
    const int error = errno;
    if (descriptor >= 0)
        unlink(temporary.text);
    errno = error;
    return REJECT(why, "file.unwritable", path, system_error(error));
}

Text load_file(const char *path, size_t limit) {
    Text contents = {0};
    Finding why;
    if (!read_file(path, limit, &contents, &why))
        fail(why);
    return contents;
}

void save_file(const char *path, const Text *contents) {
    Finding why;
    if (!write_file(path, contents, &why))
        fail(why);
}

void require_writable(const char *path) {
    if (is_folder(path))
        FAIL("file.is-folder", path);
    if (access(path, W_OK) != 0 && errno != ENOENT)
        FAIL("file.unwritable", path, system_error(errno));
    if (is_stream(path))
        return;
    Line scratch;
    scratch_create(&scratch, parent_of(target_of(path).text).text);
    scratch_remove(&scratch);
}

void make_folders(const char *path) {
    if (is_folder(path))
        return;
    const Line parent = parent_of(path);
    if (strlen(parent.text) < strlen(path))
        make_folders(parent.text);
    if (mkdir(path, 0777) != 0 && (errno != EEXIST || !is_folder(path)))
        FAIL("file.no-folder", path, system_error(errno));
}

// Works from descriptors and follows no link: other people's programs have written here.
static void remove_tree(int parent, const char *name) {
    struct stat status;
    if (unlinkat(parent, name, 0) == 0 ||
        fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode))
        return;
    fchmodat(parent, name, 0700, 0);
    DIR *folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
    if (folder == NULL)
        return;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder))
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_tree(dirfd(folder), entry->d_name);
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

Words list_folder(const char *path) {
    struct stat status;
    struct dirent **entries = NULL;
    const int count = lstat(path, &status) == 0 && S_ISDIR(status.st_mode)
                          ? scandir(path, &entries, NULL, alphasort)
                          : 0;
    Words names = {0};
    for (int i = 0; i < count; i++) {
        if (strcmp(entries[i]->d_name, ".") != 0 && strcmp(entries[i]->d_name, "..") != 0)
            words_add(&names, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}

void remove_all_but(const char *folder, const Words *kept) {
    Words names = list_folder(folder);
    for (size_t i = 0; i < names.count; i++)
        if (!words_have(kept, names.word[i]))
            remove_tree(AT_FDCWD, path_join(folder, names.word[i]).text);
    words_free(&names);
}

static void remove_scratch(void *scratch) {
    remove_tree(AT_FDCWD, ((const Line *)scratch)->text);
}

void scratch_create(Line *scratch, const char *parent) {
    if (parent == NULL)
        parent = getenv("TMPDIR");
    if (parent == NULL || parent[0] == '\0')
        parent = "/tmp";
    defer_interrupts();
    *scratch = path_join(parent, ".nqueens-XXXXXX");
    if (mkdtemp(scratch->text) == NULL)
        FAIL("file.unwritable-folder", parent, system_error(errno));
    *scratch = resolve(scratch->text);
    at_end(remove_scratch, scratch);

    // A full disk should show before the work, not after it.
    const Line probe = path_join(scratch->text, "probe");
    if (!write_and_close(creat(probe.text, 0600), &(Text){.bytes = "?", .length = 1}))
        FAIL("file.unwritable-folder", parent, system_error(errno));
    unlink(probe.text);
}

void scratch_remove(Line *scratch) {
    remove_scratch(scratch);
    cancel_at_end(remove_scratch, scratch);
}
