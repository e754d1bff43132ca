#include "run/follow/follow.h"

#include "base/files.h"
#include "problems/board_reader.h"
#include "run/test_run.h"
#include "search/board_check.h"
#include "search/known.h"

#include <string.h>

static const char REPORTS[] = "follow.log";
enum { MOST_EVENTS = 200000, MOST_TRACED_EVENTS = 1000000, MANY_ATTEMPTS = 20000 };
static const double SMALL_BOARD_SECONDS = 1, TRACED_SECONDS = 15, LONG_SECONDS = 0.1;

// Not byte for byte: a program may print the time that it took.
static bool behave_alike(const TestRun *a, const TestRun *b) {
    return a->verdict == b->verdict &&
           count_lines(&a->outcome.output) == count_lines(&b->outcome.output) &&
           (a->verdict != WRONG_ANSWER ||
            strcmp(a->difference.got.text, b->difference.got.text) == 0);
}

static int64_t answer_in(const Problem *problem, const TestRun *test, int n) {
    uint64_t count = count_lines(&test->outcome.output);
    if (test->verdict > WRONG_FORMAT)
        return NO_ANSWER_GIVEN;
    if (counts_queens(problem) && test->verdict != WRONG_ANSWER)
        return (int64_t)known_solutions(n);
    if (problem->display != DISPLAYS_COUNT) {
        const Reading reading = read_boards(whole_output(&test->outcome.output), n);
        free(reading.boards.item);
        return (int64_t)reading.boards.count;
    }
    return !counts_queens(problem) || problem->kind->read_count(&test->outcome.output, &count)
               ? (int64_t)count
               : NO_ANSWER_GIVEN;
}

bool follow_board(Followed *followed, int n, int m, Finding *why) {
    FollowedBoard *board = &followed->board[n];
    if (board->tree.count > 0 && board->tree.m == m)
        return true;
    const Problem *problem = followed->workspace.problem;
    if (has_fixed_n(problem) && n != problem->largest_n)
        return REJECT(why, "follow.fixed-n", problem->largest_n);
    const Input input = single_case(n, m);
    const Limits limits = {followed->last_n > 0 ? TRACED_SECONDS : SMALL_BOARD_SECONDS, 1024};
    workspace_set_file(&followed->workspace, REPORTS, NULL);
    TestRun copy = test_run(&followed->workspace, problem, &input, limits);
    TestRun original =
        test_run(followed->original, problem, &input,
                 (Limits){copy.verdict == TIME_LIMIT ? limits.seconds / 2 : limits.seconds, 1024});
    Text reports = {0};
    workspace_get_file(&followed->workspace, REPORTS, &reports);
    free(board->tree.at);
    *board = (FollowedBoard){.tree = {.n = n, .m = m, .rule = problem->rule},
                             .answer = answer_in(problem, &original, n),
                             .is_right =
                                 original.verdict == ACCEPTED || original.verdict == WRONG_FORMAT,
                             .is_whole = original.verdict <= WRONG_FORMAT};
    // Where the program itself does not end well, the copy need only not end well either.
    const bool is_faithful =
        board->is_whole ? behave_alike(&original, &copy) : copy.verdict > WRONG_FORMAT;
    const bool is_read = is_faithful ? read_attempts(&board->tree, text_string(&reports),
                                                     &followed->outline, &followed->loops, why)
                         : copy.verdict == TIME_LIMIT || count_lines(&reports) >= MOST_EVENTS
                             ? REJECT(why, "follow.too-long", n)
                             : REJECT(why, "follow.differs");
    const FollowedBoard *smaller = &followed->board[n - 1];
    board->is_long = !board->is_whole || board->tree.count > MANY_ATTEMPTS ||
                     copy.seconds > original.seconds + 3 * LONG_SECONDS ||
                     (board->tree.scans_whole_board && smaller->tree.count > 0);
    if (is_read)
        count_boards(board, problem);
    else
        board->tree.count = 0;
    text_free(&reports);
    test_run_free(&copy);
    test_run_free(&original);
    return is_read;
}

static bool find_search(Followed *followed, const Program *program, Finding *why) {
    for (followed->file = 0; followed->file < program->files; followed->file++) {
        Finding reason;
        followed->outline =
            outline_of(text_string(&program->file[followed->file].text), program->language->syntax);
        if (find_choice_loops(&followed->outline, &followed->loops, &reason))
            return true;
        *why = followed->file == 0 ? reason : *why;
        outline_free(&followed->outline);
    }
    return false;
}

static bool follow_small_boards(Followed *followed, int last_n, Finding *why) {
    const Problem *problem = followed->workspace.problem;
    const bool is_fixed = has_fixed_n(problem);
    int n = followed->first_n = is_fixed ? problem->largest_n : FIRST_TELLING_N;
    last_n = is_fixed ? n : last_n;
    for (; n <= last_n && !followed->board[n - 1].is_long; n++) {
        if (follow_board(followed, n, is_sequence(problem->rule) ? FOLLOWED_M : n, why))
            continue;
        if (n == followed->first_n || strcmp(why->key, "follow.too-long") != 0)
            return false;
        break;
    }
    followed->last_n = n - 1;
    return find_habits(followed, why);
}

Followed *follow_program(const Workspace *built, const char *name, const char *path, int last_n,
                         bool is_for_trace, Finding *why) {
    const Program *program = built->program;
    Followed *followed = zeroed(1, sizeof *followed);
    *why = FINDING("follow.no-code");
    if (!find_search(followed, program, why)) {
        free(followed);
        return NULL;
    }
    followed->original = built;
    followed->variant =
        (Variant){.name = name,
                  .group = is_sequence(built->problem->rule) ? GROUP_SEQUENCE : GROUP_LADDER,
                  .idea = "",
                  .largest_n = MAX_N,
                  .rule = built->problem->rule,
                  .shows = SHOWS_STEPS};
    followed->entry = (Entry){&followed->variant, NULL,
                              followed->file == 0 ? path : program->file[followed->file].name,
                              text_string(&program->file[followed->file].text), replay_search};
    *why = FINDING("follow.unbuilt");
    if (build_reporting_copy(followed, is_for_trace ? MOST_TRACED_EVENTS : MOST_EVENTS) &&
        follow_small_boards(followed, last_n, why))
        return followed;
    followed_free(followed);
    return NULL;
}

void followed_free(Followed *followed) {
    if (followed == NULL)
        return;
    for (int n = 0; n <= MAX_N; n++)
        free(followed->board[n].tree.at);
    workspace_close(&followed->workspace);
    program_free(&followed->copy);
    outline_free(&followed->outline);
    free(followed);
}
