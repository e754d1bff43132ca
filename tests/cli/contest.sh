#!/bin/bash
# Tables, caches and copies in a class: none wins, and each is told only what was seen.
# shellcheck source=tests/cli/testing.bash
. "$(dirname "$0")/testing.bash"
for tool in cc gnuplot; do need $tool; done
read -ra sandbox < <(sandbox_option)
own() { nqueens "$@" "${sandbox[@]}"; }
copy() { nqueens source flag-arrays | sed "$2" >"lab/$1.c"; }
row() { grep "^[0-9]*,$1," story/leaderboard.csv; }
answers='1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596'

mkdir lab
copy same 's/"flag-arrays"/"mine"/; 1i // By a student.'
copy short 's/largest_n = 19/largest_n = 8/; s/column < n;/column < n \&\& column < 8;/'
copy other 's/uint64_t solutions = 0;/uint64_t solutions = 0U;/'
copy broken 's/const int sum/const nit sum/'
printf '%s\n' '#include "variant.h"' "static const uint64_t known[] = {$answers};" \
    'static uint64_t count(const Task *task) { return known[task->columns]; }' \
    'const Variant VARIANT = {.count = count, .largest_n = 14};' | tee lab/twin.c >lab/table.c
printf '%s\n' '#include <stdio.h>' "int known[] = {$answers}, n;" \
    'int main(void) { scanf("%d", &n); printf("%d\n", known[n]); }' >lab/lookup.c
echo 'int main(void) { return }' >lab/typo.c

run 1 own story --variant flag-arrays --with lab --budget 0.05 --out story
for name in table twin lookup.c; do
    has "$(row $name | cut -d, -f1,4)" ,unranked
    has "$(row $name)" 'no place, verdict or factor'
    lacks "$(<story/verdicts.csv)" $name
    lacks "$(<"story/feedback/${name%.c}.c.txt")" 'as fast'
done
has "$(row lookup.c)" 'with 365596 changed to 365597'
has "$(row same)" ',same,variant,right'
has "$(row same)" 'the same as that of flag-arrays'
has "$(row twin)" 'the same as that of table.c'
lacks "$(<story/feedback/twin.c.txt)" table
has "$(row short)" ',unranked,8,'
has "$(<story/feedback/broken.c.txt)" nit
run 0 nqueens report story/results.csv --out again
for folder in story again; do
    lacks "$OUT$(cat $folder/{index.html,leaderboard.svg})" 'failed at N=1'
    same "$(grep -c 'failed,,,It does not compile' $folder/leaderboard.csv)" 2
done
run 1 own estimate 14 --variant lab/table.c
same "$OUT" ''

run 1 own verify --variant lab --n 1..9 --budget 9 --csv --out marks
has "$OUT" 'broken,,,,does-not-compile'
has "$(<marks/short.c.txt)" 'right up to N=8'
has "$(<marks/broken.c.txt)" 'it does not compile'
# A slow start is not counted against the budget of a solve.
nqueens source bitmask | sed '$a #include <time.h>\n__attribute__((constructor)) static void dawdle(void) { while (clock() < CLOCKS_PER_SEC / 10) {} }' >dawdler.c
run 0 own verify --variant dawdler.c --n 6 --budget 0.08
has "$OUT" 'right for N=6 to 6'
run 2 own check boj-9663 lab/same.c
has "$ERR" 'nqueens verify'
run 0 own check boj-9663 lab/lookup.c
has "$OUT" 'Remark: Its answer for N=14 is written in its source'

# One that only checks itself against the known counts does search.
printf '%s\n' '#include <stdio.h>' '#include <assert.h>' \
    'int go(int a, int c, int l, int r) { int t = c == a; for (int o = a & ~(c | l | r); o; o &= o - 1) t += go(a, c | (o & -o), (l | (o & -o)) * 2, (r | (o & -o)) / 2); return t; }' \
    'int main(void) { int n; scanf("%d", &n); assert(go(255, 0, 0, 0) == 92); printf("%d\n", go((1 << n) - 1, 0, 0, 0)); }' >honest.c
run 0 own check boj-9663 honest.c
lacks "$OUT" Remark

# Each of these is wrong if it ever finds what an earlier timed solve left. The first try begins with smaller boards.
copy memory 's/Taken taken = {0};/& static int calls[MAX_N + 1]; if (calls[task->columns]++ > 0 \&\& task->columns == 9 \&\& calls[8] == 0) return 0;/'
copy file 's/Taken taken = {0};/& static int small; small |= task->columns == 8; FILE *f = fopen("cache", "a+"); int c = fgetc(f); fputc(1, f); fclose(f); if (c == 1 \&\& task->columns == 9 \&\& !small) return 0;/; 1i #include <stdio.h>'
run 0 own bench --variant lab/memory.c,lab/file.c --n 9
same "$(cut_csv 1,3)" 'memory,ok file,ok'

# A program is first run to find its problem. What it leaves then is removed too.
sed 's/scanf("%d", &n);/& if (fopen("cache", "r")) return 1; fopen("cache", "w");/' honest.c >caching.c
run 0 own bench --variant flag-arrays --with caching.c --n 6
has "$(cut_csv 1,3)" caching.c,ok
