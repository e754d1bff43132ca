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

// Starts the bubblewrap command.
void sandbox_begin(Words *command, const char *scratch);
// Covers a folder, if the system's folders would show it.
void sandbox_hide(Words *command, const char *folder);
// The class may sit in a program's folder, or in a folder for each student beside it.
void sandbox_hide_class(Words *command, const char *folder);
// Shows a file or folder, read-only, unless that would show the user's home.
void sandbox_show(Words *command, const char *path);
// Shows a compiler or interpreter and its libraries, wherever it is installed.
void sandbox_show_tool(Words *command, const char *tool);
// What is added after this is the program to run.
void sandbox_end(Words *command, const char *folder);

// What to do about bubblewrap's refusal, given the text of /proc/version and of AppArmor's switch.
Finding sandbox_cure(const char *kernel, const char *restriction, bool is_container);
// Fails unless bubblewrap works here or the user has waived it.
void require_sandbox(bool is_waived);

#endif
