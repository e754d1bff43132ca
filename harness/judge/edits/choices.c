// What each @word in the code of a rewrite can stand for.
#include "judge/edits/pattern.h"
#include "judge/edits/reading.h"

#include <ctype.h>
#include <string.h>

// NULL if the word is no idiom, and "" if this language lacks it.
static const char *idiom(const Editor *editor, const char *word) {
    static const char *const idioms[][5] = {
        // C, Java, Python and JavaScript, in the order of Syntax
        {"abs", "abs", "Math.abs", "abs", "Math.abs"},
        {"or", "||", "||", "or", "||"},
        {"and", "&&", "&&", "and", "&&"},
        {"not", "!", "!", "not ", "!"},
        {"true", "1", "true", "True", "true"},
        {"false", "0", "false", "False", "false"},
        {"int", "int", "int", "", "let"},
        {"print", "printf(\"%d\\n\", ", "System.out.println(", "print(", "console.log("},
        {"read", "", "new java.util.Scanner(System.in).nextInt()", "int(input())",
         "Number(require('fs').readFileSync(0, 'utf8'))"}};
    for (int i = 0; i < LENGTH(idioms); i++)
        if (strcmp(idioms[i][0], word) == 0)
            return idioms[i][1 + editor->outline.syntax];
    return NULL;
}

// Those that the statement or a block around it names come first.
static void add_variables(Words *choices, const Editor *editor, const Words *names,
                          const Statement *statement) {
    for (const Statement *around = statement; around != NULL; around = around->parent)
        for (size_t i = 0; i < names->count; i++)
            if ((around->parent == NULL || find_in(around, names->word[i]) != NULL) &&
                is_in_reach(editor, names->word[i], statement))
                add_once(choices, names->word[i]);
}

// What its function indexes elsewhere, of the arrays that the statement does not name.
static void add_elements(Words *choices, const Editor *editor, const Statement *statement) {
    const Statement *function = function_around(statement);
    for (const Token *at = function != NULL ? function->head_last : NULL;
         function != NULL && at < function->last; at++)
        if (is_one_of(at, &editor->arrays) && is(at + 1, "[") &&
            find_in(statement, spelling(at).text) == NULL)
            add_once(choices, text_between(operand_first(at), operand_last(at)).text);
}

static bool is_called_from_outside(const Outline *outline, const Statement *function) {
    for (const Token *at = outline->tokens.first; at < outline->tokens.end; at++)
        if (are_same(at, function->name) && !is_inside(statement_of(outline, at), function))
            return true;
    return false;
}

// Each parameter gets the variable of its name, or else an empty list or `other`.
static Line call_of(const Editor *editor, const Statement *function, const Statement *caller,
                    const char *other) {
    const Token *open = find_in(function, "(");
    Line values = line("%s", "");
    for (const Token *at = open; open != NULL && at < open + open->span; at++)
        if (at->kind == NAME && is(at + 1, ", ) : [") && !is(at, "self void int boolean") &&
            !is(at - 1, ": ="))
            values =
                line("%s%s%s", values.text, values.text[0] != '\0' ? ", " : "",
                     is_in_reach(editor, spelling(at).text, caller) ? spelling(at).text
                     : is_one_of(at, &editor->arrays) && !isalpha((unsigned char)*other) ? "[]"
                                                                                         : other);
    return line("%s(%s)", spelling(function->name).text, values.text);
}

static void add_calls(Words *choices, const Editor *editor, const Statement *caller) {
    const Outline *outline = &editor->outline;
    Words values = {0};
    WORDS_ADD(&values, "0", "1", idiom(editor, "read"));
    add_variables(&values, editor, &editor->scalars, caller);
    add_variables(&values, editor, &editor->arrays, caller);
    for (const Statement *function = outline->root; function < outline->end; function++)
        if (function->name != NULL && !is(function->name, "main") &&
            !is(function->name,
                editor->problem->function != NULL ? editor->problem->function : "") &&
            (function == caller || !is_inside(caller, function)) &&
            !is_called_from_outside(outline, function))
            for (size_t i = 0; i < values.count; i++)
                add_once(choices, call_of(editor, function, caller, values.word[i]).text);
    words_free(&values);
}

// Keeps only the places for values, the line breaks and what the judges' formats have.
static Line bare_text(const char *inside) {
    Line bare = line("%s", "");
    char *end = bare.text;
    for (const char *at = inside; *at != '\0';) {
        const size_t span = *at == '%'                 ? 1 + strcspn(at, "ds")
                            : *at == '\\'              ? 2
                            : *at == '{' || *at == '$' ? 1 + strcspn(at, "}")
                            : *at == '#' && end == bare.text
                                ? 1
                                : *at == ' ' && end > bare.text && strchr(" #", end[-1]) == NULL;
        end = stpncpy(end, at, strnlen(at, span));
        at += span > 0 ? strnlen(at, span) : 1;
    }
    *end = '\0';
    return bare;
}

static void add_texts(Words *choices, const Token *token) {
    const Line whole = spelling(token);
    const int start = 1 + (int)strcspn(whole.text, "\"'`");
    if (start >= (int)strlen(whole.text))
        return;
    const Line inside = line("%.*s", token->length - start - 1, token->at + start);
    const Line bare = bare_text(inside.text);
    const char *const texts[][2] = {{bare.text, ""},  {inside.text, " "}, {inside.text, "\\n"},
                                    {"#", bare.text}, {"", ""},           {" ", ""},
                                    {"\\n", ""},      {"#", ""},          {bare.text, "\\n"}};
    for (int i = 0; i < LENGTH(texts); i++)
        add_once(choices, line("%.*s%s%s%c", start, token->at, texts[i][0], texts[i][1],
                               token->at[start - 1])
                              .text);
}

// The token is a number, or a macro that ends in one.
static void add_numbers(Words *choices, const Token *token, bool are_sizes) {
    const Line text = line("%.*s", (int)strcspn(spelling(token).text, "/"), token->at);
    const char *space = text.text + strlen(text.text);
    while (space > text.text && space[-1] == ' ')
        space--;
    const char *digits = space;
    while (digits > text.text && isdigit((unsigned char)digits[-1]))
        digits--;
    const long value = digits < space ? strtol(digits, NULL, 10) : 100;
    const long step = value == 1 ? -1 : 1;
    const long others[] = {are_sizes ? 16 : value + step, are_sizes ? 32 : value - step};
    for (int i = 0; i < LENGTH(others) && value < 100; i++)
        if (!are_sizes || others[i] > value)
            add_once(choices, line("%.*s%ld%s", (int)(digits - text.text), text.text, others[i],
                                   spelling(token).text + (space - text.text))
                                  .text);
}

Words choices_for(const Editor *editor, const char *word, const PatternFit *fit) {
    // What goes into a function can use its variables.
    const Statement *statement = fit->statement->name != NULL && fit->statement->last_child != NULL
                                     ? fit->statement->last_child
                                     : fit->statement;
    Words choices = {0};
    if (idiom(editor, word) != NULL && *idiom(editor, word) != '\0')
        words_add(&choices, idiom(editor, word));
    else if (strcmp(word, "other") == 0)
        choices = pattern_of(fit->set);
    else if (strcmp(word, "scalar") == 0)
        add_variables(&choices, editor, &editor->scalars, statement);
    else if (strcmp(word, "array") == 0)
        add_variables(&choices, editor, &editor->arrays, statement);
    else if (strcmp(word, "counter") == 0)
        add_variables(&choices, editor, &editor->counters, statement);
    else if (strcmp(word, "element") == 0)
        add_elements(&choices, editor, statement);
    else if (strcmp(word, "call") == 0)
        add_calls(&choices, editor, fit->statement);
    else if (strcmp(word, "text") == 0)
        add_texts(&choices, fit->part[0].first);
    else if (strcmp(word, "neighbor") == 0 || strcmp(word, "larger") == 0)
        add_numbers(&choices, fit->part[0].first, *word == 'l');
    return choices;
}
