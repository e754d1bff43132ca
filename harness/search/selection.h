// Sets of variants, and the order in which the write-ups tell them, from data/story.csv.
#ifndef NQUEENS_SELECTION_H
#define NQUEENS_SELECTION_H

#include "base/words.h"
#include "registry.h"

enum { MAX_SELECTED = 200 };

// Starts as {0}.
typedef struct {
    const Entry *entry[MAX_SELECTED];
    int count;
} Selection;

void select_entry(Selection *selection, const Entry *entry);
bool is_selected(const Selection *selection, const Entry *entry);
// By its exact name; NULL if there is none.
const Entry *selected_named(const Selection *selection, const char *name);
Selection all_variants(void);
// The ladder and the tuned variants.
Selection right_variants(void);

// Adds a variant, a group or `blog`. False if the name is none of these.
bool select_named(Selection *selection, const char *name);
// All that select_named() knows.
Words selectable_names(void);

// What the write-ups tell, in their order. All else is ours.
Selection retold_variants(void);

#endif
