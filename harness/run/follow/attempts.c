#include "run/follow/attempts.h"

#include <string.h>

enum { DEEPEST = 2 * MAX_N, NO_VALUE = -99 };

typedef struct {
    Attempts *tree;
    int caller[DEEPEST + 1]; // the attempt whose call is running, at each depth
    int latest[DEEPEST + 1]; // the turn of the loop in that call; 0 before the first
    int depth;
    int search; // the site of the function
} ReportReader;

static int add_attempt(ReportReader *reader, const ChoiceLoop *loop, int64_t first,
                       int64_t second) {
    Attempts *tree = reader->tree;
    tree->at = grow(tree->at, (size_t)tree->count, sizeof(Attempt));
    tree->at[tree->count] =
        (Attempt){.parent = reader->caller[reader->depth], .loop = loop, .value = {first, second}};
    return reader->latest[reader->depth] = tree->count++;
}

// Any report ends the turn before it, unless that has led to a call.
static void end_turn(const ReportReader *reader, int test, int reason) {
    Attempt *turn = &reader->tree->at[reader->latest[reader->depth]];
    if (reader->latest[reader->depth] > 0 && !turn->is_called) {
        turn->test = test;
        turn->reason = reason;
    } else if (reader->latest[reader->depth] == 0 && reader->depth > 0) {
        reader->tree->at[reader->caller[reader->depth]].exit_test = test;
        reader->tree->at[reader->caller[reader->depth]].reason = reason;
    }
}

static bool take_call(ReportReader *reader, int site, Finding *why) {
    const int latest = reader->latest[reader->depth];
    const bool has_turn = latest > 0 && !reader->tree->at[latest].is_called;
    if ((!has_turn && reader->depth > 0) || (reader->search != 0 && reader->search != site))
        return REJECT(why, "follow.two-calls");
    const int called = has_turn ? latest : add_attempt(reader, NULL, 0, 0);
    reader->tree->at[called].is_called = true;
    reader->search = site;
    reader->caller[++reader->depth] = called;
    reader->latest[reader->depth] = 0;
    return true;
}

// A search that recurses without end is read as far as any board could need.
static bool read_reports(Attempts *tree, const char *at, const Outline *outline,
                         const ChoiceLoops *loops, Finding *why) {
    ReportReader reader = {.tree = tree};
    add_attempt(&reader, NULL, 0, 0);
    for (const char *end = NULL; (end = strchr(at, '\n')) != NULL && reader.depth < DEEPEST;
         at = end + 1) {
        long long field[5];
        char *next = (char *)at + 1;
        for (int i = 0; i < LENGTH(field); i++)
            field[i] = next < end ? strtoll(next, &next, 10) : 0;
        const long long tokens = outline->tokens.end - outline->tokens.first;
        const int test = field[3] >= -tokens && field[3] <= tokens ? (int)field[3] : 0;
        const int reason = field[4] > 0 && field[4] <= tokens ? (int)field[4] : 0;
        if (*at == 'R' && reader.depth == 0) {
            tree->count = 1;
            reader = (ReportReader){.tree = tree};
        }
        if (*at != 'R')
            end_turn(&reader, test, reason);
        for (const ChoiceLoop *loop = loops->loop; *at == 'T' && loop < loops->loop + loops->count;
             loop++)
            if (loop->head - outline->tokens.first + 1 == field[0])
                add_attempt(&reader, loop, field[1], field[2]);
        if (*at == 'E' && !take_call(&reader, (int)field[0], why))
            return false;
        if (*at == 'L' && reader.depth > 0)
            tree->at[reader.caller[reader.depth--]].has_returned = true;
    }
    tree->at[0].is_called = true;
    tree->at[0].has_returned = reader.depth == 0;
    return reader.search != 0 || REJECT(why, "follow.never-called");
}

// Outside the search there is one call of it, or a loop that places the first queen. A loop over
// half of an odd board may be followed by a call for the middle.
static bool find_root(Attempts *tree, Finding *why) {
    int calls = 0, plain = 0, last = 0, looped = 0;
    for (int i = 1; i < tree->count; i++) {
        const Attempt *each = &tree->at[i];
        if (each->parent != 0 || !each->is_called)
            continue;
        if (each->loop != NULL && looped > 0 && each->loop != tree->at[looped].loop)
            return REJECT(why, "follow.two-searches");
        calls++;
        plain += each->loop == NULL;
        looped = each->loop != NULL ? i : looped;
        last = i;
    }
    Attempt *middle = &tree->at[last];
    if (calls == 1 && (plain == 1 || middle->has_returned)) {
        tree->count -= last;
        memmove(tree->at, middle, (size_t)tree->count * sizeof(Attempt));
        for (int i = 0; i < tree->count; i++)
            tree->at[i].parent = tree->at[i].parent > last ? tree->at[i].parent - last : 0;
        return true;
    }
    if (plain == 1 && middle->loop == NULL && 2 * calls - 1 == tree->n) {
        const Attempt *before = &tree->at[looped];
        middle->loop = before->loop;
        middle->value[0] = middle->value[1] =
            before->loop->kind == BY_BIT ? before->value[0] * 2 : before->value[0] + 1;
        return true;
    }
    return (plain == 0 && calls > 1) || REJECT(why, "follow.two-searches");
}

static void link_attempts(Attempts *tree) {
    for (int i = 1; i < tree->count; i++)
        tree->at[i].depth = tree->at[tree->at[i].parent].depth + 1;
    for (int i = tree->count - 1; i >= 0; i--) {
        Attempt *each = &tree->at[i];
        each->end = each->end > i ? each->end : i + 1;
        tree->at[each->parent].end =
            each->end > tree->at[each->parent].end ? each->end : tree->at[each->parent].end;
    }
}

// The base is 1 if the values reach N and never 0. False unless each call's choices are different
// squares, none of them far off the board.
static bool read_squares(Attempts *tree, bool by_element) {
    bool has_0 = false, has_n = false;
    for (Attempt *each = tree->at + 1; each < tree->at + tree->count; each++) {
        const ChoiceKind kind = each->loop->kind;
        const int64_t value = each->value[kind == BY_ELEMENT && by_element];
        const int64_t row = kind == BY_SQUARE ? each->value[1] : 0;
        if (each->depth > tree->m)
            continue;
        if (kind == BY_BIT ? value == 0 || value == NO_VALUE
                           : value < -1 || value > tree->n + 1 || row < 0 || row > tree->n)
            return false;
        each->square =
            (Square){(int)row, kind == BY_BIT ? __builtin_ctzll((uint64_t)value) : (int)value};
        has_0 |= kind != BY_BIT && value == 0;
        has_n |= kind != BY_BIT && value == tree->n;
        tree->scans_whole_board |= kind == BY_SQUARE;
    }
    const int base = is_sequence(tree->rule) ? has_n || !has_0 : has_n && !has_0;
    for (int i = 0; i < tree->count; i++) {
        uint64_t taken[MAX_N + 3] = {0};
        EACH_CHILD (child, tree, i) {
            Attempt *each = &tree->at[child];
            if (each->depth > tree->m)
                break;
            each->square.column -= each->loop->kind != BY_BIT ? base : 0;
            each->square.row =
                each->loop->kind == BY_SQUARE ? each->square.row - base : each->depth - 1;
            const uint64_t bit = (uint64_t)each->is_called << (each->square.column & 63);
            if ((taken[each->square.row + 1] & bit) != 0)
                return false;
            taken[each->square.row + 1] |= bit;
        }
    }
    return !tree->scans_whole_board || !is_sequence(tree->rule);
}

bool is_on_board(const Attempts *tree, Square square) {
    return square.column >= 0 && square.column < tree->n && square.row >= 0 && square.row < tree->m;
}

Queens queens_at(const Attempts *tree, int place) {
    Queens queens = {.count = tree->at[place].depth};
    for (; place > 0; place = tree->at[place].parent)
        queens.at[tree->at[place].depth - 1] = tree->at[place].square;
    return queens;
}

static bool has_tried(const Attempts *tree, const Attempt *attempt) {
    return attempt->end > attempt - tree->at + 1;
}

// Such a search calls itself for every square, and a call that returns at once is a refusal.
static bool tests_on_entry(const Attempts *tree) {
    int attacked = 0, given_up = 0;
    for (const Attempt *each = tree->at; each < tree->at + tree->count; each++) {
        const bool counts =
            each->depth == 2 && each->is_called && each->is_attacked && each->loop->kind != BY_BIT;
        attacked += counts;
        given_up += counts && each->has_returned && !has_tried(tree, each);
    }
    return tree->m > 2 && given_up > 0 && 4 * given_up >= attacked;
}

// On the last row, a queen may get no call, or a call that looks like a refusal. What refuses a
// square is therefore learnt from the rows above.
static void find_placed(Attempts *tree, size_t tokens) {
    bool *const flags = zeroed(4 * tokens + 2, sizeof(bool));
    bool *refuses_before = flags + tokens;
    bool *refuses_after = flags + 3 * tokens + 1;
    const bool is_on_entry = tests_on_entry(tree);
    bool calls_on_last_row = false;
    for (const Attempt *each = tree->at + 1; each < tree->at + tree->count; each++) {
        refuses_before[each->test] |= each->depth < tree->m && !each->is_called;
        refuses_after[each->exit_test] |= is_on_entry &&
                                          (each->depth < tree->m - 1 || each->depth == 2) &&
                                          each->has_returned && !has_tried(tree, each);
        calls_on_last_row |= each->depth == tree->m && each->is_called;
    }
    tree->at[0].is_placed = true;
    for (Attempt *each = tree->at + 1; each < tree->at + tree->count; each++) {
        const bool is_last = each->depth == tree->m;
        const bool is_given_up = each->has_returned && !has_tried(tree, each) &&
                                 refuses_after[each->exit_test] &&
                                 (each->exit_test != 0 || !is_last || each->is_attacked);
        each->is_placed = each->depth <= tree->m && tree->at[each->parent].is_placed &&
                          (each->is_called ? !is_given_up
                                           : is_last && !calls_on_last_row && each->test != 0 &&
                                                 !refuses_before[each->test]);
    }
    free(flags);
}

bool read_attempts(Attempts *tree, const char *reports, const Outline *outline,
                   const ChoiceLoops *loops, Finding *why) {
    if (!read_reports(tree, reports, outline, loops, why) || !find_root(tree, why))
        return false;
    link_attempts(tree);
    if (!read_squares(tree, true) && !read_squares(tree, false))
        return REJECT(why, "follow.no-squares");
    for (Attempt *each = tree->at + 1; each < tree->at + tree->count; each++) {
        if (each->depth > tree->m)
            continue;
        const Queens above = queens_at(tree, each->parent);
        each->is_attacked =
            !is_on_board(tree, each->square) || is_forbidden(tree->rule, &above, each->square);
    }
    find_placed(tree, (size_t)(outline->tokens.end - outline->tokens.first));
    return true;
}
