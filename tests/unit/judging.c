#include "testing.h"

#include "base/files.h"
#include "problems/output.h"
#include "problems/problem.h"
#include "run/sandbox.h"
#include "run/source.h"
#include "run/workspace.h"

#include <unistd.h>

enum { MOST_LINES = 16 };

// The naive way: split into lines, strip each, and compare; a line that is not there is empty.
static void split(const char *text, char lines[MOST_LINES][MOST_LINES]) {
    memset(lines, 0, (size_t)MOST_LINES * MOST_LINES);
    for (int row = 0, length = 0; *text != '\0'; text++) {
        if (*text == '\n')
            row++, length = 0;
        else
            lines[row][length++] = *text;
    }
    for (int row = 0; row < MOST_LINES; row++)
        for (int i = (int)strlen(lines[row]); i > 0 && strchr(" \r", lines[row][i - 1]); i--)
            lines[row][i - 1] = '\0';
}

TEST(the_comparison_agrees_with_a_naive_one) {
    int equal = 0;
    for (int round = 0; round < 50000; round++) {
        char texts[2][MOST_LINES] = {{0}};
        char lines[2][MOST_LINES][MOST_LINES];
        for (int side = 0; side < 2; side++) {
            for (int i = 0, length = random_below(8); i < length; i++)
                texts[side][i] = "112 \r\n\n"[random_below(7)];
            split(texts[side], lines[side]);
        }
        size_t first = 0;
        for (size_t row = MOST_LINES; row > 0; row--)
            first = strcmp(lines[0][row - 1], lines[1][row - 1]) != 0 ? row : first;
        const Text a = text_of(texts[0]);
        const Text b = text_of(texts[1]);
        assert_int_equal(compare_outputs(&a, &b).line, first);
        equal += first == 0;
    }
    assert_true(equal > 1000);
}

TEST(right_numbers_are_told_from_wrong_ones) {
    static const struct {
        const char *problem, *input, *output;
        bool is_right;
    } cases[] = {
        {"swea-2806", "2 4 5", "#1: 2\n#2: 10\n", true},
        {"swea-2806", "2 4 5", "1 2\n2 10\n", true},
        {"swea-2806", "2 4 5", "2\n10\n", true},
        {"swea-2806", "2 4 5", "#1 2\n#2 12\n", false},
        {"swea-2806", "2 4 5", "#1 2\n", false},
        {"swea-2806", "2 1 1", "#1 1\n", false},
        {"swea-2806", "1 1", "#1 0\n", false},
        {"swea-2806", "1 1", "#1\n", false},
        {"boj-9663", "8", "Enter N (1-14): 92\n", true},
        {"boj-9663", "8", "92 solutions for N=8\n", true},
        {"boj-9663", "8", "92\ntook 0.01 s\n", true},
        {"boj-9663", "8", "92.0\n", true},
        {"boj-9663", "8", "-92\n", false},
        {"boj-9663", "2", "", false},
        {"boj-9663", "1", "[1]\n0\n", false},
        {"boj-9663", "4", "2\n15\n", true},
        {"boj-15650", "3 2", "(1, 2)\n(1, 3)\n(2, 3)\n", true},
        {"boj-15650", "3 2", "1 2 1 3 2 3", true},
        {"boj-15650", "3 2", "go 0\n1 2\n[1]\n1 3\n2 3\n3\n", true},
        {"boj-15650", "3 2", "1 2\n1 3\n2 2\n2 3\n", false},
        {"swea-2806", "2 4 5", "1 3 0 2\n#1 2\n7\n#2 10\n", true},
        {"leetcode-51", "4 2", "..Q.,Q...,...Q,.Q.. .Q..,...Q,Q...,..Q.\n\n", true},
        {"leetcode-51", "4 2", "..Q.,Q...,...Q,.Q.. .Q..,...Q,Q...,..Q.\n", false},
        {"leetcode-51", "4", "..Q.,Q...,...Q,.Q.. ..Q.,Q...,...Q,.Q..\n", false},
        {"boj-15650", "3 2", "1 2\n2 3\n1 3\n", false},
    };
    for (int i = 0; i < LENGTH(cases); i++) {
        const Problem *problem = require_problem(cases[i].problem);
        const Text typed = text_of(cases[i].input);
        const Text got = text_of(cases[i].output);
        Input input;
        Finding why;
        assert_int_equal(input_parse(problem, MAX_N, &typed, &input, &why), INPUT_GOOD);
        Difference difference;
        if ((problem->kind->compare(problem, &input, &got, &difference) != DIFFERENT) !=
            cases[i].is_right)
            fail_msg("misjudged: %s", cases[i].output);
    }
}

TEST(java_names_are_found_past_comments_and_strings) {
    static const char *const cases[][3] = {
        {"public class Main { public static void main(String[] a) {} }", "Main", "Main"},
        {"package a.b; import x.*; class Solution { static void main() {} }", "Solution",
         "a.b.Solution"},
        {"// public class No {\n/* package no; */ public final class 퀸 { char c = '}'; String s = "
         "\"\\\"}\";"
         " public static class In {} void main() {} } class After {}",
         "퀸", "퀸"},
        {"class Study { void main() {} } public class Board {}", "Board", "Study"},
    };
    for (int i = 0; i < LENGTH(cases); i++) {
        Tokens tokens = tokenise(cases[i][0], SYNTAX_JAVA);
        const JavaNames names = java_names(tokens, "main");
        tokens_free(&tokens);
        assert_string_equal(names.type, cases[i][1]);
        assert_string_equal(names.main, cases[i][2]);
    }
}

TEST(a_refused_sandbox_gets_the_cure_for_its_system) {
    assert_contains(english(sandbox_cure("Linux version 4.4.0-19041-Microsoft", "", false)),
                    "WSL2");
    assert_contains(english(sandbox_cure("Linux version 5.15.0-microsoft-standard-WSL2", "", true)),
                    "seccomp");
    assert_contains(english(sandbox_cure("Linux version 6.8.0-31-generic", "1\n", false)),
                    "bwrap-userns-restrict");
    assert_contains(english(sandbox_cure("Linux version 6.1.0", "0\n", false)), "user namespaces");
}

TEST(a_programs_file_is_not_read_through_a_link) {
    const Program program = program_of_command((const char *const[]){"true", NULL}, NULL, true);
    Workspace workspace;
    workspace_open(&workspace, &program, NULL);
    const Line work = path_join(workspace.scratch.text, "work");
    make_folders(path_join(work.text, "e0").text);
    workspace_set_file(&workspace, "e0/out", "92");
    assert_int_equal(symlink("e0", path_join(work.text, "e1").text), 0);
    assert_int_equal(symlink("e0/out", path_join(work.text, "out").text), 0);
    Text output = {0};
    assert_false(workspace_get_file(&workspace, "e1/out", &output));
    assert_false(workspace_get_file(&workspace, "out", &output));
    assert_true(workspace_get_file(&workspace, "e0/out", &output));
    assert_string_equal(text_string(&output), "92");
    text_free(&output);
    workspace_close(&workspace);
}
