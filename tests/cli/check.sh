#!/bin/bash
# One small C program for each verdict and diagnosis.
# shellcheck source=tests/cli/testing.bash
. "$(dirname "$0")/testing.bash"
need cc
read -ra sandbox < <(sandbox_option)
check() { nqueens check "${sandbox[@]}" --no-search "$@"; }

# judged PROBLEM FILE 'VERDICT,INPUT,DIAGNOSIS' [OPTION]...
judged() {
    run "$([[ $3 == accepted* ]] && echo 0 || echo 1)" check "$1" "$2" --csv "${@:4}"
    same "$(cut_csv 2,3,8)" "$3" "$OUT"
}

# queens FILE CLASH MAIN: a program with this test for a clash and this body of main().
queens() {
    cat >"$1" <<END
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int n, t, total, at[20];
void go(int r) {
    total += r == n;
    for (int c = 0, i; c < n && r < n; c++) {
        for (i = 0; i < r && !($2);) i++;
        if (i == r) at[r] = c, go(r + 1);
    }
}
int fast(int c, int l, int r) {
    int sum = c == (1 << n) - 1;
    for (int f = ((1 << n) - 1) & ~(c | l | r); f; f &= f - 1)
        sum += fast(c | (f & -f), (l | (f & -f)) * 2, (r | (f & -f)) / 2);
    return sum;
}
int main(void) { $3; return 0; }
END
}
clash='at[i] == c || abs(at[i] - c) == r - i'
boj() { queens "$1" "${3:-$clash}" "scanf(\"%d\", &n); $2"; }
swea() { queens "$1" "$clash" "scanf(\"%d\", &t); for (int k = 1; k <= t; k++) { scanf(\"%d\", &n); $2; }"; }
slow='go(0); printf("%d\n", total)'
right='printf("%d\n", fast(0, 0, 0))'

mkdir 'my work'
boj 'my work/퀸 풀이.c' 'fputs("debug", stderr); printf("%d \r\n\n", fast(0, 0, 0))'
printf '\xef\xbb\xbf// \xc4\xfd\n' | cat - 'my work/퀸 풀이.c' >bom.c
judged boj-9663 'my work/퀸 풀이.c' accepted,,
same "$(ls -A 'my work')" '퀸 풀이.c'
judged boj-9663 bom.c accepted,,

boj a.c "$slow" 'abs(at[i] - c) == r - i'
judged boj-9663 a.c wrong-answer,2,no-column-check
boj a.c "$slow" 'at[i] == c || (i == r - 1 && abs(at[i] - c) == 1)'
judged boj-9663 a.c wrong-answer,5,adjacent-diagonals
boj a.c "if (n <= 3) return printf(\"%d\", n == 1), 0; $slow" 'at[i] == c || at[i] - c == r - i'
judged boj-9663 a.c wrong-answer,4,one-diagonal
run 1 check boj-9663 a.c
for words in 'Smallest failing input: 4' 'expected: 2' 'makes the mistake one-diagonal' 'which (0,0) attacks' '[Q]'; do
    has "$OUT" "$words"
done
for mistake in no-dedup:4 boolean-unmark:5 odd-mirror:1 no-diagonal-check:2; do
    run 1 check boj-9663 --csv -- nqueens solve boj-9663 --variant "${mistake%:*}"
    same "$(cut_csv 2,3,8)" "wrong-answer,${mistake#*:},${mistake%:*}"
done
boj a.c 'printf("%d", n == 5 ? 12 : fast(0, 0, 0))' # like odd-mirror, but only once
judged boj-9663 a.c wrong-answer,5,
boj a.c 'printf("%d", n == 1)'
run 1 check boj-9663 a.c
has "$OUT" 'It counts nothing'

boj a.c "printf(\"N? \"); $right"
judged boj-9663 a.c wrong-format,1,
swea a.c 'printf("#%d: %d\n", k, fast(0, 0, 0))'
judged swea-2806 a.c 'wrong-format,1 1,'
swea a.c 'go(0); printf("#%d %d\n", k, total)'
judged swea-2806 a.c 'wrong-answer,2 1 1,state-kept'
swea a.c 'total = 0; go(0); printf("#%d %d\n", k, total)'
judged swea-2806 a.c accepted,,
queens a.c "$clash" "freopen(\"input.txt\", \"r\", stdin); scanf(\"%d\", &n); $right"
judged boj-9663 a.c wrong-answer,2,reads-file
sed -i s/input.txt/in.txt/ a.c
judged boj-9663 a.c wrong-answer,2,reads-file

# Slips with no name of their own still get a hint.
hinted() { run 1 check "$1" a.c; has "$OUT" "$2"; }
boj a.c "$right"
hinted swea-2806 'it is right for boj-9663'
boj a.c "freopen(\"output.txt\", \"w\", stdout); $right"
hinted boj-9663 'It printed nothing'
swea a.c 'printf("#%d %d\n", k, fast(0, 0, 0)); break'
hinted swea-2806 'It answered 1 of the 2 cases'
swea a.c 'printf("#%d %d\n", k - 1, fast(0, 0, 0))'
hinted swea-2806 'the case number from 1'

echo 'int main( {' >a.c
judged boj-9663 a.c compile-error,,
has "$OUT" error
boj a.c "if (n == 3) raise(SIGSEGV); $right"
run 1 check boj-9663 a.c
has "$OUT" 'signal 11'
boj a.c "if (n == 3) return fputs(\"\\033[2Jlast words\\n\", stderr), 1; $right"
run 1 check boj-9663 a.c
has "$OUT" '?[2Jlast words'
boj a.c "$right; return 139"
judged boj-9663 a.c runtime-error,1,
has "$OUT" 'exit status 139'
boj a.c 'for (;;) puts("flood")'
judged boj-9663 a.c output-limit,1,endless-loop
boj a.c "for (; n == 2; t++) { char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); } $right"
judged boj-9663 a.c memory-limit,2,endless-loop
for endless in 'for (;;)' 'sleep(999)' 'for (;;) fputs("flood", stderr)' 'while (getchar() != 0)'; do
    boj a.c "if (n == 3) { $endless; } $right"
    judged boj-9663 a.c "time-limit,3,$([[ $endless == sleep* ]] || echo endless-loop)" --time-limit 0.3
done
# On a busy machine the sanitiser is slow to say where the program was stopped.
boj a.c "if (n == 3) { for (;;); } $right"
echo 'int usleep(unsigned); void __asan_on_error(void) { usleep(600000); }' >>a.c
judged boj-9663 a.c time-limit,3,endless-loop --time-limit 0.3
boj a.c "$slow"
run 1 check boj-9663 a.c --time-limit 0.2
for words in time-limit 'Consistent with slow-search' 'Its times: N=' 'Forecast for N=14' 'Try next:'; do
    has "$OUT" "$words"
done

# sequences FILE LOOP CONDITION END_OF_LINE
sequences() {
    cat >"$1" <<END
#include <stdio.h>
int n, m, s[9];
void go(int d) {
    if (d == m) { for (int i = 0; i < m; i++) printf("%d ", s[i]); puts(""); $4; return; }
    for ($2) if ($3) s[d] = v, go(d + 1);
}
int main(void) { scanf("%d %d", &n, &m); go(0); }
END
}
up='int v = 1; v <= n; v++'
sequences a.c "$up" '!d || v > s[d - 1]' ''
judged boj-15650 a.c accepted,,
judged boj-15652 a.c 'wrong-answer,2 2,other-problem'
sequences a.c "$up" '!d || v == s[d - 1] * s[d - 1] + 1' ''
judged boj-15650 a.c 'wrong-answer,3 2,missing-lines'
sequences a.c "$up" '!d || (s[d - 1] - v) / 2 < 1' ''
judged boj-15652 a.c 'wrong-answer,2 2,extra-lines'
sequences a.c 'int v = n; v > 0; v--' 1 ''
judged boj-15651 a.c 'wrong-answer,2 1,wrong-order'
sequences a.c "$up" 1 'fflush(stdout)'
run 1 check boj-15651 a.c --time-limit 0.1
has "$OUT" 'Consistent with slow-output'

# A class: one broken program stops nothing, and the order does not matter.
mkdir -p class/kim
boj class/kim/main.c "$right"
boj $'class/=1+1\e[31m.c' 'puts("=2+2")'
echo nonsense >class/broken.c
echo notes >class/notes.txt
run 1 check boj-9663 class
has "$OUT" '1 of 3 accepted'
lacks "$OUT" $'\e'
cd class || exit
run 1 check boj-9663 --csv ./broken.c kim/main.c =*
has "$OUT" $'\n'"'=1+1?[31m.c,wrong-answer,1,1,'=2+2,"
same "$(cut_csv 2)" 'compile-error accepted wrong-answer'
run 2 check boj-9663 --csv =* missing.c kim/main.c
same "$(cut_csv 2)" 'wrong-answer  accepted'

refused 'must end in one of' check boj-9663 notes.txt
refused 'either source files' check boj-9663
refused 'no such program' check boj-9663 -- ./missing
refused 'boj-9663, swea-2806' check boj-1 broken.c
refused 'C is not installed' env PATH=/nowhere "$BUILD/nqueens" check boj-9663 broken.c --no-sandbox
refused 'Nothing was run' env PATH=/nowhere "$BUILD/nqueens" check boj-9663 broken.c
