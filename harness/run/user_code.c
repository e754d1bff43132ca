#include "run/user_code.h"

#include "base/files.h"
#include "base/terminal.h"
#include "search/catalog.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 250 }; // that a results file holds

void user_code_add(UserCode *code, const char *path, Treatment treatment) {
    Text text = {0};
    bool is_garbled = false;
    Finding why;
    if (!is_class(path) && !read_source(path, &text, &is_garbled, &why))
        fail_in(path, why);
    text_free(&text);
    const size_t before = code->roster.count;
    roster_add(&code->roster, path);
    if (code->roster.count > MAX_USER_CODE)
        FAIL("class.too-many", MAX_USER_CODE);
    for (size_t i = before; i < code->roster.count; i++) {
        const Submission *row = &code->roster.item[i];
        code->is_variant[i] =
            treatment == AS_VARIANTS || row->is_variant || row->files.paths.count == 0;
    }
    code->has_class |= is_class(path);
}

static Line name_from(const UserCode *code, size_t row, const char *path) {
    const bool drops_ending = code->is_variant[row] && strcmp(extension_of(path).text, ".c") == 0;
    return line("%.*s", (int)strlen(path) - 2 * drops_ending, path);
}

// The file's name, or its whole path where that name is taken.
static Line name_of(const UserCode *code, size_t row) {
    const Submission *rows = code->roster.item;
    const char *label = rows[row].label;
    const Line name = name_from(code, row, rows[row].own_label);
    bool is_taken = select_named(&(Selection){0}, name.text);
    for (size_t i = 0; i < code->roster.count; i++) {
        if (i != row && strcmp(rows[i].label, label) == 0)
            FAIL("usage.file-twice", label);
        is_taken |=
            i != row && strcasecmp(name_from(code, i, rows[i].own_label).text, name.text) == 0;
    }
    const bool is_bare = code->is_variant[row] && strchr(label, '/') == NULL;
    return is_taken ? name_from(code, row, line("%s%s", is_bare ? "./" : "", label).text) : name;
}

void user_code_name(UserCode *code) {
    roster_compare(&code->roster, false);
    Words names = {0};
    for (size_t i = 0; i < code->roster.count; i++)
        words_add(&names, shown(name_of(code, i).text).text);
    Words brief = shortened_apart(&names, LONGEST_NAME / 3 - 4);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = (strlen(names.word[i]) > LONGEST_NAME ? &brief : &names)->word[i];
        code->name[i] = copy_of(name + strspn(name, " "));
    }
    words_free(&names);
    words_free(&brief);
}

void user_code_build(UserCode *code, ProgramOptions options) {
    UserVariant *variants[MAX_USER_CODE];
    size_t count = 0;
    for (size_t i = 0; i < code->roster.count; i++) {
        const Submission *row = &code->roster.item[i];
        if (code->is_variant[i]) {
            variants[count++] = code->variant[i] =
                user_variant_open(row, code->name[i], options.unsandboxed);
            select_entry(&code->built, &code->variant[i]->entry);
            continue;
        }
        PROGRESS("progress.building", row->label);
        const UserProgram *program = code->program[i] =
            user_program_open(row, code->name[i], options);
        if (program->unusable.key != NULL && !row->is_in_class)
            fail_in(row->label, program->unusable);
        if (program->followed != NULL)
            select_entry(&code->built, &program->followed->entry);
    }
    quick_test_each(variants, count);
    for (size_t i = 0; i < count && !code->has_class; i++)
        remark_lines(text_string(&variants[i]->compiler_message));
}

void rebuild_ours(Selection *variants, bool may_be_empty) {
    static UserVariant *copies[MAX_SELECTED]; // in use until the process ends
    const Selection chosen = *variants;
    size_t count = 0;
    *variants = (Selection){0};
    for (int i = 0; i < chosen.count; i++) {
        const Entry *entry = chosen.entry[i];
        if (entry->user_source != NULL)
            select_entry(variants, entry);
        else if (!entry->timed->uses_isa)
            select_entry(variants, &(copies[count++] = user_variant_from(entry))->entry);
        else if (chosen.count > 1 || may_be_empty)
            REMARK("build.left-out", entry->timed->name);
        else
            FAIL("build.refused", entry->timed->name);
    }
    quick_test_each(copies, count);
    const Tool *tool = language_tool(&VARIANT_LANGUAGE);
    for (size_t i = 0; i < count; i++) {
        Profile *profile = &copies[i]->profile;
        if (profile->breakdown.n <= MAX_N)
            FAIL("build.failed", profile->variant.name,
                 line("%s%s", base_name(tool->path.text), tool->flags.text).text,
                 profile->breakdown.why);
        profile->variant = *entry_named(profile->variant.name)->timed;
        profile->variant.largest_n = MAX_N; // ours are stopped by the budget alone
    }
}

int user_code_find(const UserCode *code, const char *name) {
    for (size_t i = 0; i < code->roster.count; i++)
        if (strcmp(code->name[i], name) == 0)
            return (int)i;
    return -1;
}
