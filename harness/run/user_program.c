#include "run/user_program.h"

#include "run/sandbox.h"
#include "run/setup_faults.h"
#include "run/textbook_fit.h"

static const double PATIENCE = 3; // for a tiny board
enum { LAST_N_FOR_TRACE = 6, LAST_N_FOR_PAGE = 8 };

UserProgram *user_program_open(const Submission *submission, const char *name,
                               ProgramOptions options) {
    require_sandbox(options.unsandboxed);
    UserProgram *user = zeroed(1, sizeof *user);
    ProblemSearch *search = &user->search;
    Finding why = submission->reason != NULL ? *submission->reason : (Finding){0};
    if (why.key != NULL || !program_load(&user->source, &submission->files, options.language,
                                         options.unsandboxed, &why)) {
        user->unusable = why;
        return user;
    }
    *search = (ProblemSearch){&user->source, PATIENCE, IS_RIGHT_ONCE, .best = options.problem};
    for (const Problem *each = problems(); each->name != NULL && options.problem == NULL; each++)
        if (options.is_traced || counts_queens(each))
            try_problem(search, each);
    if (options.problem == NULL && options.is_traced && search->fit < IS_RIGHT_ONCE &&
        is_textbook(problem_of(&user->source)))
        search->best = require_problem("textbook");
    if (search->best == NULL || !build_for(search, search->best)) {
        user->fails_to_compile = !is_our_build_trouble(&search->workspace, &(Text){0}, &why);
        user->unusable = user->fails_to_compile ? FINDING("bench.does-not-compile") : why;
        return user;
    }
    search->workspace.problem = search->best; // its build may have been made for another
    if (options.is_traced && is_textbook(search->best)) {
        user->textbook = *search->best;
        search->workspace.problem = &user->textbook;
        if (!fit_textbook(&search->workspace, (Limits){PATIENCE, 1024}, &user->textbook,
                          &user->unusable))
            return user;
    }
    user->followed = follow_program(&search->workspace, name, submission->label,
                                    options.is_traced ? LAST_N_FOR_TRACE : LAST_N_FOR_PAGE,
                                    options.is_traced, &why);
    if (user->followed == NULL)
        user->unfollowed = FINDING("follow.not-followed", why);
    return user;
}
