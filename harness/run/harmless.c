#include "run/harmless.h"

#include "base/csv_file.h"

#include <string.h>

static Text listed; // "RECIPE ROLE WORD" for each, between line breaks

static void take_row(const char *const cells[]) {
    for (const char *at = cells[2]; *at != '\0'; at += strspn(at, " ")) {
        const int length = (int)strcspn(at, " ");
        text_printf(&listed, "\n%s %s %.*s\n", cells[0], cells[1], length, at);
        at += length;
    }
}

static bool is_listed(const Program *program, const char *role, const char *word) {
    if (listed.length == 0)
        csv_read_asset("data/harmless.csv", (const char *const[]){"recipe", "role", "words", NULL},
                       take_row);
    return contains(&listed, line("\n%s %s %s\n", program->language->recipe, role, word).text);
}

static bool is_known_module(const Program *program, const char *name) {
    for (int i = 0; i < program->files; i++)
        if (strcmp(program->file[i].name, name) == 0 ||
            strcmp(program->file[i].name, line("%s.py", name).text) == 0)
            return true;
    return is_listed(program, "module", name);
}

static bool is_member(const Token *name) {
    return is(name - 1, ". ->");
}

// Whether a function or a type gets its name here.
static bool is_defined_at(const Token *name) {
    const Token *value = name + 2;
    return is(name - 1, "def function class struct enum define using") ||
           (is(name + 1, "(") && is(name + 2 + name[1].span, "{ const throws")) ||
           (is(name + 1, "=") &&
            (is(value, "lambda function [") || is(value + value->span + 1, "=>")));
}

typedef struct {
    const Program *program;
    Text functions; // that the program defines, and its types; each after a space
    Text variables; // whatever else it names for itself, which could be a field
    Line unknown;   // the first thing that is neither its own nor listed
} SourceScan;

static void note_names(SourceScan *scan, Tokens tokens) {
    for (const Token *at = tokens.first; at < tokens.end; at++) {
        const Token *alias = is(at, "typedef") ? find_token(at, tokens.end, ";") : NULL;
        if (alias != NULL || (at->kind == NAME && is_defined_at(at)))
            text_printf(&scan->functions, " %s", spelling(alias != NULL ? alias - 1 : at).text);
        else if (at->kind == NAME && (!is_member(at) || is(at + 1, "=")))
            text_printf(&scan->variables, " %s", spelling(at).text);
    }
}

// As in `vector<int> a(n), b(n)`. Its type has to be known.
static bool is_constructed(const SourceScan *scan, const Token *name) {
    if (is(name - 1, ",") && is(name - 2, ")"))
        return is_constructed(scan, name - 3 + name[-2].span);
    const Token *type = name - 1;
    while (is(name - 1, "> >>") && (type->kind == NAME || is(type, "< > >> , ::")) &&
           !is(type, "vector"))
        type--;
    return scan->program->language->syntax == SYNTAX_C && is(type, "vector string");
}

// Whether this call can open a file only to read it.
static bool only_reads(const Token *open) {
    const Token *comma = find_token(open, open + open->span, ",");
    return comma == NULL || is(comma + 1, "\"r\" 'r' \"rt\"");
}

static bool is_harmless_name(const SourceScan *scan, const Token *name) {
    const Program *program = scan->program;
    const bool is_called = is(name + 1, "(");
    const bool is_type = program->language->syntax == SYNTAX_C && name[1].kind == NAME;
    const Line word = spelling(name);
    return !(is_called || is_type || is_member(name)) ||
           is_among(text_string(&scan->functions), name->at, (size_t)name->length) ||
           is_listed(program, is_member(name) ? "member" : "name", word.text) ||
           (is_member(name) && !is_called &&
            is_among(text_string(&scan->variables), name->at, (size_t)name->length)) ||
           (is_called && is_listed(program, "opener", word.text) && only_reads(name + 1)) ||
           (is_called && is_constructed(scan, name));
}

// The module that is named here, or "". Java needs no import, so its names alone decide.
static Line module_at(Syntax syntax, const Token *at) {
    const Token *start = at;
    while (start->indent < 0 && start->kind != NO_TOKEN && !is(start - 1, "; :"))
        start--;
    if (syntax == SYNTAX_PYTHON &&
        (is(start, "import") ? is(at - 1, "import ,") : is(start, "from") && at == start + 1))
        return spelling(at);
    if (syntax == SYNTAX_JAVASCRIPT && is(at - 2, "require"))
        return at->kind == STRING ? line("%.*s", at->length - 2, at->at + 1) : spelling(at);
    if (syntax == SYNTAX_C && is(at - 1, "include") && is(at, "<"))
        return line("%.*s", (int)strcspn(at->at + 1, ">"), at->at + 1);
    if (syntax == SYNTAX_C && is(at - 1, "include"))
        return line("%.*s", at->length - 2, at->at + 1);
    return line("%s", "");
}

static void check_names(SourceScan *scan, Tokens tokens) {
    const Syntax syntax = scan->program->language->syntax;
    for (const Token *at = tokens.first; at < tokens.end && scan->unknown.text[0] == '\0'; at++) {
        const Line module = module_at(syntax, at);
        if (module.text[0] != '\0' && !is_known_module(scan->program, module.text))
            scan->unknown = module;
        else if (at->kind == NAME && !is_harmless_name(scan, at))
            scan->unknown = spelling(at);
        if (syntax == SYNTAX_C && is(at - 1, "include pragma"))
            return;
        if (syntax == SYNTAX_JAVA && is(at, "import package"))
            while (at + 1 < tokens.end && !is(at, ";"))
                at++;
    }
}

// A directive is one token, so what follows its # is read apart.
static void read_all(SourceScan *scan, void (*read)(SourceScan *, Tokens)) {
    for (int file = 0; file < scan->program->files; file++) {
        Tokens tokens = program_tokens(scan->program, file);
        for (const Token *at = tokens.first; at < tokens.end; at++) {
            if (at->kind != DIRECTIVE)
                continue;
            const Line directive = spelling(at);
            Tokens inner = tokenise(directive.text + 1, SYNTAX_C);
            read(scan, inner);
            tokens_free(&inner);
        }
        read(scan, tokens);
        tokens_free(&tokens);
    }
}

bool may_run_copies(const Program *program, Finding *why) {
    if (!program->unsandboxed)
        return true;
    SourceScan scan = {.program = program};
    read_all(&scan, note_names);
    read_all(&scan, check_names);
    text_free(&scan.functions);
    text_free(&scan.variables);
    return scan.unknown.text[0] == '\0' || REJECT(why, "skipped.harm", scan.unknown.text);
}
