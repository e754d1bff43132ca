#include "run/sandbox.h"

#include "base/files.h"
#include "base/process.h"
#include "base/system.h"
#include "base/terminal.h"

#include <fnmatch.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char SANDBOX_SCRATCH[] = "/tmp";
const char SANDBOX_SELF[] = "/.nqueens";
const char SANDBOX_SHARED_MEMORY[] = ".shm";

static const char *const SYSTEM_FOLDERS[] = {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};
static const char *const SETTINGS[] = {"alternatives", "ld.so.cache", "java*",
                                       "python3*",     "pypy3*",      "localtime"};
// What a toolchain needs from the folder above its bin/. The rest may be the user's own files.
static const char *const TOOL_PARTS[] = {"bin",     "lib*",      "site-packages", "include",
                                         "conf",    "*-linux-*", "pyvenv.cfg",    "shims",
                                         "version", "versions"};

static bool is_system_path(const char *path) {
    for (int i = 0; i < LENGTH(SYSTEM_FOLDERS); i++)
        if (is_within(path, SYSTEM_FOLDERS[i]))
            return true;
    return false;
}

// $HOME may differ from the account's home, under sudo for one.
static Line home(int which) {
    const struct passwd *user = which == 0 ? NULL : getpwuid(getuid());
    const char *path = which == 0 ? getenv("HOME") : user != NULL ? user->pw_dir : NULL;
    return resolve(path != NULL ? path : "");
}

static bool holds_home(const char *path) {
    const Line real = resolve(path);
    return is_within(home(0).text, real.text) || is_within(home(1).text, real.text);
}

// Read-only, and never what would show the user's home.
static void show(Words *command, const char *path) {
    const Line real = resolve(path);
    if (real.text[0] != '\0' && !holds_home(path) && !is_within(SANDBOX_SCRATCH, real.text) &&
        !is_within(path, "/dev") && !is_within(path, "/proc"))
        WORDS_ADD(command, "--ro-bind", real.text, is_system_path(path) ? real.text : path);
}

// Covers a folder, if the system's folders would show it.
static void hide(Words *command, const char *folder) {
    // A system account's home may be /usr/sbin or the like, which programs need.
    const bool is_needed = fnmatch("/usr/*/*", folder, 0) != 0 &&
                           (strcmp(folder, "/usr") == 0 || strstr(folder, "bin") != NULL ||
                            strstr(folder, "lib") != NULL);
    if (is_system_path(folder) && !is_needed)
        WORDS_ADD(command, "--tmpfs", folder);
}

static void show_matching(Words *command, const char *folder, const char *const patterns[],
                          int count) {
    Words names = list_folder(resolve(folder).text);
    for (size_t name = 0; name < names.count; name++)
        for (int i = 0; i < count; i++)
            if (fnmatch(patterns[i], names.word[name], 0) == 0)
                show(command, path_join(folder, names.word[name]).text);
    words_free(&names);
}

static void begin(Words *command, const char *scratch) {
    // Our supervisor is process 1 inside, so the program cannot signal it and nothing outlives it.
    WORDS_ADD(command, find_program("bwrap").text, "--unshare-all", "--die-with-parent",
              "--new-session", "--as-pid-1", "--cap-drop", "ALL", "--proc", "/proc", "--dev",
              "/dev");
    for (int i = 0; i < LENGTH(SYSTEM_FOLDERS); i++)
        WORDS_ADD(command, "--ro-bind-try", SYSTEM_FOLDERS[i], SYSTEM_FOLDERS[i]);
    show_matching(command, "/etc", SETTINGS, LENGTH(SETTINGS));
    WORDS_ADD(command, "--bind", scratch, SANDBOX_SCRATCH, "--ro-bind", system_own_path().text,
              SANDBOX_SELF, "--bind-try", path_join(scratch, SANDBOX_SHARED_MEMORY).text,
              "/dev/shm");
    hide(command, home(0).text);
    hide(command, home(1).text);
}

static void show_installation(Words *command, const char *tool) {
    const Line prefix = parent_of(parent_of(tool).text);
    if (strcmp(prefix.text, "/usr") == 0 || strcmp(prefix.text, "/") == 0)
        return;
    const Line folder = parent_of(tool);
    if (strcmp(base_name(folder.text), "bin") == 0 || strcmp(base_name(folder.text), "shims") == 0)
        show_matching(command, prefix.text, TOOL_PARTS, LENGTH(TOOL_PARTS));
    else
        show(command, tool);
}

// A compiler or interpreter and its libraries, wherever it is installed.
static void show_tool(Words *command, const char *tool) {
    const Line real = resolve(tool);
    show_installation(command, tool);
    if (strcmp(real.text, tool) != 0)
        show_installation(command, real.text);
}

static void end(Words *command, const char *folder) {
    WORDS_ADD(command, "--dir", folder, "--chdir", folder);
    for (size_t i = 1, count = command->count; i < count; i++)
        if (strcmp(command->word[i - 1], "--tmpfs") == 0)
            WORDS_ADD(command, "--remount-ro", command->word[i]);
    WORDS_ADD(command, "--remount-ro", "/dev", "--remount-ro", "/proc", "--remount-ro", "/", "--");
}

Words sandbox_for_source(const char *scratch, const char *folder, const char *tool) {
    Words command = {0};
    begin(&command, scratch);
    if (folder != NULL) { // the class may sit there, or in a folder for each student beside it
        hide(&command, parent_of(folder).text);
        hide(&command, folder);
    }
    if (tool != NULL)
        show_tool(&command, tool);
    end(&command, SANDBOX_SCRATCH);
    return command;
}

Words sandbox_for_command(const char *scratch, const char *const argv[]) {
    Words command = {0};
    begin(&command, scratch);
    hide(&command, resolve(".").text);
    show_tool(&command, find_program(argv[0]).text);
    for (int i = 1; argv[i] != NULL; i++)
        if (argv[i][0] != '\0')
            show(&command, absolute(argv[i]).text);
    end(&command, resolve(".").text);
    return command;
}

Finding sandbox_cure(const char *kernel, const char *restriction, bool is_container) {
    if (strstr(kernel, "Microsoft") != NULL) // WSL2 writes it in lower case
        return FINDING("sandbox.cure-wsl");
    if (is_container)
        return FINDING("sandbox.cure-docker");
    return FINDING(restriction[0] == '1' ? "sandbox.cure-apparmor" : "sandbox.cure-namespaces");
}

static Finding cure_for_this_system(void) {
    Text kernel = {0};
    Text restriction = {0};
    Finding why;
    read_file("/proc/version", MEGABYTE, &kernel, &why);
    read_file("/proc/sys/kernel/apparmor_restrict_unprivileged_userns", MEGABYTE, &restriction,
              &why);
    const Finding cure =
        sandbox_cure(text_string(&kernel), text_string(&restriction),
                     path_exists("/.dockerenv") || path_exists("/run/.containerenv"));
    text_free(&kernel);
    text_free(&restriction);
    return cure;
}

void require_sandbox(bool is_waived) {
    static bool works;
    if (is_waived || works)
        return;
    if (!SYSTEM_HAS_SANDBOX)
        FAIL("sandbox.none");
    if (find_program("bwrap").text[0] == '\0')
        FAIL("sandbox.missing");
    Line scratch;
    scratch_create(&scratch, NULL);
    Words command = sandbox_for_source(scratch.text, NULL, NULL);
    WORDS_ADD(&command, SANDBOX_SELF, "--version");
    Outcome outcome = process_run(&(Job){.argv = words_list(&command), .seconds = 300});
    const char *message = text_string(&outcome.errors);
    if (!succeeded(&outcome.usage))
        FAIL("sandbox.refused", first_line(message).text, cure_for_this_system());
    works = true;
    outcome_free(&outcome);
    words_free(&command);
    scratch_remove(&scratch);
}
