#include "testing.h"

#include "base/diff.h"
#include "judge/edits/edits.h"
#include "run/messages.h"
#include "run/outline.h"

static Program program_of(const char *language, SourceFile *file) {
    return (Program){.language = require_language(language), .file = file, .files = 1};
}

static const char *const SAMPLES[][2] = {
    {"python", "import itertools\nb = [[0] * n] * n; s = []\ndef go(r, n):\n\tif r == n: return s\n"
               "\tfor c in range(n):\n\t\tif b[r][c] == 0 and abs(c - r) != 1:\n\t\t\ts.append(c)\n"
               "\t\t\tb[r][c] += 1\n\t\t\tgo(r + 1, n)\n\t\telse:\n\t\t\tcontinue\nn, m = 4, 2\n"
               "print(f\"#{n}:\", itertools.product(s[:], repeat=m))\n"},
    {"c++",
     "#define N 9\nint a[N], t;\nint go(int r) {\n  for (i = 0; i < r; i++) if (a[i] == a[r]) "
     "return 0; else t++;\n  do { a[r] = 1; go(r + 1); } while (--r);\n}\n"
     "int main() { int t = 8; scanf(\"%d\", t); cout << \"a: \" << go(0) << endl; }\n"},
    {"javascript", "const b = Array(4).fill([])\nconst go = (r) => {\n  b.push([...b, r])\n  "
                   "return go(r)\n}\nconst [n] = fs.readFileSync('in.txt')\nconsole.log(go())\n"},
};

static bool offers(const char *language, const char *source, const char *wanted,
                   const char *problem) {
    SourceFile file = {"a", text_of(source)};
    const Program program = program_of(language, &file);
    Edits edits =
        edits_of(&program, require_problem(problem != NULL ? problem : "boj-9663"), (Lead){0});
    bool is_offered = false;
    for (size_t i = 0; i < edits.count && !is_offered; i++) {
        Program copy = edited(&program, (Candidate){&edits.item[i], NULL});
        is_offered = strcmp(text_string(&copy.file->text), wanted) == 0;
        program_free(&copy);
    }
    edits_free(&edits);
    return is_offered;
}

TEST(edits_keep_the_shape_of_their_language) {
    static const char *const cases[][4] = {
        {"c", "void f(){ v[i]=1; if (a) f(); }", "void f(){ v[i]=1; if (a) f(); v[i]=0; }"},
        {"c", "void f(){ if (a) t++; f(); }", "void f(){ if (a) { t++; return; } f(); }"},
        {"java", "void f(){\n s.add(c);\n f();\n}",
         "void f(){\n s.add(c);\n f();\n s.remove(s.size() - 1);\n}"},
        {"python", "def f():\n if a: s.append(1); f()\n",
         "def f():\n if a: s.append(1); f(); s.pop()\n"},
        {"c", "void f(){ v[i]=1; f(); v[j]=0; }", "void f(){ v[i]=1; f(); v[i]=0; }"},
        {"c", "int f(){ return abs(a - b == c); }", "int f(){ return abs(a - b) == c; }"},
        {"c++", "void f(vector<int> a){ }", "void f(vector<int> &a){ }"},
        {"java", "int n; void f(){ int n = 1; }", "int n; void f(){ n = 1; }"},
        {"python", "print(' '.join(s))", "print(' '.join(map(str, s)))"},
        {"python", "if a:\n  print(1)\n", "if a:\n  pass\n"},
        {"python", "for i in x:\n  a()\n  b()\n", "for i in x:\n  a()\nb()\n"},
        {"python", "if a and b and c: f()", "if a or b or c: f()"},
        {"javascript", "b = Array(n).fill(Array(n))", "b = Array(n).fill(0).map(() => Array(n))"},
        {"python", "if a:\n  b()\n  c()\n", "b()\nc()\n"},
        {"python", "a = b = [0] * n\n", "a = [0] * n; b = [0] * n\n"},
        {"python", "n = input()\n", "n = int(input())\n"},
        {"python", "n = int(input('N? '))\n", "n = int(input())\n"},
        {"python", "sys.stdin = open('a.txt')\nf()\n", "f()\n"},
        {"python", "def f(n): return n\n", "def f(n): return n\nprint(f(int(input())))\n"},
        {"python", "def f():\n t = 0\n t += 1\n", "def f():\n t = 0\n t += 1\n return t\n"},
        {"python", "def ok(r): return r\ndef f(r):\n f(r + 1)\nf(0)",
         "def ok(r): return r\ndef f(r):\n if ok(r): f(r + 1)\nf(0)"},
        {"python", "def f():\n b[r][c] = 'Q'\n f()\n",
         "def f():\n b[r][c] = 'Q'\n f()\n b[r][c] = '.'\n"},
        {"python", "def f():\n f()\n v[i] = False\n",
         "def f():\n v[i] = True\n f()\n v[i] = False\n"},
        {"python", "x = a[r][c]", "x = a[c][r]"},
        {"c", "void f(){ if (g(a)) f(); }", "void f(){ if (!g(a)) f(); }"},
        {"python", "n, m = 4, 2", "n, m = map(int, input().split())", "boj-15649"},
        {"python", "from itertools import permutations\npermutations(a, m)",
         "from itertools import combinations\ncombinations(a, m)"},
        {"python", "itertools.permutations(range(n), m)", "itertools.product(range(n), repeat=m)"},
        {"python", "for t in x:\n print(a)", "for t in x:\n print(f\"#{t + 1}\", a)", "swea-2806"},
        {"python", "for v in s:\n print(v)\n", "for v in s:\n print(v)\nprint()\n"},
        {"c", "#define N 9 // most\n", "#define N 16 // most\n"},
        {"c", "int a[n];", "int a[2 * n];"},
        {"c", "int main(){ scanf(\"%d\", n); }", "int main(){ scanf(\"%d\", &n); }"},
        {"c", "int n = 8;\nint main(){ f(); }",
         "int n = 8;\nint main(){ scanf(\"%d\", &n); f(); }"},
        {"c", "void f(){ for (i = 0; i < n; i++) f(); }",
         "void f(){ for (int i = 0; i < n; i++) f(); }"},
        {"c", "void f(){ if (a = b) f(); }", "void f(){ if (a == b) f(); }"},
        {"c", "void f(int r){ f(r++); }", "void f(int r){ f(r + 1); }"},
        {"c", "void f(){ printf(\"got %d\\n\", a); }", "void f(){ printf(\"%d\\n\", a); }"},
        {"c", "int all = 1 << n - 1;", "int all = (1 << n) - 1;"},
        {"c", "void f(int d){ for (int y = 0; y < n; y++) for (;;) f(d); }",
         "void f(int d){ for (int y = d; y == d; y++) for (;;) f(d); }"},
        {"c", "void f(){ if (a[i] == a[j]) f(); }",
         "void f(){ if (a[i] == a[j] || abs(a[i] - a[j]) == abs(j - i)) f(); }"},
        {"java", "void f(){ if (Math.abs(a - b) == r - i) f(); }",
         "void f(){ if (Math.abs(a - b) == r - i || a == b) f(); }"},
        {"java", "void f(){ out.print(a[i] + ' '); }", "void f(){ out.print(a[i] + \" \"); }"},
        {"java", "void main(){ W w = new BufferedWriter(o); w.write(a); }",
         "void main(){ W w = new BufferedWriter(o); w.write(a); w.flush(); }"},
        {"java", "void f(){ s = new Scanner(new File(\"a.txt\")); }",
         "void f(){ s = new Scanner(System.in); }"},
    };
    for (int i = 0; i < LENGTH(cases); i++)
        if (!offers(cases[i][0], cases[i][1], cases[i][2], cases[i][3]))
            fail_msg("not offered: %s", cases[i][2]);
    assert_false(offers("python", "if __name__ == 'a': f()", "if __name__ != 'a': f()", NULL));
}

// Made of the old lines and of the changes alone.
static Text patched(const Text *before, const Text *wanted) {
    Words old = lines_of(before);
    Words new = lines_of(wanted);
    Text after = {0};
    size_t kept = 0;
    for (Change change = {0}; next_change(&old, &new, &change); kept = change.old_end) {
        while (kept < change.old_first)
            text_printf(&after, "%s\n", old.word[kept++]);
        for (size_t i = change.new_first; i < change.new_end; i++)
            text_printf(&after, "%s\n", new.word[i]);
    }
    while (kept < old.count)
        text_printf(&after, "%s\n", old.word[kept++]);
    words_free(&old);
    words_free(&new);
    return after;
}

TEST(any_text_can_be_edited_and_the_patch_tells_the_edit) {
    for (int round = 0; round < 300; round++) {
        const char *const *sample = SAMPLES[round % LENGTH(SAMPLES)];
        Line source = line("%s", sample[1]);
        for (int damage = round / 10; damage > 0; damage--)
            source.text[random_below((int)strlen(sample[1]))] =
                "(){}[];:=,\n \"'#"[random_below(15)];
        source.text[round % 4 == 3 ? random_below((int)strlen(sample[1])) : 4000] = '\0';
        SourceFile file = {"a", text_of(source.text)};
        const Program program = program_of(sample[0], &file);
        Edits edits = edits_of(&program, &problems()[round % 9], (Lead){0});
        assert_true(round >= LENGTH(SAMPLES) || edits.count > 20);
        for (size_t i = 0; i < edits.count; i += 5) {
            Program copy = edited(&program, (Candidate){&edits.item[i], NULL});
            Text after = patched(&file.text, &copy.file->text);
            assert_int_equal(compare_outputs(&after, &copy.file->text).line, 0);
            text_free(&after);
            program_free(&copy);
        }
        edits_free(&edits);
    }
}

TEST(a_report_gives_the_learners_own_lines_innermost_first) {
    SourceFile file = {"q.py", text_of("1\n2\n3\n")};
    const Program program = program_of("python", &file);
    const Stack stack =
        stack_in(&program, "Traceback (most recent call last):\n File \"q.py\", line 3\n"
                           " File \"seq.py\", line 1\n File \"q.py\", line 2\n"
                           " File \"q.py\", line 9\n");
    assert_int_equal(stack.depth, 2);
    assert_int_equal(stack.frame[0].line, 2);
}

TEST(a_caller_is_not_blamed_for_a_frame_without_a_line) {
    SourceFile file = {"q.c", text_of("1\n2\n3\n")};
    const Program program = program_of("c", &file);
    assert_int_equal(stack_in(&program, "#5 in safe /s/q.c\n#6 in go /s/q.c:3:9\n").depth, 0);
    assert_int_equal(stack_in(&program, "#5 in safe /s/q.c:2:1\n#6 in go /s/q.c\n").depth, 1);
    Text deep = {0};
    text_put(&deep, "#0 in go /s/q.c\n");
    for (int i = 1; i < 200; i++)
        text_printf(&deep, "#%d in go /s/q.c:3:9\n", i);
    assert_int_equal(stack_in(&program, deep.bytes).frame[0].line, 3);
    text_free(&deep);
}
