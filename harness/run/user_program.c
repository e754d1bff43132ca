#include "run/user_program.h"

#include "run/sandbox.h"
#include "run/setup_faults.h"
#include "run/textbook_fit.h"

static const double PATIENCE = 3; // for a tiny board
enum { LAST_N_FOR_TRACE = 6, LAST_N_FOR_PAGE = 8 };

static bool is_candidate(const Problem *problem, const void *context) {
    const ProgramOptions *options = context;
    return options->following == FOLLOWED_FOR_TRACE || counts_queens(problem);
}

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
    *search = (ProblemSearch){&user->source, is_candidate,  &options,
                              PATIENCE,      IS_RIGHT_ONCE, .best = options.problem};
    if (options.problem == NULL)
        find_problem(search);
    const bool is_traced = options.following == FOLLOWED_FOR_TRACE;
    if (options.problem == NULL && is_traced && search->fit < IS_RIGHT_ONCE &&
        is_textbook(problem_of(&user->source)))
        search->best = require_problem("textbook");
    search->context = NULL;
    if (search->best == NULL || !build_for(search, search->best)) {
        user->fails_to_compile = !is_our_build_trouble(&search->workspace, &(Text){0}, &why);
        user->unusable = user->fails_to_compile ? FINDING("bench.does-not-compile") : why;
        return user;
    }
    search->workspace.problem = search->best; // its build may have been made for another
    if (is_traced && is_textbook(search->best)) {
        user->textbook = *search->best;
        search->workspace.problem = &user->textbook;
        if (!fit_textbook(&search->workspace, (Limits){PATIENCE, 1024}, &user->textbook,
                          &user->unusable))
            return user;
    }
    if (options.following != NOT_FOLLOWED)
        user->followed = follow_program(
            &search->workspace,
            (FollowRequest){name, submission->label, is_traced ? LAST_N_FOR_TRACE : LAST_N_FOR_PAGE,
                            is_traced},
            &why);
    if (options.following != NOT_FOLLOWED && user->followed == NULL)
        user->unfollowed = FINDING("follow.not-followed", why);
    return user;
}
