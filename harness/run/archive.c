#include "run/archive.h"

#include "base/files.h"
#include "base/terminal.h"
#include "run/source.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

enum { MAX_FILES = 50000, MAX_ENTRIES = 1000000 };

// Over all the archives of one command, so that many small bombs do not make a large one.
static uint64_t bytes_written;
static int files_written;

bool is_archive(const char *path) {
    return strcmp(extension_of(path).text, ".zip") == 0;
}

// Windows writes its own encoding, and sometimes its own slashes.
static Line name_of(zip_t *zip, zip_uint64_t index) {
    const char *raw = zip_get_name(zip, index, ZIP_FL_ENC_RAW);
    Text name = {0};
    text_put(&name, raw != NULL ? raw : "");
    to_utf8(&name);
    text_replace(&name, "\\", "/");
    const Line result = line("%s", name.bytes);
    text_free(&name);
    return result;
}

static bool is_plain(zip_t *zip, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    const mode_t type = system == ZIP_OPSYS_UNIX ? (mode_t)(attributes >> 16) & S_IFMT : 0;
    return type == 0 || type == S_IFREG;
}

// The stated size may be a lie, so no more than that is taken.
static bool copy_out(zip_t *zip, const zip_stat_t *entry, int file, Finding *why) {
    zip_file_t *packed = zip_fopen_index(zip, entry->index, 0);
    if (packed == NULL)
        return REJECT(why, "archive.damaged", zip_strerror(zip));
    char buffer[1 << 16];
    bool is_fine = true;
    uint64_t taken = 0;
    for (zip_int64_t length = 0;
         is_fine && (length = zip_fread(packed, buffer, sizeof buffer)) != 0;) {
        if (length < 0 || (taken += (uint64_t)length) > entry->size)
            is_fine = REJECT(why, "archive.damaged",
                             length < 0 ? zip_file_strerror(packed) : entry->name);
        else if ((bytes_written += (uint64_t)length) >
                 (uint64_t)2 * LARGEST_CLASS_MEGABYTES * MEGABYTE)
            is_fine = REJECT(why, "archive.too-large", LARGEST_CLASS_MEGABYTES);
        else if (write(file, buffer, (size_t)length) != length)
            FAIL("trouble.disk-full", "TMPDIR");
    }
    zip_fclose(packed);
    return is_fine;
}

typedef struct {
    zip_t *zip;
    int most_megabytes;
    double bytes;
    EntryTaker take;
    void *context;
} Unzipper;

// Files are unpacked under numbers, so no name is too long or too strange for the disk.
static Line new_path(void) {
    static Line scratch;
    if (scratch.text[0] == '\0')
        scratch_create(&scratch, NULL);
    return line("%s/%d", scratch.text, files_written);
}

// Only a file that is wanted can have the zip refused, unless its path leads outside.
static bool extract(Unzipper *unzipper, zip_uint64_t index, Finding *why) {
    zip_t *zip = unzipper->zip;
    const Line name = name_of(zip, index);
    if (name.text[0] == '/' || strstr(line("/%s/", name.text).text, "/../") != NULL)
        return REJECT(why, "archive.escapes", name.text);
    char **path = unzipper->take(name.text, unzipper->context);
    zip_stat_t entry;
    if (path == NULL)
        return true;
    if (zip_stat_index(zip, index, 0, &entry) != 0)
        return REJECT(why, "archive.damaged", zip_strerror(zip));
    if (entry.encryption_method != ZIP_EM_NONE)
        return REJECT(why, "archive.locked");
    if (!is_plain(zip, index))
        return REJECT(why, "archive.link", name.text);
    if (++files_written > MAX_FILES)
        return REJECT(why, "archive.too-many", MAX_FILES);
    // A source that is too large keeps its size, so that it is refused as one.
    const bool is_copied = is_archive(name.text) || entry.size <= MEGABYTE;
    unzipper->bytes += is_copied ? (double)entry.size : 0;
    if (unzipper->bytes > (double)unzipper->most_megabytes * MEGABYTE)
        return REJECT(why, "archive.too-large", unzipper->most_megabytes);
    *path = copy_of(new_path().text);
    const int file = open(*path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (file < 0 || (!is_copied && ftruncate(file, MEGABYTE + 1) != 0))
        FAIL("trouble.disk-full", "TMPDIR");
    const bool is_fine = !is_copied || copy_out(zip, &entry, file, why);
    close(file);
    return is_fine;
}

bool unpack(const char *path, int most_megabytes, EntryTaker take, void *context, Finding *why) {
    int code = 0;
    Unzipper unzipper = {zip_open(path, ZIP_RDONLY, &code), most_megabytes, 0, take, context};
    if (unzipper.zip == NULL) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        *why = FINDING("archive.damaged", zip_error_strerror(&error));
        zip_error_fini(&error);
        return false;
    }
    const zip_int64_t entries = zip_get_num_entries(unzipper.zip, 0);
    bool is_fine = entries <= MAX_ENTRIES || REJECT(why, "archive.too-many", MAX_ENTRIES);
    for (zip_int64_t i = 0; is_fine && i < entries; i++) {
        end_if_interrupted();
        is_fine = extract(&unzipper, (zip_uint64_t)i, why);
    }
    zip_discard(unzipper.zip);
    return is_fine;
}
