// Finds the students in a class's tree: through any folders that wrap them, and by the names that
// course systems give their files, from data/class-layouts.csv.
#ifndef NQUEENS_CLASS_LAYOUT_H
#define NQUEENS_CLASS_LAYOUT_H

#include "run/class_files.h"

// Fills in `owner` and `is_wrapper` for each child of the class, and so on into each wrapper.
void find_students(ClassFile *class, const char *function);

// A file that lies beside the students, and is nobody's.
bool is_clutter(const ClassFile *file);

#endif
