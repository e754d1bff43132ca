// Finding variants, and making tasks for them.
#ifndef NQUEENS_CATALOG_H
#define NQUEENS_CATALOG_H

#include "base/finding.h"
#include "registry.h"

// In the order of the story: by group, then as the build lists them.
const Entry *entry_at(int index);
int entry_index(const Entry *entry);
// In any letter case. NULL if there is none.
const Entry *entry_named(const char *name);
const char *const *variant_names(void);
// Fails with the valid names.
const Entry *require_entry(const char *name);

// The right variant for this rule that reaches furthest; the later one on a tie.
const Entry *fastest_entry(Rule rule, bool must_list_boards);

const char *group_name(Group group);
// Translated where data/phrases/ideas.csv has it.
Finding idea_of(const Entry *entry);
const char *source_of(const Entry *entry);
bool lists_boards(const Entry *entry);
// Whether it can be watched, and so has counters.
bool shows_steps(const Entry *entry);
// A rung of the ladder or a tuned one.
bool counts_queens_rightly(const Entry *entry);

// Refuses a board that is past the variant's largest, and names a variant that can do it.
void require_reach(const Entry *entry, int n, int m, bool must_list_boards);
void warn_if_mistake(const Entry *entry);

// The whole job on one thread, with the best instruction set. For queens, m is n.
Task task_for(int n, int m);
// How many threads to count on, where the user does not say.
int threads_for(const Entry *entry, int n);

extern const char *const ISA_NAMES[ISA_AVX512 + 2]; // ends with a NULL

#endif
