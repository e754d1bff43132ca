// Whole files in, whole files out, and scratch folders that never outlive the program.
#ifndef NQUEENS_FILES_H
#define NQUEENS_FILES_H

#include "base/finding.h"
#include "base/words.h"

enum { MEGABYTE = 1 << 20 };

Line path_join(const char *folder, const char *name);
const char *base_name(const char *path);
// In lower case, with its dot; "" if there is none.
Line extension_of(const char *path);
// The base name without its extension.
Line stem_of(const char *path);
Line parent_of(const char *path);
bool path_exists(const char *path);
bool is_folder(const char *path);
bool is_plain_file(const char *path); // and no link to one
bool is_same_file(const char *path, const char *other);
// Both paths must be absolute and resolved.
bool is_within(const char *path, const char *folder);
Line absolute(const char *path);
// Absolute, with no links; "" if there is no such file.
Line resolve(const char *path);
// name.csv for 1, then name-2.csv, name-3.csv...
Line numbered_path(const char *path, int number);
// The first of those that does not exist.
Line unused_path(const char *path);

// "-" is stdin. A file over `limit` bytes is refused.
bool read_file(const char *path, size_t limit, Text *contents, Finding *why);
const char *input_name(const char *path);

// A device or a pipe.
bool is_stream(const char *path);
// Whole or not at all. A stream is written to, not replaced. A failure leaves errno set.
bool write_file(const char *path, const Text *contents, Finding *why);
// These two fail where those above return false.
Text load_file(const char *path, size_t limit);
void save_file(const char *path, const Text *contents);
// Fails now if write_file() is sure to fail later.
void require_writable(const char *path);

void make_folders(const char *path);
// The names in it, sorted. A link to a folder has none.
Words list_folder(const char *path);
void remove_all_but(const char *folder, const Words *kept);

// A new private folder in `parent`, or in the temporary folder if that is NULL.
void scratch_create(Line *scratch, const char *parent);
void scratch_remove(Line *scratch);

#endif
