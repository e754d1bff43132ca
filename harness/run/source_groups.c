#include "run/source_groups.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/map.h"
#include "run/source.h"

#include <ctype.h>
#include <string.h>

enum { MOST_REFERENCES = 4000 };

typedef struct {
    const char *path;
    const char *name;
    Syntax syntax;
    FoundProgram about;
    uint64_t own_hash;
    bool is_used;
    size_t root_length; // of the start of its name: the folder that holds its Java package
    Words references;   // the stems of what it includes, imports or uses
    size_t namesake;    // the place, from 1, of another file with the same original stem
} GroupedFile;

static bool is_header(const char *name) {
    const Line extension = extension_of(name);
    return is_among(".h .hpp .hh", extension.text, strlen(extension.text));
}

bool is_source_or_header(const char *name) {
    return language_of_file(name) != NULL || is_header(name);
}

// Drive calls a second queens.h "queens(1).h", and Canvas one that is sent again "queens-1.h".
static Line original_stem(const char *name) {
    Line stem = stem_of(name);
    char *end = stem.text + strlen(stem.text);
    const bool has_brackets = end > stem.text && end[-1] == ')';
    char *at = end - has_brackets;
    while (at > stem.text && isdigit((unsigned char)at[-1]))
        at--;
    if (at < end - has_brackets && at > stem.text + 1 && at[-1] == (has_brackets ? '(' : '-'))
        at[at[-2] == ' ' ? -2 : -1] = '\0';
    return stem;
}

static uint64_t hash_tokens(Tokens tokens, Syntax syntax) {
    uint64_t hash = 0;
    for (const Token *token = tokens.first; token < tokens.end && !is(token, "VARIANT"); token++)
        hash = hash * 31 + hash_bytes(token->at, (size_t)token->length) +
               (uint64_t)(syntax == SYNTAX_PYTHON && token->depth == 0 ? token->indent : 0);
    return hash;
}

uint64_t code_hash(const char *source, Syntax syntax) {
    Tokens tokens = tokenise(source, syntax);
    const uint64_t hash = hash_tokens(tokens, syntax);
    tokens_free(&tokens);
    return hash;
}

// The stem of the file that this token refers to, or "".
static Line reference_of(const Token *token, Syntax syntax, bool is_import_line) {
    const char *quote =
        token->kind == DIRECTIVE ? memchr(token->at, '"', (size_t)token->length) : NULL;
    if (quote != NULL)
        return stem_of(line("%.*s", (int)strcspn(quote + 1, "\"\n"), quote + 1).text);
    if (token->kind == STRING && is(token - 2, "require") && token->at[1] == '.')
        return stem_of(line("%.*s", token->length - 2, token->at + 1).text);
    const bool is_used =
        syntax == SYNTAX_JAVA ? token[1].kind == NAME || is(token + 1, ". ( [ ;") : is_import_line;
    return token->kind == NAME && is_used ? spelling(token) : (Line){""};
}

static void read_references(GroupedFile *file, Tokens tokens) {
    Map seen = {0};
    for (const Token *token = tokens.first; token < tokens.end; token++)
        if (file->syntax == SYNTAX_JAVA && is(token - 1, "class interface enum record"))
            *map_at(&seen, spelling(token).text) = 1;
    bool is_import_line = false;
    for (const Token *token = tokens.first; token < tokens.end; token++) {
        is_import_line = token->indent >= 0 ? is(token, "import from") : is_import_line;
        if (file->syntax == SYNTAX_C ? token->kind != DIRECTIVE : token->kind == SYMBOL)
            continue;
        const Line stem =
            reference_of(token, file->syntax, is_import_line && file->syntax == SYNTAX_PYTHON);
        if (stem.text[0] != '\0' && file->references.count < MOST_REFERENCES &&
            (*map_at(&seen, stem.text))++ == 0)
            words_add(&file->references, stem.text);
    }
    map_free(&seen);
}

static GroupedFile read_about(const char *path, const char *name, const char *function) {
    GroupedFile file = {.path = path,
                        .name = name,
                        .syntax = is_header(name) ? SYNTAX_C : language_of_file(name)->syntax};
    Text text = {0};
    Finding why;
    bool is_garbled = false;
    const bool is_read = read_source(path, &text, &is_garbled, &why);
    Tokens tokens = tokenise(text_string(&text), file.syntax);
    const bool is_script = file.syntax == SYNTAX_PYTHON || file.syntax == SYNTAX_JAVASCRIPT;
    const bool starts =
        is_script ? find_token(tokens.first, tokens.end, "input stdin readFileSync open") != NULL
                  : defines(tokens, "main");
    const Token *variant = find_token(tokens.first, tokens.end, "VARIANT");
    FoundProgram *about = &file.about;
    about->hash = file.own_hash = hash_tokens(tokens, file.syntax);
    about->is_header = is_header(name);
    about->is_variant = strcmp(extension_of(name).text, ".c") == 0 && variant != NULL &&
                        find_token(tokens.first, variant, "Variant") != NULL;
    about->stands_alone =
        !about->is_header && (!is_read || is_garbled || starts || about->is_variant ||
                              (function != NULL && defines(tokens, function)));
    about->uses_test_library =
        find_token(tokens.first, tokens.end, "pytest unittest subprocess junit execSync") != NULL;
    read_references(&file, tokens);
    file.root_length = (size_t)(base_name(name) - name);
    for (const Token *part = tokens.first + 1;
         is(tokens.first, "package") && part->kind == NAME && is(part - 1, "package ."); part += 2)
        for (file.root_length -= file.root_length > 0;
             file.root_length > 0 && name[file.root_length - 1] != '/';)
            file.root_length--;
    tokens_free(&tokens);
    text_free(&text);
    return file;
}

bool stands_alone(const char *path, const char *name, const char *function) {
    GroupedFile file = read_about(path, name, function);
    words_free(&file.references);
    return file.about.stands_alone;
}

typedef struct {
    GroupedFile *file;
    size_t count;
    bool is_one_student;
    Map by_stem; // the place, from 1, of the last file with each original stem
} Grouping;

static bool is_under(const GroupedFile *start, const GroupedFile *other) {
    return strncmp(start->name, other->name, (size_t)(base_name(start->name) - start->name)) == 0;
}

// Only Java's files may lie elsewhere, and then in another package of the same tree.
static bool may_serve(const Grouping *all, const GroupedFile *start, const GroupedFile *other) {
    return other->syntax == start->syntax &&
           (!other->about.stands_alone || (all->is_one_student && other->syntax != SYNTAX_C)) &&
           (is_under(start, other) || (other->root_length == start->root_length &&
                                       strncmp(start->name, other->name, start->root_length) == 0));
}

// C needs no mention of a file that it links with, so that goes with the only program there is.
static bool may_link(const Grouping *all, const GroupedFile *start, const GroupedFile *other) {
    if (other->about.is_header || !may_serve(all, start, other))
        return false;
    for (const GroupedFile *rival = all->file; rival < all->file + all->count; rival++)
        if (rival != start && rival->syntax == SYNTAX_C && rival->about.stands_alone &&
            is_under(rival, other))
            return false;
    return true;
}

static void gather(const Grouping *all, GroupedFile *start, const GroupedFile *from);

// False if the program has a file of that name already.
static bool join(const Grouping *all, GroupedFile *start, GroupedFile *other, const char *stem) {
    ProgramFiles *files = &start->about.files;
    const char *base = base_name(other->name);
    const Line name = line("%s%s", stem, strrchr(base, '.'));
    for (size_t i = 0; i < files->names.count; i++)
        if (strcmp(base_name(files->names.word[i]), name.text) == 0 ||
            strcmp(files->paths.word[i], other->path) == 0)
            return false;
    const char *inner =
        is_under(start, other) ? other->name + (base_name(start->name) - start->name) : base;
    program_files_add(files, other->path,
                      line("%.*s%s", (int)(base - inner), inner, name.text).text);
    start->about.hash += other->own_hash;
    other->is_used = true;
    gather(all, start, other);
    return true;
}

// The best match comes first: by its exact name, and under the start's own folder.
static void gather(const Grouping *all, GroupedFile *start, const GroupedFile *from) {
    for (size_t i = 0; i < from->references.count; i++) {
        const char *stem = from->references.word[i];
        const size_t last = map_get(&all->by_stem, original_stem(line("%s.x", stem).text).text);
        for (int rank = 0; rank < 4 && last > 0; rank++) {
            for (size_t place = last; place > 0; place = all->file[place - 1].namesake) {
                GroupedFile *other = &all->file[place - 1];
                const bool is_copy = strcmp(stem_of(other->name).text, stem) != 0;
                if (other == start || !may_serve(all, start, other) ||
                    2 * is_copy + !is_under(start, other) != rank ||
                    (is_copy && strcmp(original_stem(other->name).text, stem) != 0))
                    continue;
                start->about.has_rival |= !join(all, start, other, stem) && is_copy;
                other->is_used |= is_copy;
            }
        }
    }
}

FoundPrograms find_programs(const ProgramFiles *files, const char *function, bool is_one_student) {
    Grouping all = {
        zeroed(files->paths.count, sizeof(GroupedFile)), files->paths.count, is_one_student, {0}};
    for (size_t i = 0; i < all.count; i++) {
        uint64_t *last = map_at(&all.by_stem, original_stem(files->names.word[i]).text);
        all.file[i] = read_about(files->paths.word[i], files->names.word[i], function);
        all.file[i].about.start = i;
        all.file[i].namesake = *last;
        *last = i + 1;
    }
    for (GroupedFile *start = all.file; start < all.file + all.count; start++) {
        const FoundProgram *about = &start->about;
        program_files_add(&start->about.files, start->path, base_name(start->name));
        if (!about->is_header)
            gather(&all, start, start);
        for (size_t i = 0; i < all.count && is_one_student && start->syntax == SYNTAX_C &&
                           about->stands_alone && !about->is_variant;
             i++)
            if (may_link(&all, start, &all.file[i]))
                join(&all, start, &all.file[i], stem_of(all.file[i].name).text);
    }
    FoundPrograms found = {zeroed(all.count, sizeof(FoundProgram)), 0};
    for (GroupedFile *file = all.file; file < all.file + all.count; file++) {
        if (file->about.stands_alone || !file->is_used)
            found.item[found.count++] = file->about;
        else
            program_files_free(&file->about.files);
        words_free(&file->references);
    }
    map_free(&all.by_stem);
    free(all.file);
    return found;
}

void found_programs_free(FoundPrograms *found) {
    for (size_t i = 0; i < found->count; i++)
        program_files_free(&found->item[i].files);
    free(found->item);
}

// Reading every file of a crowded folder would be slow, so only those are read that may be named.
static void add_mentioned(ProgramFiles *files, const char *folder) {
    Words names = list_folder(folder);
    for (size_t from = 0; from < files->paths.count; from++) {
        Text source = {0};
        read_source(files->paths.word[from], &source, &(bool){false}, &(Finding){0});
        for (size_t i = 0; i < names.count && files->paths.count < MAX_STUDENT_FILES; i++) {
            const char *name = names.word[i];
            if (is_source_or_header(name) &&
                contains(&source, line("%.*s", (int)strcspn(name, ".(- "), name).text) &&
                !words_have(&files->names, name) && is_plain_file(path_join(folder, name).text))
                program_files_add(files, path_join(folder, name).text, name);
        }
        text_free(&source);
    }
    words_free(&names);
}

FoundProgram program_at(const char *path, const char *function) {
    ProgramFiles beside = {0};
    if (is_source_or_header(path)) {
        program_files_add(&beside, path, base_name(path));
        add_mentioned(&beside, path_join(parent_of(path).text, ".").text);
    }
    FoundPrograms found = find_programs(&beside, function, false);
    FoundProgram program = {0};
    if (found.count > 0 && found.item->start == 0) {
        program = *found.item;
        found.item->files = (ProgramFiles){0};
    } else {
        program_files_add(&program.files, path, base_name(path));
    }
    found_programs_free(&found);
    program_files_free(&beside);
    return program;
}
