// Someone's program: its source files, or a command.
#ifndef NQUEENS_PROGRAM_H
#define NQUEENS_PROGRAM_H

#include "base/finding.h"
#include "base/words.h"
#include "run/languages.h"

typedef struct {
    char *name; // the learner's own, from the folder of the first file
    Text text;  // as UTF-8
} SourceFile;

typedef struct {
    const Language *language; // NULL for a command that we do not recognise
    SourceFile *file;         // the first is where it starts
    int files;
    bool is_garbled;            // some of it was in an encoding that we do not read
    char *folder;               // where it came from, which it must not see
    const char *const *command; // NULL unless it is one
    bool unsandboxed;
} Program;

// Where a program's files are, and what their author calls them. It starts in the first.
typedef struct {
    Words paths;
    Words names;
} ProgramFiles;

void program_files_add(ProgramFiles *files, const char *path, const char *name);
void program_files_free(ProgramFiles *files);

// A line in one of a program's files.
typedef struct {
    int file;
    int line; // 0 if there is none
} Place;

// The language may be NULL; it applies only to files that could be in it. False means trouble,
// such as a missing compiler, and no verdict.
bool program_load(Program *program, const ProgramFiles *files, const Language *language,
                  bool unsandboxed, Finding *why);
Program program_of_command(const char *const argv[], const Language *language, bool unsandboxed);
const Language *language_for(const char *path, const Language *chosen);
Tokens program_tokens(const Program *program, int file);
// Whether its first file has this function.
bool program_defines(const Program *program, const char *function);
// Whether any of its files has one of these tokens, which spaces divide.
bool program_mentions(const Program *program, const char *words);
// With files of its own, to edit.
Program program_copy(const Program *program);
void program_free(Program *program);

bool read_source(const char *path, Text *source, bool *is_garbled, Finding *why);

#endif
