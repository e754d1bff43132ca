// An edit, as lines to read and as one cell of a table.
#ifndef NQUEENS_PATCH_TEXT_H
#define NQUEENS_PATCH_TEXT_H

#include "run/program.h"

void put_patch(Text *out, const Program *program, const Program *mended);
// In English, as all CSV is.
Line patch_summary(const Program *program, const Program *mended);

#endif
