#include "judge/edits/reading.h"

#include <string.h>

enum { MOST_VARIABLES = 40 };

void add_once(Words *words, const char *word) {
    if (words->count < MOST_VARIABLES && !words_have(words, word))
        words_add(words, word);
}

static bool is_given_a_value(const Editor *editor, const Token *token) {
    const Statement *statement = statement_of(&editor->outline, token);
    const Token *sign = find_in(statement, "= in of");
    if (token->kind != NAME || is(token - 1, ".") || is(token, "self this void"))
        return false;
    return is(token + 1, "= += ++ in of") ||
           (is(token + 1, ", ) ; [ :") &&
            (statement->name != NULL || is(statement->first, "int static long bool") ||
             (sign != NULL && token < sign && is(token + 1, ","))));
}

static bool is_ever_indexed(Tokens tokens, const Token *name) {
    for (const Token *at = tokens.first; at < tokens.end; at++)
        if (are_same(at, name) && (is(at + 1, "[ .") || (is(at + 1, "=") && is(at + 2, "[ new"))))
            return true;
    return false;
}

void find_variables(Editor *editor) {
    const Tokens tokens = editor->outline.tokens;
    for (const Token *at = tokens.first; at < tokens.end; at++) {
        if (is_given_a_value(editor, at) && !is(at, "int not bool boolean char String list List"))
            add_once(is_ever_indexed(tokens, at) ? &editor->arrays : &editor->scalars,
                     spelling(at).text);
        const Statement *statement = statement_of(&editor->outline, at);
        const bool is_before = at == statement->first;
        if (is_simple(statement) &&
            (is(at, "+= ++") || (is(at, "=") && are_same(at - 1, at + 1) && is(at + 2, "+"))))
            add_once(&editor->counters, is_before
                                            ? text_between(at + 1, operand_last(at + 1)).text
                                            : text_between(operand_first(at - 1), at - 1).text);
    }
}

bool is_one_of(const Token *token, const Words *words) {
    for (size_t i = 0; i < words->count; i++)
        if (is(token, words->word[i]))
            return true;
    return false;
}

bool is_in_reach(const Editor *editor, const char *variable, const Statement *statement) {
    const Line name = line("%.*s", (int)strcspn(variable, ".["), variable);
    const Tokens tokens = editor->outline.tokens;
    for (const Token *at = tokens.first; (at = find_token(at, tokens.end, name.text)) != NULL;
         at++) {
        const Statement *user = statement_of(&editor->outline, at);
        const Statement *scope = user->name != NULL || (is_loop(user) && !is_python(editor))
                                     ? user
                                     : function_around(user);
        if (at == user->name || is(at - 1, ". ->"))
            continue;
        if (scope == NULL ||
            (is_inside(statement, scope) && statement->name == NULL && at <= statement->head_last))
            return true;
    }
    return false;
}

bool is_keyword(const Token *token) {
    return is(token, "if elif else while for return and or not in is of new break continue pass");
}

const Token *operand_first(const Token *last) {
    const Token *at = last + (last->span < 0 ? last->span : 0);
    if (at->span > 0 && (at[-1].span < 0 || at[-1].kind == NAME) && !is_keyword(at - 1) &&
        at->indent < 0 && !is(at - 1, "}"))
        return operand_first(at - 1);
    return is(at - 1, ". ->") ? operand_first(at - 2) : at;
}

const Token *operand_last(const Token *first) {
    const Token *at = first + (first->span > 0 ? first->span : 0);
    return at[1].indent >= 0    ? at
           : is(at + 1, "( [")  ? operand_last(at + 1)
           : is(at + 1, ". ->") ? operand_last(at + 2)
                                : at;
}

bool continues_chain(const Statement *statement) {
    return statement != NULL && is(statement->first, "elif else except catch finally");
}
