#include "judge/edits/pattern.h"

#include "judge/edits/reading.h"

#include <ctype.h>
#include <string.h>

Words pattern_of(const char *text) {
    Words words = {0};
    for (const char *at = text; *at != '\0'; at += strspn(at, " ")) {
        size_t length = strcspn(at, " {");
        length += at[length] == '{' ? strcspn(at + length, "}") : 0;
        words_add(&words, line("%.*s", (int)length, at).text); // without its closing brace
        at += length + (at[length] == '}');
    }
    return words;
}

static bool is_word(const char *word, const char *wanted) {
    return strcmp(word, wanted) == 0;
}

// A variable that is being used, not declared or given a value.
static bool is_used(const Statement *statement, const Token *token) {
    const Token *sign = find_in(statement, "= in of");
    const bool is_target = sign != NULL && token < sign && token->depth == sign->depth &&
                           is(token + 1, "= , in of") && !is(statement->first, "if elif");
    return token->kind == NAME && statement->name == NULL && !is_target && !is(token - 1, ".") &&
           (token[-1].kind != NAME || token->indent >= 0 || is_keyword(token - 1));
}

// A short name that nothing gives a value is taken for a mistyped one.
static bool is_scalar(const Editor *editor, const Token *token) {
    return !is(token + 1, "( . [ ::") && !is(token, "do") && !is_keyword(token) &&
           (is_one_of(token, &editor->scalars) ||
            (token->length <= 2 && !is_one_of(token, &editor->arrays)));
}

static bool is_also_outside(const Outline *outline, const Token *name) {
    const Statement *function = function_around(statement_of(outline, name));
    for (const Token *at = outline->tokens.first; at < outline->tokens.end; at++) {
        const Statement *user = statement_of(outline, at);
        if (function != NULL && are_same(at, name) && user->name == NULL &&
            !is_inside(user, function) &&
            (function_around(user) == NULL || is_inside(function, function_around(user))))
            return true;
    }
    return false;
}

static bool is_value(const Token *first, const Token *last) {
    return (first->kind != SYMBOL || is(first, "( [")) && first->kind != DIRECTIVE &&
           !is_keyword(first) && operand_last(first) == last && operand_first(last) == first;
}

static bool is_sum(const Token *first, const Token *last) {
    const Token *end = operand_last(first);
    return is_value(first, end) && (is(end + 1, "+ - *") ? is_sum(end + 2, last) : end == last);
}

static bool bounds_test(const Token *token, int depth) {
    return token->depth < depth ||
           is(token, "and or && || if elif else while return : ; = , ? for =>");
}

static bool is_test(const Statement *statement, const Token *first, const Token *last) {
    for (const Token *at = first; at <= last; at++)
        if (at->depth == first->depth && bounds_test(at, at->depth))
            return false;
    return bounds_test(first - 1, first->depth) &&
           (last == statement->head_last || bounds_test(last + 1, first->depth));
}

static bool is_size(const Editor *editor, const Token *first) {
    if (is_python(editor))
        return (is(first - 1, "*") && is(first - 2, "]")) ||
               (is(first - 2, "range") && is(first - 4, "_"));
    if (!is(first - 1, "["))
        return (is(first - 1, "(") &&
                (is(first - 2, "Array resize assign") || is(first - 3, ">"))) ||
               (is(first - 1, "=") && is(first - 4, "const final") && first->kind == NUMBER);
    const Token *name = operand_first(first - 1 + first[-1].span);
    return is(name - 1, "new int bool char long short") || (is(name - 1, ",") && name->depth == 0);
}

static bool fills(const Editor *editor, const char *hole, const Statement *statement,
                  Stretch tokens) {
    const Token *first = tokens.first;
    const Token *last = tokens.last;
    if (is_word(hole, "ANY"))
        return true;
    if (is_word(hole, "TEST"))
        return is_test(statement, first, last);
    if (is_word(hole, "SUM"))
        return !is(first - 1, "+ - *") && is_sum(first, last);
    if (is_word(hole, "VALUE"))
        return is_value(first, last);
    if (is_word(hole, "SIZE") || is_word(hole, "FIXED"))
        return is_value(first, last) && is_size(editor, first) &&
               (first->kind == NUMBER) == is_word(hole, "FIXED");
    if (is_word(hole, "CALL"))
        return is_value(first, last) && is(last, ")") && last + last->span - 1 != statement->name &&
               function_named(&editor->outline, last + last->span - 1) != NULL;
    return first == last &&
           (is_word(hole, "NAME")     ? first->kind == NAME && !is_keyword(first)
            : is_word(hole, "SCALAR") ? is_used(statement, first) && is_scalar(editor, first)
            : is_word(hole, "ARRAY")
                ? is_used(statement, first) && is_one_of(first, &editor->arrays)
            : is_word(hole, "OUTER")
                ? first->kind == NAME && is_also_outside(&editor->outline, first)
            : is_word(hole, "NUMBER") ? first->kind == NUMBER && first->length <= 2
            : is_word(hole, "TEXT")   ? first->kind == STRING && first->length >= 2
            : is_word(hole, "FILE")
                ? first->kind == STRING && strstr(spelling(first).text, ".txt") != NULL
                : is_word(hole, "MACRO") && starts_with(first->at, "#define"));
}

static bool fits_rest(const Editor *editor, char *const *word, const Token *at, PatternFit *fit) {
    const Statement *statement = fit->statement;
    if (*word == NULL) {
        fit->part[0].last = fit->part[0].last != NULL ? fit->part[0].last : at - 1;
        return true;
    }
    const char *set = strchr(*word, '{');
    if (set != NULL && set != *word)
        return is(strstr(*word, "after{") != NULL ? at - 1 : at, set + 1) !=
                   starts_with(*word, "not-") &&
               fits_rest(editor, word + 1, at, fit);
    if (is_word(*word, "[[") || is_word(*word, "]]")) {
        *(**word == '[' ? &fit->part[0].first : &fit->part[0].last) = at - (**word == ']');
        return fits_rest(editor, word + 1, at, fit);
    }
    if (is_word(*word, "START") || is_word(*word, "END"))
        return at == (**word == 'S' ? statement->first
                                    : statement->head_last + !is(statement->head_last, ";")) &&
               fits_rest(editor, word + 1, at, fit);
    const bool is_hole = isupper((unsigned char)(*word)[0]) && isupper((unsigned char)(*word)[1]);
    if (!is_hole && set == NULL)
        return at <= statement->head_last && is(at, *word) &&
               fits_rest(editor, word + 1, at + 1, fit);
    const int part = fit->parts;
    fit->set = set != NULL ? set + 1 : fit->set;
    for (const Token *next = at; next <= statement->head_last && (!is_hole || next->span >= 0);) {
        fit->part[part] = (Stretch){at, is_hole ? next + next->span : at};
        fit->parts = part + 1;
        next = fit->part[part].last + 1;
        if (!is_hole)
            return is(at, set + 1) && fits_rest(editor, word + 1, next, fit);
        if (next <= statement->head_last + 1 && fills(editor, *word, statement, fit->part[part]) &&
            fits_rest(editor, word + 1, next, fit))
            return true;
    }
    return false;
}

bool fits(const Editor *editor, const Words *pattern, const Token *at, PatternFit *fit) {
    *fit = (PatternFit){
        .statement = statement_of(&editor->outline, at), .part = {{at, NULL}}, .parts = 1};
    return fits_rest(editor, pattern->word, at, fit);
}

// Whether the program, or the judge's call, begins in this block.
static bool is_entry(const Editor *editor, const Statement *block) {
    const char *function = editor->problem->function;
    if (block->name != NULL)
        return is(block->name, function != NULL ? function : "main");
    return function == NULL && (is_python(editor) || editor->outline.syntax == SYNTAX_JAVASCRIPT) &&
           (block->parent == NULL || find_in(block, "__name__ on") != NULL);
}

static bool holds_recursion(const Outline *outline, const Statement *block) {
    for (const Statement *inner = block; inner < outline->end && is_inside(inner, block); inner++)
        if (recurses(outline, inner))
            return true;
    return false;
}

static bool holds(const Editor *editor, const char *condition, const Statement *statement) {
    static const char *const syntaxes[] = {[SYNTAX_C] = "c",
                                           [SYNTAX_JAVA] = "java",
                                           [SYNTAX_PYTHON] = "python",
                                           [SYNTAX_JAVASCRIPT] = "javascript"};
    const Outline *outline = &editor->outline;
    const Statement *next = statement->next;
    const char *set = strchr(condition, '{');
    if (set != NULL)
        return starts_with(condition, "file{")
                   ? find_token(outline->tokens.first, outline->tokens.end, set + 1) != NULL
               : starts_with(condition, "in{")
                   ? is(statement->parent->first, set + 1) && statement->parent->parent != NULL
               : starts_with(condition, "ends{")
                   ? statement->last_child != NULL && is(statement->last_child->first, set + 1)
               : starts_with(condition, "problem{") ? is_among(set + 1, editor->problem->kind->name,
                                                               strlen(editor->problem->kind->name))
                                                    : find_in(statement, set + 1) != NULL;
    return is_word(condition, "simple")     ? is_simple(statement)
           : is_word(condition, "function") ? statement->name != NULL
           : is_word(condition, "local")    ? function_around(statement) != NULL
           : is_word(condition, "chained")  ? continues_chain(next)
           : is_word(condition, "prints")   ? prints(statement)
           : is_word(condition, "recurses") ? recurses(outline, statement)
           : is_word(condition, "searches") ? holds_recursion(outline, statement)
           : is_word(condition, "entry")    ? is_entry(editor, statement->parent)
           : is_word(condition, "called")   ? editor->problem->function != NULL
           : is_word(condition, "numbered") ? editor->problem->input == NUMBERED_CASES
           : is_word(condition, "last")     ? next == NULL || is(next->first, "return")
           : is_word(condition, "angled")
               ? find_in(statement, "cin cout vector pair set map stack queue deque array function "
                                    "List ArrayList Set HashSet Stack") != NULL &&
                     !is_python(editor) && outline->syntax != SYNTAX_JAVASCRIPT
               : is_word(condition, syntaxes[outline->syntax]);
}

bool applies(const Editor *editor, const Words *conditions, const Statement *statement) {
    for (size_t i = 0; i < conditions->count; i++) {
        const bool is_denied = conditions->word[i][0] == '!';
        if (holds(editor, conditions->word[i] + is_denied, statement) == is_denied)
            return false;
    }
    return true;
}
