// Who handed in what, from the files, folders and zips that the user named.
#ifndef NQUEENS_ROSTER_H
#define NQUEENS_ROSTER_H

#include "run/program.h"

// One program or variant, or what a student handed in instead.
typedef struct {
    char *student;      // as the teacher knows them
    char *student_id;   // the course system's; else ""
    char *student_key;  // the same for all their rows, and for nobody else's
    char *label;        // its path as the user knows it
    char *own_label;    // its name for its author, with nothing of the class in it
    char *origin;       // the path that the user gave
    ProgramFiles files; // none if it is a command, or unusable...
    Finding *reason;    // ...for this reason
    uint64_t code_hash;
    const char *same_as; // another student's own_label, or a built-in variant, with the same code
    bool is_in_class;    // it came in a folder or a zip
    bool is_loose;       // it lies beside other people's files
    bool has_rival;      // for one of its files
    bool is_variant;
} Submission;

// Starts as {0}.
typedef struct {
    Submission *item; // each student's are together
    size_t count;
    const char *function; // that the problem calls, if any
    const char *output;   // a folder that this command writes to, and so does not read; or NULL
} Roster;

bool is_class(const char *path);
// A file is one student's. A folder or a zip is a class.
void roster_add(Roster *roster, const char *path);
void roster_add_command(Roster *roster, const char *const argv[]);
// After the last is added. `is_one_class`: the single files, too, are different students'.
void roster_compare(Roster *roster, bool is_one_class);
void roster_free(Roster *roster);

#endif
