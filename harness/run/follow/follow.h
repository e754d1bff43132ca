// Follows the search of a program that has no probes. It is then an Entry like a variant's, and
// whatever watches a variant can watch it.
#ifndef NQUEENS_FOLLOW_H
#define NQUEENS_FOLLOW_H

#include "run/follow/attempts.h"
#include "run/workspace.h"

// A sequence's length on the small boards.
enum { FOLLOWED_M = 3 };

enum { NO_ANSWER_GIVEN = -1 };

// One run of the followed copy.
typedef struct {
    Attempts tree;  // with no attempts if this board has not been followed
    int64_t answer; // its count, or the number of lines that it printed
    bool is_right;
    bool is_whole;       // the search ran to its end
    bool stops_at_first; // a textbook program, which may be content with one board
    bool is_long;        // a larger board would keep the user waiting
    uint64_t placed;
    uint64_t leaves;          // full boards...
    uint64_t distinct_leaves; // ...and how many of them differ
} FollowedBoard;

typedef struct {
    Entry entry; // first, so that a pointer to it points to the whole
    Variant variant;
    const Workspace *original;
    Program copy;
    Workspace workspace;
    int file; // that holds the search
    Outline outline;
    ChoiceLoops loops;
    FollowedBoard board[MAX_N + 1];
    int first_n;        // 4, or its fixed N
    int last_n;         // the boards from that to this one show what it does on purpose:
    bool searches_half; // of the first row, and leaves the rest to symmetry
    bool tests_late;    // it places queens that attack, and throws such boards away later
    bool skips_safely;  // it loses no solution by the free squares that it skips
} Followed;

// NULL for a variant.
static inline Followed *followed_of(const Entry *entry) {
    return entry->replay != NULL ? (Followed *)entry : NULL;
}

// The line of a site in the reports.
static inline int line_of_site(const Followed *followed, int site) {
    return site != 0 ? followed->outline.tokens.first[abs(site) - 1].line : 0;
}

// The workspace has the program built. It, the name and the path must outlive the result, which is
// NULL, with the reason, unless the reading is sure. Its ways are learnt from the boards up to
// `last_n`, if they are quick. For a trace, it may later be asked for a far larger board.
Followed *follow_program(const Workspace *built, const char *name, const char *path, int last_n,
                         bool is_for_trace, Finding *why);
// Runs it on a board, unless that has been done.
bool follow_board(Followed *followed, int n, int m, Finding *why);
void followed_free(Followed *followed);

// In instrument.c. The copy stops itself after so many reports. False if it does not compile.
bool build_reporting_copy(Followed *followed, int most_events);

// These are in habits.c.

// Fills in the board's counts.
void count_boards(FollowedBoard *board, const Problem *problem);
// From the small boards. False, with the reason, if they could be read in another way.
bool find_habits(Followed *followed, Finding *why);

// Whether the search goes to the mirror image of these queens.
bool reaches_mirror_image(const Attempts *tree, Queens queens);
// The same for two full boards only if they have the same squares.
Line board_key(const Attempts *tree, int place);

// These are in replay.c.

// For Entry.replay, on a board that has been followed. It returns the program's answer, or
// UINT64_MAX if that gave none. It stops before any queen that is off the board.
uint64_t replay_search(const Entry *entry, const Task *task);
// The first such queen; NULL if there is none.
const Attempt *first_off_board(const Attempts *tree);
// The line of the test that refused it, or else of its loop.
int refusing_line(const Followed *followed, const Attempt *attempt);

#endif
