// The source files to judge, from the files and folders that the user named.
#ifndef NQUEENS_CLASS_LIST_H
#define NQUEENS_CLASS_LIST_H

#include "base/words.h"

// Files stay in the order given. A folder gives its source files, and those of its folders, sorted.
Words class_list(const char *const paths[], int count);

#endif
