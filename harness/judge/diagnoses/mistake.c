// Runs each of our mistake variants, and looks for one that walks the program's tree. Where its
// search could not be followed, one that gives its answers must do.
#include "judge/diagnose.h"

#include "search/board_check.h"
#include "search/catalog.h"
#include "search/known.h"

#include <inttypes.h>
#include <math.h>

enum {
    LAST_COMPARED_N = 8,
    ENOUGH_SHARED_ERRORS = 2,  // one wrong number in common can be chance
    AFFORDABLE_QUEENS = 500000 // after a search this large, a mistake is not run on the next board
};

typedef struct {
    uint64_t at[LAST_COMPARED_N + 1];
    int last_n;
} Answers;

// Stops at the first run that fails in another way, and before one that would take long.
static Answers collect_answers(const Grade *grade) {
    Answers answers = {.last_n = FIRST_TELLING_N - 1};
    for (int n = FIRST_TELLING_N; n <= LAST_COMPARED_N; n++) {
        const Input input = single_case(n, n);
        TestRun test = test_run(&grade->workspace, grade->problem, &input,
                                (Limits){fmin(grade->limits.seconds, 2), grade->limits.megabytes});
        answers.at[n] = known_solutions(n);
        const bool answered =
            test.verdict == ACCEPTED || test.verdict == WRONG_FORMAT ||
            (test.verdict == WRONG_ANSWER &&
             grade->problem->kind->read_count(&test.outcome.output, &answers.at[n]));
        const bool was_slow = test.seconds > 0.25 && n > FIRST_TELLING_N + 1;
        test_run_free(&test);
        if (answered)
            answers.last_n = n;
        if (!answered || was_slow)
            break;
    }
    return answers;
}

// The largest N up to which the mistake gives these answers; 0 if it ever differs or proves little.
static int agreement(const Entry *mistake, const Answers *answers) {
    int shared_errors = 0;
    int n = FIRST_TELLING_N;
    for (uint64_t placed = 0; n <= answers->last_n && placed <= AFFORDABLE_QUEENS; n++) {
        const Counters counters = watch(mistake, n, n, NULL, NULL);
        if (counters.solutions != answers->at[n])
            return 0;
        shared_errors += counters.solutions != known_solutions(n);
        placed = counters.placed;
    }
    return shared_errors >= ENOUGH_SHARED_ERRORS ? n - 1 : 0;
}

static void show_witness(Diagnosis *diagnosis, const Entry *mistake) {
    const BoardCheck found = expose_mistake(mistake);
    const Square *at = found.witness.at;
    int pair[2];
    if (find_attack(&found.witness, pair))
        NOTE(&diagnosis->board_notes, "cause.slip-illegal", at[pair[0]].row, at[pair[0]].column,
             at[pair[1]].row, at[pair[1]].column);
    else if (found.flaw == FLAW_REPEATED || found.flaw == FLAW_MISSED)
        NOTE(&diagnosis->board_notes,
             found.flaw == FLAW_MISSED ? "cause.slip-missed" : "cause.slip-repeated");
    else
        return;
    diagnosis->board = found.witness;
    diagnosis->board_n = found.n;
}

static Line list_answers(const Answers *answers, int last_n) {
    Line list = line("%" PRIu64, answers->at[FIRST_TELLING_N]);
    for (int n = FIRST_TELLING_N + 1; n <= last_n; n++)
        list = line("%s, %" PRIu64, list.text, answers->at[n]);
    return list;
}

static Line list_known(int last_n) {
    Answers known = {0};
    for (int n = FIRST_TELLING_N; n <= last_n; n++)
        known.at[n] = known_solutions(n);
    return list_answers(&known, last_n);
}

static uint64_t most_of(const Answers *answers) {
    uint64_t most = 0;
    for (int n = FIRST_TELLING_N; n <= answers->last_n; n++)
        most = answers->at[n] > most ? answers->at[n] : most;
    return most;
}

static const char NO_CHECK[] = "next.no-check";

static const char *next_step(const Answers *answers) {
    bool are_few = true;
    bool are_many = true;
    bool are_none = true;
    bool are_all = true; // N^N
    for (int n = FIRST_TELLING_N; n <= answers->last_n; n++) {
        are_few = are_few && answers->at[n] <= known_solutions(n);
        are_many = are_many && answers->at[n] >= known_solutions(n);
        are_none = are_none && answers->at[n] == 0;
        are_all = are_all && answers->at[n] == known_count(RULE_ANY, n, n);
    }
    return are_all               ? NO_CHECK
           : are_none            ? "next.none"
           : are_few && are_many ? "next.special-case"
           : are_few             ? "next.too-few"
           : are_many            ? "next.too-many"
                                 : "next.mixed";
}

static bool walks_as(const Entry *mistake, const Followed *followed) {
    bool is_wrong = false;
    bool finds_several = false; // one path alone is shared by every search that never comes back
    for (int n = followed->first_n; n <= followed->last_n; n++) {
        const FollowedBoard *board = &followed->board[n];
        if ((mistake->timed->tree == TREE_ANY_SQUARE) != board->tree.scans_whole_board)
            return false;
        const Counters counters = watch(mistake, n, n, NULL, NULL);
        if (counters.placed != board->placed || (int64_t)counters.solutions != board->answer)
            return false;
        is_wrong |= !board->is_right;
        finds_several |= board->answer > 1;
    }
    return is_wrong && finds_several;
}

Evidence diagnose_mistake_by_steps(const Grade *grade) {
    const Followed *followed = grade->followed;
    for (int i = 0; i < registry_size && followed != NULL && counts_queens(grade->problem); i++) {
        const Variant *mistake = entry_at(i)->timed;
        if (mistake->group != GROUP_MISTAKE || !walks_as(entry_at(i), followed))
            continue;
        // No small edit gives a whole-board search the set that it lacks.
        Evidence evidence = {
            .found = {.name = mistake->form_of != NULL ? mistake->form_of : mistake->name,
                      .basis = FROM_STEPS},
            .settles = mistake->tree == TREE_ANY_SQUARE ? SETTLES_ALL : SETTLES_CAUSE};
        findings_add(
            &evidence.found.notes,
            FINDING(has_fixed_n(grade->problem) ? "textbook.same-steps" : "cause.same-steps",
                    evidence.found.name, followed->last_n));
        NOTE(&evidence.found.notes, "cause.slip", idea_of(entry_at(i)));
        return evidence;
    }
    return (Evidence){0};
}

Evidence diagnose_mistake(const Grade *grade) {
    if (!counts_queens(grade->problem) ||
        (grade->step.verdict != SEARCH_UNKNOWN && grade->step.n > 0))
        return (Evidence){0};
    Evidence evidence = {0};
    Diagnosis *diagnosis = &evidence.found;
    const Answers answers = collect_answers(grade);
    if (answers.last_n < FIRST_TELLING_N + 1) {
        NOTE(&diagnosis->guesses, "cause.too-few-answers");
        return evidence;
    }
    for (int i = 0; i < registry_size; i++) {
        const Entry *entry = entry_at(i);
        const Variant *mistake = entry->timed;
        const int last_n = mistake->group == GROUP_MISTAKE ? agreement(entry, &answers) : 0;
        if (last_n == 0)
            continue;
        // A search that never gets past its first path finds at most one board, whatever stops it.
        if (most_of(&answers) <= 1) {
            NOTE(&diagnosis->guesses, "cause.never-clean", FIRST_TELLING_N, last_n,
                 list_answers(&answers, last_n).text);
            return evidence;
        }
        diagnosis->name = mistake->form_of != NULL ? mistake->form_of : mistake->name;
        diagnosis->basis = FROM_ANSWERS;
        NOTE(&diagnosis->guesses, "cause.mistake", diagnosis->name, FIRST_TELLING_N, last_n,
             list_answers(&answers, last_n).text);
        NOTE(&diagnosis->guesses, "cause.slip", idea_of(entry));
        show_witness(diagnosis, entry);
        return evidence;
    }
    NOTE(&diagnosis->guesses, "cause.answers", FIRST_TELLING_N, answers.last_n,
         list_answers(&answers, answers.last_n).text, list_known(answers.last_n).text);
    const char *step = next_step(&answers);
    findings_add(&diagnosis->guesses, FINDING(step));
    if (step == NO_CHECK) {
        diagnosis->name = "no-diagonal-check";
        diagnosis->basis = FROM_ANSWERS;
    }
    return evidence;
}
