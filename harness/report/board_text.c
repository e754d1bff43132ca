#include "report/board_text.h"

#include "base/terminal.h"

#include <string.h>

static const char LIGHT_SQUARE[] = "\033[38;5;16;48;5;223m";
static const char DARK_SQUARE[] = "\033[38;5;16;48;5;180m";

void blank_board(BlankBoard *blank, BoardView view) {
    Text *out = &blank->text;
    *out = (Text){0};
    blank->view = view;
    text_printf(out, "    %s", tone(FAINT));
    for (int column = 0; column < view.columns; column++) // a sequence's values start at 1
        text_printf(out, "%3d", column + is_sequence(view.rule));
    text_printf(out, "%s\n", tone(PLAIN));
    for (int row = 0; row < view.rows; row++) {
        text_printf(out, "%s%4d%s ", tone(FAINT), row, tone(PLAIN));
        for (int column = 0; column < view.columns; column++) {
            if (stdout_has_color())
                text_put(out, (row + column) % 2 == 0 ? LIGHT_SQUARE : DARK_SQUARE);
            blank->middle[row][column] = (uint16_t)(out->length + 1);
            text_put(out, stdout_has_color() ? "   " : column + 1 < view.columns ? " . " : " .");
        }
        text_printf(out, "%s\n", tone(PLAIN));
    }
}

static void paint(char *board, const BlankBoard *blank, const Queens *queens) {
    static const char MARKS[] = {[PAINTED] = 'x', [STALE_PAINT] = '!', [MISSING_PAINT] = '?'};
    const BoardView *view = &blank->view;
    for (int row = 0; row < view->rows; row++) {
        for (int column = 0; column < view->columns; column++) {
            const int cell = view->paint != NULL ? view->paint->cell[row * view->columns + column]
                             : is_forbidden(view->rule, queens, (Square){row, column}) ? PAINTED
                                                                                       : UNPAINTED;
            if (cell != UNPAINTED)
                board[blank->middle[row][column]] = MARKS[cell];
        }
    }
}

// A line has no space at its end, so there the closing bracket must make room for itself.
static void put_brackets(Text *out, size_t middle) {
    if (out->bytes[middle + 1] == '\n') {
        text_extend(out, 1);
        memmove(out->bytes + middle + 2, out->bytes + middle + 1, out->length - middle - 2);
    }
    out->bytes[middle - 1] = '[';
    out->bytes[middle + 1] = ']';
}

void fill_board(Text *out, const BlankBoard *blank, const Queens *queens) {
    const BoardView *view = &blank->view;
    const size_t start = out->length;
    text_add(out, blank->text.bytes, blank->text.length);
    if (view->paint != NULL || view->shows_attacks)
        paint(out->bytes + start, blank, queens);
    size_t middle[MAX_N] = {0};
    for (int i = 0; i < queens->count; i++) {
        if (queens->at[i].row >= view->rows)
            continue;
        middle[i] = start + blank->middle[queens->at[i].row][queens->at[i].column];
        out->bytes[middle[i]] = is_sequence(view->rule) ? '*' : 'Q';
    }
    int pair[2];
    if (is_sequence(view->rule) || !find_attack(queens, pair))
        return;
    const int later = middle[pair[1]] > middle[pair[0]];
    put_brackets(out, middle[pair[later]]);
    put_brackets(out, middle[pair[!later]]);
}

void draw_board(Text *out, const char *indent, const Queens *queens, int n, bool shows_attacks) {
    BlankBoard blank;
    blank_board(&blank, (BoardView){.rows = n, .columns = n, .shows_attacks = shows_attacks});
    Text board = {0};
    fill_board(&board, &blank, queens);
    text_put_lines(out, indent, board.bytes);
    text_free(&board);
    text_free(&blank.text);
}
