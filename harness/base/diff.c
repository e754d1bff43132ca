// From a line that differs, it looks for the nearest place where both lists go on alike. That needs
// no memory, and little time unless the change is long.
#include "base/diff.h"

#include <string.h>

static bool are_alike(const Words *before, size_t i, const Words *after, size_t j) {
    return i < before->count && j < after->count && strcmp(before->word[i], after->word[j]) == 0;
}

// A blank line or a lone brace proves little, so the line after it must agree too.
static bool meet(const Words *before, size_t i, const Words *after, size_t j) {
    for (; are_alike(before, i, after, j); i++, j++)
        if (before->word[i][strspn(before->word[i], " \t{}")] != '\0')
            return true;
    return i == before->count && j == after->count;
}

bool next_change(const Words *before, const Words *after, Change *change) {
    size_t i = change->old_end;
    size_t j = change->new_end;
    while (are_alike(before, i, after, j))
        i++, j++;
    const size_t old_left = before->count - i;
    const size_t new_left = after->count - j;
    for (size_t size = 1; size <= old_left + new_left; size++) {
        for (size_t removed = size > new_left ? size - new_left : 0;
             removed <= size && removed <= old_left; removed++) {
            *change = (Change){i, i + removed, j, j + size - removed};
            if (meet(before, change->old_end, after, change->new_end))
                return true;
        }
    }
    return false;
}
