// The statements of a source file, as a tree. It is found from brackets and indentation alone.
#ifndef NQUEENS_OUTLINE_H
#define NQUEENS_OUTLINE_H

#include "run/tokens.h"

// An `else` is a statement of its own, after its `if`.
typedef struct Statement {
    const Token *first;
    const Token *head_last; // the last before its body; or if it has none, its last
    const Token *last;
    const Token *name; // of the function that it defines, or NULL
    struct Statement *parent, *previous, *next, *first_child, *last_child;
} Statement;

typedef struct {
    Syntax syntax;
    Tokens tokens;
    Statement *root;          // the whole file. The others follow it, in order...
    Statement *end;           // ...up to here
    const Statement **holder; // for each token, the innermost one
} Outline;

enum { MOST_TOKENS = 6000 }; // a longer file is given no statements

Outline outline_of(const char *source, Syntax syntax);
void outline_free(Outline *outline);

const Statement *statement_of(const Outline *outline, const Token *token);

// The nearest around it, or NULL.
const Statement *function_around(const Statement *statement);
const Statement *function_named(const Outline *outline, const Token *name);

bool is_simple(const Statement *statement); // it has no body
bool is_loop(const Statement *statement);
bool is_inside(const Statement *statement, const Statement *outer);
// These look at its head only.
const Token *find_in(const Statement *statement, const char *words);
// The function of this file that it calls, or NULL.
const Statement *callee_of(const Outline *outline, const Statement *statement);
bool recurses(const Outline *outline, const Statement *statement);
bool prints(const Statement *statement);

#endif
