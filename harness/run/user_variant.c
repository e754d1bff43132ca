#include "run/user_variant.h"

#include "base/assets.h"
#include "base/files.h"
#include "base/terminal.h"
#include "build_info.h"
#include "run/messages.h"
#include "run/sandbox.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

const UserVariant *user_variant_of(const Entry *entry) {
    return entry->user_source != NULL && entry->replay == NULL ? (const UserVariant *)entry : NULL;
}

const char NOTE_NO_COMPILE[] = "does-not-compile";
const char NOTE_UNUSABLE[] = "unusable";

const char *unusable_note(const Entry *entry) {
    const UserVariant *user = user_variant_of(entry);
    return user == NULL || user->profile.breakdown.n > 0 ? ""
           : user->profile.breakdown.is_compile_error    ? NOTE_NO_COMPILE
                                                         : NOTE_UNUSABLE;
}

static Finding placed(const UserVariant *user, Finding finding, Place place) {
    finding.file = user->entry.path;
    finding.line = place.file == 0 ? place.line : 0;
    return finding;
}

static UserVariant *user_variant_new(const char *name, const char *path) {
    if (language_tool(&VARIANT_LANGUAGE)->path.text[0] == '\0')
        FAIL("program.no-tool", VARIANT_LANGUAGE.name, VARIANT_LANGUAGE.install);
    UserVariant *user = zeroed(1, sizeof *user);
    user->profile =
        (Profile){.variant = {.name = name, .idea = "", .largest_n = MAX_N, .shows = SHOWS_NOTHING},
                  .compiler = BUILD_COMPILER,
                  .is_optimised = IS_OPTIMISED,
                  .breakdown.n = MAX_N + 1};
    user->entry = (Entry){&user->profile.variant, NULL, path, "", NULL};
    return user;
}

static UserVariant *with_workspace(UserVariant *user) {
    workspace_open(&user->workspace, &user->program, NULL);
    words_add(&user->workspace.settings, "THREAD_FLAGS=" BUILD_THREAD_FLAGS);
    // Ours come last, in case an old copy of one lies beside the variant.
    for (const Asset *each = assets; each->path != NULL; each++)
        if (strcmp(extension_of(each->path).text, ".h") == 0 && !starts_with(each->path, "data/"))
            workspace_set_file(&user->workspace, base_name(each->path), (const char *)each->bytes);
    workspace_note_built(&user->workspace); // another process builds it
    WORDS_ADD(&user->workspace.built, "timed.so", "watched.so");
    return user;
}

UserVariant *user_variant_open(const Submission *submission, const char *name, bool unsandboxed) {
    require_sandbox(unsandboxed);
    UserVariant *user = user_variant_new(name, submission->label);
    Program *program = &user->program;
    Finding why = submission->reason != NULL ? *submission->reason : (Finding){0};
    if (why.key == NULL &&
        program_load(program, &submission->files, &VARIANT_LANGUAGE, unsandboxed, &why) &&
        !submission->is_variant)
        why = FINDING(program->is_garbled ? "trouble.encoding" : "own.no-variant");
    if (program->files > 0)
        user->entry.user_source = text_string(&program->file[0].text);
    if (why.key != NULL) {
        user->profile.breakdown = (Breakdown){.why = placed(user, why, (Place){0})};
        return user;
    }
    free(program->file[0].name);
    program->file[0].name = copy_of(submission->label);
    return with_workspace(user);
}

// The code is ours, so it needs a sandbox no more than it does inside this program.
UserVariant *user_variant_from(const Entry *entry) {
    UserVariant *user = user_variant_new(entry->timed->name, entry->path);
    SourceFile *file = zeroed(1, sizeof *file);
    file->name = copy_of(entry->path);
    text_put(&file->text, user->entry.user_source = asset(entry->path));
    user->program =
        (Program){.language = &VARIANT_LANGUAGE, .file = file, .files = 1, .unsandboxed = true};
    return with_workspace(user);
}

// From the values of __OPTIMIZE__ and __VERSION__. GCC's version is a bare number.
static void note_compiler(Profile *profile, const char *said) {
    const char *version = said + strcspn(said, " ") + (strchr(said, ' ') != NULL);
    const char *clang = strstr(version, "Clang ");
    const char *name = isdigit((unsigned char)*version)
                           ? "GCC"
                           : base_name(language_tool(&VARIANT_LANGUAGE)->path.text);
    profile->is_optimised = starts_with(said, "1 ");
    if (strcmp(version, __VERSION__) != 0)
        snprintf(profile->compiler, sizeof profile->compiler, "%.127s",
                 clang != NULL ? clang : line("%s %s", name, version).text);
}

void user_variant_build(UserVariant *user) {
    Workspace *workspace = &user->workspace;
    Profile *profile = &user->profile;
    if (!workspace_build(workspace, false, &user->compiler_message)) {
        const CompileError error =
            first_error(&user->program, text_string(&user->compiler_message));
        const Finding why = FINDING(error.is_linkers ? "own.does-not-link" : "own.does-not-compile",
                                    error.words.text);
        profile->breakdown = (Breakdown){0, placed(user, why, error.place), true};
    } else {
        note_compiler(profile, workspace->standard);
    }
}

Finding user_variant_explain(const UserVariant *user, int n, int m, const Usage *usage) {
    // The sanitisers slow it down, so a crash gets far more time than it took.
    const bool hangs = usage->fate == TIMED_OUT;
    const int milliseconds = hangs ? 200 : 1000 + (int)(20000 * usage->cpu_seconds);
    Outcome outcome = workspace_follow_recipe(
        &user->workspace,
        (const char *const[]){hangs ? "explain-hang" : "explain-crash", line("%d", n).text,
                              line("%d", m).text, line("%d", milliseconds).text, NULL},
        BUILDING, NULL);
    const char *report = text_string(&outcome.output);
    const KnownMessage *crash = known_crash(report);
    const bool was_stopped = strstr(report, " in stop ") != NULL;
    const Place place =
        was_stopped == hangs ? stack_in(&user->program, report).frame[0] : (Place){0};
    const Finding why =
        crash == &ENDLESS_RECURSION ? FINDING("own.endless-recursion", n)
        : hangs                     ? FINDING("own.endless", n,
                                              floor(usage->cpu_seconds >= 1 ? usage->cpu_seconds : usage->wall_seconds))
        : crash != NULL && crash->name == OUT_OF_BOUNDS
            ? FINDING("own.out-of-bounds", n)
            : FINDING(usage->fate == STOPPED || usage->fate == FLOODED ? "own.stopped"
                                                                       : "own.crashed",
                      n, fate_of(usage));
    outcome_free(&outcome);
    return placed(user, why, place);
}
