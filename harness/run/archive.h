// Unpacks zip files that other people made.
#ifndef NQUEENS_ARCHIVE_H
#define NQUEENS_ARCHIVE_H

#include "base/finding.h"

enum { LARGEST_CLASS_MEGABYTES = 512 };

bool is_archive(const char *path);

// Gets each entry's name; a folder's ends with a slash. Returns where to put the path of the
// unpacked file, or NULL if it is not wanted. That file lasts as long as this process.
typedef char **(*EntryTaker)(const char *name, void *context);
bool unpack(const char *path, int most_megabytes, EntryTaker take, void *context, Finding *why);

#endif
