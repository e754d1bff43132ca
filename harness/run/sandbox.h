// What bubblewrap lets a program see: the system's programs, its own tools, and one scratch folder.
#ifndef NQUEENS_SANDBOX_H
#define NQUEENS_SANDBOX_H

#include "base/finding.h"
#include "base/words.h"

#include <stdbool.h>

// Where the scratch folder and this program appear inside.
extern const char SANDBOX_SCRATCH[];
extern const char SANDBOX_SELF[];
// The folder in the scratch folder that serves as /dev/shm, where semaphores live.
extern const char SANDBOX_SHARED_MEMORY[];

// Each gives bubblewrap's words, for a program's to follow. This one runs in the scratch folder,
// and sees its tool but not the folder that its source came from. Those two may be NULL.
Words sandbox_for_source(const char *scratch, const char *folder, const char *tool);
// This one runs in the current folder, but sees only the files that it names.
Words sandbox_for_command(const char *scratch, const char *const argv[]);

// What to do about bubblewrap's refusal, given the text of /proc/version and of AppArmor's switch.
Finding sandbox_cure(const char *kernel, const char *restriction, bool is_container);
// Fails unless bubblewrap works here or the user has waived it.
void require_sandbox(bool is_waived);

#endif
