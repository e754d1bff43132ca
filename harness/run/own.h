// A user's own variant: a .c file, built into two libraries that only a confined process loads.
#ifndef NQUEENS_OWN_H
#define NQUEENS_OWN_H

#include "registry.h"
#include "run/confined.h"

// The first board on which it fails to give an answer, and why. Larger ones are then not tried.
typedef struct {
    int n; // 0 if it fails on all; more than MAX_N if on none
    Finding why;
} Breakdown;

// What was learnt by building it and trying it on small boards.
typedef struct {
    Variant variant;   // with no functions: those stay in the libraries
    char original[64]; // the name in its source, which is often that of the rung it was copied from
    char compiler[128];
    int quick_n; // the largest that it was seen to solve
    bool hangs;
    Breakdown breakdown;
} Profile;

typedef struct {
    Entry entry; // first, so that a pointer to it points to the whole
    Profile profile;
    Text source;
    Line folder;
    Words sandbox;
    bool unsandboxed;
} Own;

// NULL for a built-in variant.
const Own *own_of(const Entry *entry);
// NULL unless own_open() has been given this name.
const Own *own_named(const char *name);

// Puts its files, the first being the variant, beside our headers. It lasts as long as the program.
Own *own_open(const char *name, const char *label, const Words *paths, bool unsandboxed);
// Says that it fails on every board.
void own_reject(Own *own, Finding why);
// The compiler's messages go to `said`, with the user's own name for the file.
void own_build(Own *own, Text *said);

// Runs a command in its folder.
Outcome own_run(const Own *own, const char *const argv[], Rules rules);
// Runs it again with the sanitisers on, to find the line. For a hang, that is where it was stopped.
Finding own_explain(const Own *own, int n, int m, const Usage *usage);

#endif
