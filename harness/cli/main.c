// Reads the command line and runs one command.
#include "base/system.h"
#include "base/terminal.h"
#include "build_info.h"
#include "cli/commands.h"
#include "run/supervisor.h"
#include "run/variant_call.h"

#include <getopt.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { OPERAND = 1, FIRST_OPTION = 256 }; // what getopt_long returns
enum { STACK_NEEDED = 4 << 20 };

static const Command *require_command(const char *name) {
    const char *names[32] = {0};
    for (int i = 0; COMMANDS[i].name != NULL; i++)
        names[i] = COMMANDS[i].name;
    return &COMMANDS[choice_from(name, "choice.command", names)];
}

static struct option long_option(OptionId id) {
    return (struct option){OPTIONS[id].name, OPTIONS[id].value != NULL, NULL,
                           FIRST_OPTION + (int)id};
}

static void take_option(Arguments *arguments, OptionId id, const char *value) {
    if (value != NULL && value[0] == '\0')
        FAIL("usage.needs-value", line("--%s", OPTIONS[id].name).text);
    if (id == OPTION_WITH)
        words_add(&arguments->with, value);
    else if (value != NULL && has(arguments, id) && strcmp(arguments->value[id], value) != 0)
        FAIL("usage.twice", OPTIONS[id].name);
    arguments->value[id] = value != NULL ? value : "";
}

static void parse(const Command *command, int argc, char *argv[], Arguments *arguments) {
    struct option options[OPTION_COUNT] = {long_option(OPTION_HELP)};
    for (int i = 0; command->options[i] != OPTION_NONE; i++)
        options[i + 1] = long_option(command->options[i]);
    for (int found = 0, at = 1; (found = getopt_long(argc, argv, "-:h", options, NULL)) != -1;
         at = optind) {
        if (found == OPERAND)
            words_add(&arguments->operands, optarg);
        else if (found == 'h' || found >= FIRST_OPTION)
            take_option(arguments, found == 'h' ? OPTION_HELP : (OptionId)(found - FIRST_OPTION),
                        optarg);
        else if (found == ':')
            FAIL("usage.needs-value", argv[at]);
        else
            FAIL("usage.unknown", command->name, argv[at]);
    }
    if (command->runs_a_command && optind < argc)
        arguments->command = (const char *const *)argv + optind;
    else
        words_add_all(&arguments->operands, (const char *const *)argv + optind);
}

static ExitStatus run(int argc, char *argv[]) {
    static Arguments arguments;
    const Command *command = require_command(argv[0]);
    parse(command, argc, argv, &arguments);
    const int operands = (int)arguments.operands.count;
    if (has(&arguments, OPTION_HELP)) {
        print_help(command);
        return ALL_WELL;
    }
    if (operands < command->takes.least)
        FAIL("usage.needs-operand", command->name, command->operands, command->example);
    if (operands > command->takes.most)
        FAIL("usage.unknown", command->name, arguments.operands.word[command->takes.most]);
    return command->run(&arguments);
}

// It ends the program.
static void *start(void *words) {
    char **argv = words;
    int argc = 0;
    while (argv[argc] != NULL)
        argc++;
    system_start(argv[0]);
    ending_reset();
    // Text is UTF-8 and numbers are plain, whatever the user's locale.
    setlocale(LC_CTYPE, SYSTEM_UTF8_LOCALE);
    if (argc < 2)
        FAIL("usage.no-command");
    if (strcmp(argv[1], SUPERVISE_OPTION) == 0)
        supervise_main((const char *const *)argv + 2);
    if (strcmp(argv[1], CALL_OPTION) == 0)
        call_main((const char *const *)argv + 2, ROUTINES);
    if (strcmp(argv[1], "--version") == 0)
        puts("nqueens " BUILD_VERSION);
    else if (strcmp(argv[1], "help") == 0 && argc > 2)
        print_help(require_command(argv[2]));
    else if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
             strcmp(argv[1], "help") == 0)
        print_overview();
    else
        finish(run(argc - 1, argv + 1));
    finish(ALL_WELL);
}

// Text is passed by value here, so if `ulimit -s` is small we run on a thread with a larger stack.
int main(int argc, char *argv[]) {
    (void)argc;
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= STACK_NEEDED)
        start(argv);
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) != 0 ||
        pthread_attr_setstacksize(&attributes, STACK_NEEDED) != 0 ||
        pthread_create(&thread, &attributes, start, argv) != 0)
        give_up("out of memory");
    sigset_t all; // they are for the thread that waits for children
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    pthread_join(thread, NULL);
}
