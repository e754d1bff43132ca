// How the program ends: well, in trouble or by a signal. Every way runs the same clean-ups.
#ifndef NQUEENS_ENDING_H
#define NQUEENS_ENDING_H

#include "base/text.h"

typedef enum { ALL_WELL = 0, FOUND_WRONG = 1, TROUBLE = 2 } ExitStatus;

// One line on stderr. Users' text in it is made safe to show.
void remark(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1);
// Checks that stdout was written, cleans up and exits.
_Noreturn void finish(ExitStatus status);

// Clean-ups run last first. One must not call fail().
typedef void (*Cleanup)(void *context);
void at_end(Cleanup cleanup, void *context);
void cancel_at_end(Cleanup cleanup, void *context);

// From the first call on, Ctrl-C, SIGTERM, SIGHUP and a closed pipe wait for a safe moment.
void defer_interrupts(void);
bool interrupted(void);
// A safe moment: cleans up, then dies of the signal.
void end_if_interrupted(void);

// At start-up and in a forked child: no clean-ups, and signals end the process at once.
void ending_reset(void);

#endif
