// Makes a copy of a program that reports its choices. data/languages/README.md has the reports.
#include "run/follow/follow.h"

#include <string.h>

// How each family of languages calls its follow.* file.
static const struct {
    const char *file;
    const char *name_beside; // the program
    const char *import;
    const char *prefix; // of the functions there
    const char *test_start;
} REPORTERS[] = {
    [SYNTAX_C] = {"follow.h", "follow_.h", "#include \"follow_.h\"\n", "follow_", "!!("},
    [SYNTAX_JAVA] = {"follow.java", "Follow_.java", "", "Follow_.", "("},
    [SYNTAX_PYTHON] = {"follow.py", "follow_.py", "import follow_ as Follow_\n", "Follow_.", "("},
    [SYNTAX_JAVASCRIPT] = {"follow.cjs", "follow_.cjs",
                           "const Follow_ = module.require(\"./follow_.cjs\");\n", "Follow_.", "("},
};

// Puts what the copy calls where it will be found.
static void add_reporter(const Workspace *workspace) {
    const Language *language = workspace->program->language;
    const char *dot = strrchr(workspace->java_class, '.');
    Text text = {0};
    if (dot != NULL)
        text_printf(&text, "package %.*s;\n", (int)(dot - workspace->java_class),
                    workspace->java_class);
    text_put(&text, recipe_file(language, REPORTERS[language->syntax].file));
    workspace_set_file(workspace, REPORTERS[language->syntax].name_beside, text.bytes);
    text_free(&text);
}

// What goes before and after each token.
typedef struct {
    const Outline *outline;
    const char *prefix;
    Text *before;
    Text *after;
} Additions;

// A site in a report is the number of a token, from 1.
static int site_of(const Additions *additions, const Token *token) {
    return (int)(token - additions->outline->tokens.first) + 1;
}

static void put_before(const Additions *additions, const Token *token, Line text) {
    text_put(&additions->before[site_of(additions, token) - 1], text.text);
}

static void put_after(const Additions *additions, const Token *token, Line text) {
    text_put(&additions->after[site_of(additions, token) - 1], text.text);
}

// In Python, a line of its own with the same indentation, where the token begins one.
static void put_line_before(const Additions *additions, const Token *token, Line code) {
    put_before(additions, token,
               token->indent >= 0 && additions->outline->syntax == SYNTAX_PYTHON
                   ? line("%s\n%.*s", code.text, token->indent, token->at - token->indent)
                   : line("%s; ", code.text));
}

static void report_choice(const Additions *additions, const ChoiceLoop *choice) {
    const Line report =
        line("%swrite('T', %d, %s, %s)", additions->prefix, site_of(additions, choice->head),
             choice->value[0], choice->value[1][0] != '\0' ? choice->value[1] : "0");
    if (choice->after != NULL) {
        put_after(additions, choice->after, line(" if %s", report.text));
    } else if (choice->from != NULL || additions->outline->syntax == SYNTAX_PYTHON) {
        put_line_before(additions,
                        (choice->from != NULL ? choice->from : choice->loop->first_child)->first,
                        report);
    } else {
        put_after(additions, choice->loop->head_last, line("{%s;", report.text));
        put_after(additions, choice->loop->last, line("}"));
    }
}

static void report_calls(const Additions *additions, const Statement *search, int most_events) {
    const Token *brace = search->head_last + 1;
    const Line arguments = line("(%d, %d)", site_of(additions, search->name), most_events);
    if (additions->outline->syntax == SYNTAX_PYTHON) {
        put_line_before(additions, search->first, line("@Follow_.search%s", arguments.text));
    } else if (additions->outline->syntax == SYNTAX_C) {
        put_after(additions, brace, line("FOLLOW_SEARCH%s;", arguments.text));
    } else {
        put_after(additions, brace, line("Follow_.enter%s; try {", arguments.text));
        put_before(additions, brace + brace->span,
                   line("} finally { Follow_.write('L', 0, 0, 0); }"));
    }
}

// A file may run a test of its own before the judge calls it.
static void report_restart(const Additions *additions, const Statement *function) {
    if (additions->outline->syntax == SYNTAX_PYTHON)
        put_line_before(additions, function->first, line("@Follow_.restarts"));
    else
        put_after(additions, function->head_last + 1,
                  line("%swrite('R', 0, 0, 0);", additions->prefix));
}

static void report_test(const Additions *additions, const Statement *statement, bool is_in_search) {
    const Syntax syntax = additions->outline->syntax;
    const Token *keyword = statement->first + is(statement->first, "else");
    const Token *first = keyword + (syntax == SYNTAX_PYTHON ? 1 : 2);
    const Token *last = statement->head_last - 1;
    const bool declares =
        syntax != SYNTAX_PYTHON && ((first->kind == NAME && first[1].kind == NAME) ||
                                    find_in(statement, "; instanceof constexpr") != NULL);
    if (!is(keyword, "if elif") || first > last || declares)
        return;
    put_before(additions, first,
               line(" %stested(%d, %d, %s", additions->prefix, site_of(additions, keyword),
                    is_in_search, REPORTERS[syntax].test_start));
    put_after(additions, last, line("))"));
}

// The last token of the last choice in this function; NULL if it is no search.
static const Token *end_of_choices(const ChoiceLoops *loops, const Statement *function) {
    const Token *end = NULL;
    for (const ChoiceLoop *each = loops->loop; each < loops->loop + loops->count; each++)
        if (each->search == function && each->call > function->first &&
            each->call <= function->last)
            end = each->loop != NULL ? each->loop->last : each->call;
    return end;
}

// `function` is the one that the judge calls, or NULL.
static Text instrumented(const Outline *outline, const ChoiceLoops *loops, const char *function,
                         int most_events) {
    const Tokens tokens = outline->tokens;
    const size_t count = (size_t)(tokens.end - tokens.first);
    const Additions additions = {outline, REPORTERS[outline->syntax].prefix,
                                 zeroed(count, sizeof(Text)), zeroed(count, sizeof(Text))};
    for (const Statement *each = outline->root + 1; each < outline->end; each++) {
        if (each->name != NULL && function != NULL && is(each->name, function))
            report_restart(&additions, each);
        if (each->name != NULL && end_of_choices(loops, each) != NULL)
            report_calls(&additions, each, most_events);
        for (const ChoiceLoop *choice = loops->loop; choice < loops->loop + loops->count; choice++)
            if (statement_of(outline, choice->head) == each)
                report_choice(&additions, choice);
        const Statement *holder = function_around(each);
        const Token *end = holder != NULL ? end_of_choices(loops, holder) : NULL;
        if (holder != NULL && (end == NULL || each->first < end))
            report_test(&additions, each, end != NULL);
    }
    Text copy = {0};
    text_put(&copy, REPORTERS[outline->syntax].import);
    for (size_t i = 0; i < count; i++) {
        const Token *token = &tokens.first[i];
        const char *gap = i > 0 ? token[-1].at + token[-1].length : token->at;
        text_printf(&copy, "%.*s%s%.*s%s", (int)(token->at - gap), gap,
                    text_string(&additions.before[i]), token->length, token->at,
                    text_string(&additions.after[i]));
        text_free(&additions.before[i]);
        text_free(&additions.after[i]);
    }
    text_put(&copy, "\n");
    free(additions.before);
    free(additions.after);
    return copy;
}

// The copy only adds reports, so it can do no more harm than the program itself.
bool build_reporting_copy(Followed *followed, int most_events) {
    const Workspace *original = followed->original;
    followed->copy = program_copy(original->program);
    Text *source = &followed->copy.file[followed->file].text;
    text_free(source);
    *source = instrumented(&followed->outline, &followed->loops, original->problem->function,
                           most_events);
    workspace_open(&followed->workspace, &followed->copy, original->problem);
    add_reporter(&followed->workspace);
    return workspace_build(&followed->workspace, false, NULL);
}
