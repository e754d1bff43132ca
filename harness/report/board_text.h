// A board for the terminal.
#ifndef NQUEENS_BOARD_TEXT_H
#define NQUEENS_BOARD_TEXT_H

#include "base/text.h"
#include "search/variables.h"

typedef struct {
    int rows;
    int columns;
    Rule rule;
    bool shows_attacks;    // x on each square that the rule now forbids
    const Variable *paint; // the variant's own, to show instead; may be NULL
} BoardView;

// Two queens that attack each other are put in brackets.
void draw_board(Text *out, const char *indent, const Queens *queens, int n, bool shows_attacks);

// For many boards of one size: the empty one is drawn once, and copied. The caller frees its text.
typedef struct {
    BoardView view;
    Text text;
    uint16_t middle[MAX_N][MAX_N]; // of each square, in that text
} BlankBoard;

void blank_board(BlankBoard *blank, BoardView view);
void fill_board(Text *out, const BlankBoard *blank, const Queens *queens);

#endif
