// Works out which source files belong together.
#ifndef NQUEENS_SOURCE_GROUPS_H
#define NQUEENS_SOURCE_GROUPS_H

#include "run/program.h"

enum { MAX_STUDENT_FILES = 200 };

bool is_source_or_header(const char *name);
// Whether it can start a program: it has a main, reads input, or defines `function`, if not NULL.
bool stands_alone(const char *path, const char *name, const char *function);
// The same for any two files that differ only in comments, spacing and a variant's description.
// 0 if there is no code.
uint64_t code_hash(const char *source, Syntax syntax);

typedef struct {
    size_t start; // the place of its first file among those given
    ProgramFiles files;
    uint64_t hash;
    bool stands_alone;
    bool is_header; // that nothing includes
    bool is_variant;
    bool uses_test_library;
    bool has_rival; // for a file that it needs, as queens(1).h is for queens.h
} FoundProgram;

typedef struct {
    FoundProgram *item;
    size_t count;
} FoundPrograms;

// Each file that no other uses is a program, with the files that it refers to. In a folder that is
// not one student's, a file that stands alone never comes with another.
FoundPrograms find_programs(const ProgramFiles *all, const char *function, bool is_one_student);
void found_programs_free(FoundPrograms *found);
// The program that starts in this file, with the files beside it that it refers to.
FoundProgram program_at(const char *path, const char *function);

#endif
