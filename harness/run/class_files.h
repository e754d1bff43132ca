// A class's folder or zip as one tree of files. A zip is a folder like any other, so the two are
// read alike.
#ifndef NQUEENS_CLASS_FILES_H
#define NQUEENS_CLASS_FILES_H

#include "base/finding.h"
#include "base/words.h"

typedef enum { FOLDER, SOURCE, LINK, OTHER_FILE } FileKind;

// Whose a file or folder is, by the name that a course system gave it.
typedef struct {
    char *student;  // as the teacher knows them; NULL if its name tells nothing
    char *id;       // tells two students of one name apart; may be ""
    char *original; // the name that the student gave it; "" if it is a folder of the system's
} Ownership;

void ownership_free(Ownership *owner);

typedef struct ClassFile {
    FileKind kind;
    char *label;              // its path as the user knows it
    const char *name;         // the end of that
    char *path;               // where its bytes are; NULL if they were not unpacked
    Finding *refusal;         // why a zip could not be opened
    bool has_source;          // it is one, or holds one
    struct ClassFile **child; // sorted by name
    size_t count;
    Ownership owner; // class_layout.c fills in these two
    bool is_wrapper; // it holds a class, and is no student's own
} ClassFile;

// What our own commands wrote there is left out, and so is `output`, unless that is NULL.
ClassFile *read_class(const char *path, const char *output);
void class_file_free(ClassFile *file);

// Whether the name has this role in data/class-files.csv.
bool has_role(const char *name, const char *role);

#endif
