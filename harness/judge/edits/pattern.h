// Matches the patterns of data/edits/, whose README.md defines their words.
#ifndef NQUEENS_PATTERN_H
#define NQUEENS_PATTERN_H

#include "judge/edits/editor.h"

typedef struct {
    const Statement *statement;
    Stretch part[10]; // the first is what changes; then one for each hole and set
    int parts;
    const char *set; // the last set that matched, or NULL
} PatternFit;

// Splits it at spaces, but for those in a set.
Words pattern_of(const char *text);
// Whether it fits the tokens from here on, within the head of their statement.
bool fits(const Editor *editor, const Words *pattern, const Token *at, PatternFit *fit);
// Whether all of these conditions hold.
bool applies(const Editor *editor, const Words *conditions, const Statement *statement);
// choices.c: what an @word can stand for, the likeliest first. For words_free().
Words choices_for(const Editor *editor, const char *word, const PatternFit *fit);

#endif
