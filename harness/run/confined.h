// Starts a program under the supervisor, and in the sandbox unless that is waived.
#ifndef NQUEENS_CONFINED_H
#define NQUEENS_CONFINED_H

#include "run/supervisor.h"

// Nothing of the user's but PATH: the rest may hold secrets.
Words bare_environment(const char *home);
// This executable, as a confined program sees it.
Line confined_self(bool unsandboxed);
// `sandbox` has the words from sandbox_begin() to sandbox_end(), or is NULL.
Outcome run_confined(const Words *sandbox, Job job, Rules rules);

#endif
