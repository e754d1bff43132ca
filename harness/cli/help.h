// The text of --help.
#ifndef NQUEENS_HELP_H
#define NQUEENS_HELP_H

#include "cli/commands.h"

void print_overview(void);
void print_help(const Command *command);

// Such as "--variant V".
Line option_usage(OptionId id);
bool takes_a_problem(const Command *command);
Line problem_names(void);

#endif
