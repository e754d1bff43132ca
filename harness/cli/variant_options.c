#include "cli/variant_options.h"

#include "base/files.h"
#include "base/terminal.h"
#include "report/grade_text.h"
#include "run/follow/follow.h"
#include "search/catalog.h"

#include <string.h>
#include <strings.h>

static UserCode code; // what is built from it is in use until the process ends

bool is_variant_path(const char *word) {
    return strcmp(extension_of(word).text, ".c") == 0;
}

static bool is_path(const char *word) {
    return is_variant_path(word) || (language_of_file(word) != NULL && path_exists(word)) ||
           (!select_named(&(Selection){0}, word) && (is_class(word) || strchr(word, '/') != NULL));
}

void require_shows(const Entry *entry, Shows least) {
    const UserVariant *user = user_variant_of(entry);
    if (entry->timed->shows <= least)
        return;
    if (user == NULL)
        FAIL("variant.no-boards", entry->timed->name,
             fastest_entry(RULE_QUEENS, true)->timed->name);
    fail_in(entry->path, FINDING(shows_steps(entry) ? "own.no-boards" : "own.no-probes"));
}

void require_followed(const Entry *entry, int n, int m) {
    Followed *followed = followed_of(entry);
    Finding why;
    if (followed == NULL)
        return;
    if (!follow_board(followed, n, m, &why))
        fail_in(entry->path, FINDING("follow.not-followed", why));
    if (first_off_board(&followed->board[n].tree) != NULL)
        REMARK("place.file", entry->path, FINDING("follow.off-board"));
}

static ProgramOptions program_options(const Arguments *arguments, bool is_traced) {
    const char *problem = arguments->value[OPTION_PROBLEM];
    return (ProgramOptions){chosen_language(arguments),
                            problem != NULL ? require_problem(problem) : NULL, is_traced,
                            has(arguments, OPTION_NO_SANDBOX)};
}

static const Entry *require_built(const char *path, Treatment treatment, ProgramOptions options) {
    user_code_add(&code, path, treatment);
    user_code_name(&code);
    user_code_build(&code, options);
    const UserVariant *variant = code.variant[0];
    const UserProgram *program = code.program[0];
    if (variant != NULL && variant->profile.breakdown.n == 0)
        remark(variant->profile.breakdown.why);
    else if (program != NULL && program->followed == NULL)
        fail_in(code.roster.item->label, program->unfollowed);
    else
        return code.built.entry[0];
    finish(FOUND_WRONG);
}

const Entry *chosen_search(const Arguments *arguments, bool must_list_boards) {
    const char *word = arguments->value[OPTION_VARIANT];
    if (word == NULL || is_class(word) ||
        (language_of_file(word) == NULL && !has(arguments, OPTION_LANGUAGE)))
        return chosen_variant(arguments, RULE_QUEENS, must_list_boards);
    return require_built(word, AS_WHAT_THEY_ARE, program_options(arguments, true));
}

const Entry *chosen_variant(const Arguments *arguments, Rule rule, bool must_list_boards) {
    const char *word = arguments->value[OPTION_VARIANT];
    if (word == NULL)
        return fastest_entry(rule, must_list_boards);
    const Entry *entry = is_variant_path(word) && !is_class(word)
                             ? require_built(word, AS_VARIANTS, program_options(arguments, false))
                             : require_entry(word);
    if (must_list_boards)
        require_shows(entry, SHOWS_BOARDS);
    return entry;
}

// Commas or spaces divide them, but not inside the name of a file that exists.
static Words listed_variants(const Arguments *arguments) {
    Words names = {0};
    const char *list = text_option(arguments, OPTION_VARIANT, "");
    for (size_t length = 0; *(list += strspn(list, ", ")) != '\0'; list += length) {
        length = strcspn(list, ", ");
        for (size_t end = length; end <= strlen(list) && end < sizeof(Line); end++)
            if (strchr(", ", list[end]) != NULL && path_exists(line("%.*s", (int)end, list).text))
                length = end;
        words_add(&names, line("%.*s", (int)length, list).text);
    }
    if (names.count == 0 && has(arguments, OPTION_VARIANT))
        FAIL("usage.needs-value", "--variant");
    return names;
}

static void select_built(Selection *chosen, size_t first, size_t end) {
    for (size_t i = first; i < end; i++)
        if (code.variant[i] != NULL)
            select_entry(chosen, &code.variant[i]->entry);
}

ChosenVariants chosen_variants(const Arguments *arguments, Selection usual, Treatment treatment) {
    Words names = listed_variants(arguments);
    Words known = selectable_names();
    choose_variant_tool(arguments->value[OPTION_CC], arguments->value[OPTION_CFLAGS]);
    size_t *first_of = zeroed(names.count + 1, sizeof(size_t)); // each word's rows of the roster
    bool has_ours = false;
    code.roster.output = arguments->value[OPTION_OUT];
    for (size_t i = 0; i < names.count; i++) {
        const char *word = names.word[i];
        if (is_path(word))
            user_code_add(&code, word, is_class(word) ? treatment : AS_VARIANTS);
        else
            choice_from(word, "choice.variant", words_list(&known));
        has_ours |= !is_path(word);
        first_of[i + 1] = code.roster.count;
    }
    // A class that is timed is ranked among the rungs, unless the list says which.
    const bool needs_rungs = code.has_class && !has_ours && treatment == AS_WHAT_THEY_ARE;
    for (size_t i = 0; i < arguments->with.count; i++)
        user_code_add(&code, arguments->with.word[i], AS_WHAT_THEY_ARE);
    user_code_name(&code);
    user_code_build(&code, program_options(arguments, false));
    remark_same_code(&code.roster);

    ChosenVariants all = {.is_narrowed = names.count > 0 && !needs_rungs, .code = &code};
    all.variants = all.is_narrowed ? all.variants : usual;
    for (size_t i = 0; i < names.count; i++)
        if (!select_named(&all.variants, names.word[i]))
            select_built(&all.variants, first_of[i], first_of[i + 1]);
    select_built(&all.variants, first_of[names.count], code.roster.count);
    if (has(arguments, OPTION_CC) || has(arguments, OPTION_CFLAGS))
        rebuild_ours(&all.variants, code.roster.count > 0);
    free(first_of);
    words_free(&names);
    words_free(&known);
    return all;
}

static bool has_rows(const Results *results, const char *name) {
    for (size_t i = 0; i < results->count; i++)
        if (strcasecmp(results->row[i].variant, name) == 0)
            return true;
    return false;
}

// A path stands for the name that it was timed under, whether or not the file is still there.
Study *chosen_study(const Arguments *arguments, Results *results, bool builds_variants) {
    for (size_t i = 0; i < arguments->operands.count; i++)
        results_load(results, arguments->operands.word[i]);
    Words names = listed_variants(arguments);
    Words only = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *word = names.word[i];
        if (!is_path(word) || (has_rows(results, word) && !(builds_variants && path_exists(word) &&
                                                            language_of_file(word) != NULL)))
            words_add(&only, word);
        else if (!path_exists(word))
            words_add(&only, is_variant_path(word) ? stem_of(word).text : word);
        else
            user_code_add(&code, word, AS_WHAT_THEY_ARE);
    }
    user_code_name(&code);
    if (builds_variants)
        user_code_build(&code, program_options(arguments, false));
    for (size_t i = 0; i < code.roster.count; i++)
        if (!code.roster.item[i].is_in_class || has_rows(results, code.name[i]))
            words_add(&only, code.name[i]);
    Study *study = study_of(results, &only, &code.built);
    words_free(&names);
    words_free(&only);
    return study;
}
