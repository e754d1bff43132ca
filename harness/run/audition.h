// Builds a user's variant and tries it on the boards that take no time, to learn what it can do.
#ifndef NQUEENS_AUDITION_H
#define NQUEENS_AUDITION_H

#include "run/own.h"

// Side by side. Fills in each profile.
void audition_each(Own *const variants[], size_t count, bool shows_compiler);

#endif
