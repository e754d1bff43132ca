// An output folder. Files are staged and then published together, so a failed run changes nothing.
//
// A hidden list in the folder records what we wrote there. A file that is not on it is never
// touched, and one of ours that the user has edited is set aside under another name.
#ifndef NQUEENS_FOLDER_H
#define NQUEENS_FOLDER_H

#include "base/text.h"
#include "base/words.h"

typedef struct {
    Line path;
    Line staging;
    Words added;
    Words withdrawn;
} Folder;

// The folder must then stay where it is until it is published.
void folder_open(Folder *folder, const char *path);
// Fails now, and not after the work, if a file of this name would be in the way.
void folder_claim(const Folder *folder, const char *name);

void folder_add(Folder *folder, const char *name, const Text *contents);
// Removes this file of an earlier run, if it is as we left it.
void folder_withdraw(Folder *folder, const char *name);
void folder_publish(Folder *folder);

// For clean-ups: saves one file under a name that is still free, and says where.
void folder_rescue(const Folder *folder, const char *name, const Text *contents);

#endif
