// A user's own variant: a .c file, built into two libraries that only a confined process loads.
#ifndef NQUEENS_USER_VARIANT_H
#define NQUEENS_USER_VARIANT_H

#include "registry.h"
#include "run/roster.h"
#include "run/workspace.h"

// The first board on which it fails to give an answer, and why. Larger ones are then not tried.
typedef struct {
    int n; // 0 if it cannot be run at all; more than MAX_N if it fails on none
    Finding why;
    bool is_compile_error;
} Breakdown;

#ifdef __OPTIMIZE__
#define IS_OPTIMISED true
#else
#define IS_OPTIMISED false
#endif

// What was learnt by building it and trying it on small boards.
typedef struct {
    Variant variant;   // with no functions: those stay in the libraries
    char original[64]; // the name in its source, which is often that of the rung it was copied from
    char compiler[128];
    bool is_optimised;
    int quick_n; // the largest that it was seen to solve
    bool hangs;
    Breakdown breakdown;
} Profile;

typedef struct {
    Entry entry; // first, so that a pointer to it points to the whole
    Profile profile;
    Program program;
    Workspace workspace;
    Text compiler_message;
} UserVariant;

// NULL for a built-in variant, or a program.
const UserVariant *user_variant_of(const Entry *entry);

// Why a user's variant cannot be run at all, as CSV files say it; "" if it can.
const char *unusable_note(const Entry *entry);
extern const char NOTE_NO_COMPILE[], NOTE_UNUSABLE[];

// Puts its files beside our headers. It lasts as long as this process, and so must the name.
UserVariant *user_variant_open(const Submission *submission, const char *name, bool unsandboxed);
// A built-in one, to be built again in the same way.
UserVariant *user_variant_from(const Entry *entry);
void user_variant_build(UserVariant *user);
// In quick_test.c. Builds and tries them side by side, and fills in each profile.
void quick_test_each(UserVariant *variants[], size_t count);
// Runs it again with the sanitisers on, to find the line. For a hang, that is where it was stopped.
Finding user_variant_explain(const UserVariant *user, int n, int m, const Usage *usage);

#endif
