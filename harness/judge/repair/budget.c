// How many edited copies a program gets. It is a count and not a time, so that a busy machine finds
// the same edit.
#include "judge/repair/repair.h"

#include "run/harmless.h"
#include "run/outline.h"

#include <math.h>

enum {
    USUAL_TOKENS = 300, // each copy of a longer program costs more, so it gets fewer
    COSTLY_SHARE = 8,   // where most copies run out of time, this part of them is tried...
    COSTLY_SECONDS = 6, // ...or as many as fit in this
};

static size_t count_tokens(const Program *program) {
    size_t count = 0;
    for (int i = 0; i < program->files; i++) {
        Tokens tokens = program_tokens(program, i);
        count += (size_t)(tokens.end - tokens.first);
        tokens_free(&tokens);
    }
    return count;
}

bool is_worth_editing(const Program *program, Finding *why) {
    static const char slow[] =
        "fork vfork Pool Process Popen ProcessBuilder sleep usleep nanosleep sleep_for";
    if (count_tokens(program) > MOST_TOKENS)
        return REJECT(why, "skipped.long", (int)MOST_TOKENS);
    for (int i = 0; i < program->files; i++) {
        Tokens tokens = program_tokens(program, i);
        for (const Token *at = tokens.first; at < tokens.end; at++)
            if (is(at, slow) && is(at + 1, "(") && !program_defines(program, spelling(at).text))
                *why = FINDING("skipped.slow", spelling(at).text);
        tokens_free(&tokens);
    }
    return why->key == NULL && may_run_copies(program, why);
}

// The steps have then told the learner where to look, so an edit is worth less of a wait.
static bool has_steps(const Screen *screen) {
    return screen->grade->step.verdict != SEARCH_UNKNOWN;
}

size_t most_single_edits(const Screen *screen) {
    const Program *program = screen->grade->program;
    const double most = (double)program->language->candidates * (has_steps(screen) ? 0.75 : 1) *
                        fmin(1, USUAL_TOKENS / (double)count_tokens(program));
    const double affordable = fmax(most / COSTLY_SHARE, COSTLY_SECONDS / screen->seconds);
    return (size_t)ceil(screen->is_costly ? fmin(most, affordable) : most);
}

// With steps, pairs get what the single edits have left, if that is worth a round.
size_t most_pairs(const Screen *screen, size_t singles, bool has_suspect) {
    const size_t most = most_single_edits(screen);
    return !has_steps(screen)           ? most * 2 / 3
           : most - singles >= most / 3 ? most - singles
           : has_suspect                ? most / 3
                                        : 0;
}
