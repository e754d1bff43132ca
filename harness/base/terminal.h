// What only a terminal gets: colour, and a progress line on stderr.
#ifndef NQUEENS_TERMINAL_H
#define NQUEENS_TERMINAL_H

#include "base/text.h"

typedef enum { PLAIN, BOLD, GOOD, BAD, FAINT } Tone;

bool stdout_has_color(void);
// The escape sequence for stdout, or "".
const char *tone(Tone wanted);

void progress(const char *format, ...) PRINTF_LIKE(1);
void progress_clear(void);

#endif
