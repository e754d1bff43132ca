// A name that the user must pick from a list.
#ifndef NQUEENS_CHOICE_H
#define NQUEENS_CHOICE_H

// Its place in the list, in any letter case. Fails with the valid names.
int choice_from(const char *text, const char *what, const char *const choices[], int count);

#endif
