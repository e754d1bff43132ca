// Files of the project that the build has put inside the program.
#ifndef NQUEENS_ASSETS_H
#define NQUEENS_ASSETS_H

#include <stddef.h>

typedef struct {
    const char *path;
    const unsigned char *bytes; // text, ended by a NUL
} Asset;

extern const Asset assets[]; // generated; the last has no path

// By its path from the top of the project.
const char *asset(const char *path);

#endif
