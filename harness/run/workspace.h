// The one place where somebody's code is built and run: a scratch folder of its own, under the
// supervisor, and in the sandbox unless that is waived.
#ifndef NQUEENS_WORKSPACE_H
#define NQUEENS_WORKSPACE_H

#include "run/program.h"
#include "run/supervisor.h"

// As the judge would; with the language's own checks; or as one of many edited copies.
typedef enum { AS_JUDGED, CHECKED, MANY } Build;

typedef struct PastRun PastRun;

typedef struct {
    const Program *program;
    const Problem *problem; // that it is built for; NULL for a variant
    Build build;            // which one runs
    PastRun **past_runs;    // unless NULL, test_run keeps its runs here, and repeats none

    Line scratch; // holds the input file, and work/ for the program
    Words sandbox;
    Words settings;    // more variables for its environment, as NAME=VALUE
    Words inner_names; // of its files, as they are built
    Words built;       // what the folder held after the build
    char java_class[768];
    char standard[128]; // what the recipe said that it built under; "" if nothing
} Workspace;

// It must then stay where it is until it is closed.
void workspace_open(Workspace *workspace, const Program *program, const Problem *problem);
// Adds an edited copy of its program, for the MANY build.
void workspace_add_copy(const Workspace *workspace, size_t number, const Program *copy);
// Puts a file where the program runs, or removes it if `contents` is NULL.
void workspace_set_file(const Workspace *workspace, const char *name, const char *contents);
// False unless the program has left a plain file of that name there.
bool workspace_get_file(const Workspace *workspace, const char *name, Text *contents);

// In what these return, the program's files have their author's own names.

// False if it does not compile. `message` gets what the compiler said, and may be NULL.
bool workspace_build(Workspace *workspace, bool checked_too, Text *message);
Outcome workspace_run(const Workspace *workspace, const char *input, Limits limits,
                      size_t output_limit);
// Gives the recipe any other words. The input may be NULL.
Outcome workspace_follow_recipe(const Workspace *workspace, const char *const words[],
                                RunRules rules, const char *input);
extern const RunRules BUILDING;
// Runs a fresh copy of this executable there, with these words.
Outcome workspace_run_self(const Workspace *workspace, const char *const words[], RunRules rules);

// Removes all that runs have left, so that the next finds only what the build made.
void workspace_forget_runs(const Workspace *workspace);
// Has that keep all that is there now. A build does this itself.
void workspace_note_built(Workspace *workspace);

// It may be {0}.
void workspace_close(Workspace *workspace);

#endif
