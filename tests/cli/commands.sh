#!/bin/bash
# list, count, solutions, trace, estimate, verify and solve; and bad input to each.
# shellcheck source=tests/cli/testing.bash
. "$(dirname "$0")/testing.bash"

same "$(nqueens count 8)" 92
same "$(nqueens count --variant=Row-Scan --threads 99 8)" 92
same "$(nqueens count 4 --variant permutations --m 2)" 12
same "$(nqueens count 20 --variant unrestricted --m 2)" 400
run 0 nqueens count 8 --variant flag-arrays --stats
same "$OUT" $'variant,n,solutions,tested,placed,duplicates,copied_bytes\nflag-arrays,8,92,15720,2056,0,0'
run 0 nqueens count 8 --variant simd --stats
same "$(cut_csv 1-)" simd,8,92,,,,
run 0 nqueens count 4 --variant no-dedup
has "$ERR" 'wrong on purpose'

for bad in 0 8x 99 '' 8.0 18446744073709551624; do refused 'from 1 to 27' nqueens count "$bad"; done
refused 'does not take' nqueens count -1
refused 'does not take' nqueens count 8 9
refused 'needs N' nqueens count
refused 'needs a value' nqueens count 8 --variant
refused 'row-scan, vector-check' nqueens count 8 --variant rowscan
refused 'story, list, source, count' nqueens cuont 8
refused 'more than a day; try --variant simd' nqueens count 14 --variant full-scan
refused 'scalar, neon' nqueens count 8 --isa mmx
refused 'cannot run' nqueens count 8 --isa "$([[ $(uname -m) == aarch64 ]] && echo avx2 || echo neon)"
refused 'smaller first' nqueens count 8 --shard 5/4
refused 'cannot be split' nqueens count 8 --shard 1/4 --variant bitmask
refused 'try --variant bitmask' nqueens solutions 8 --variant simd
refused 'No space' bash -c 'nqueens count 8 >/dev/full'
refused 'No space' bash -c 'nqueens trace 27 >/dev/full'

run 0 nqueens solutions 4 --csv
same "$OUT" $'row0,row1,row2,row3\n1,3,0,2\n2,0,3,1'
same "$(nqueens solutions 8 --unique | grep -c Solution)" 12
same "$(nqueens solutions 25 --limit 2 --csv | wc -l)" 3
lacks "$(nqueens solutions 4)" $'\e'

run 0 nqueens trace 4 --variant full-scan --limit 4 --csv
same "$(cut_csv 2,4,5)" 'place,0,0 place,1,2 place,3,1 dead-end,3,1'
has "$(nqueens trace 4 --limit 1)" '1  x  x  .  .'
same "$( (trap '' PIPE && nqueens trace 27 --variant full-scan | head -n 1) 2>&1)" 'Step 1. Place a queen on (0,0).'
has "$(nqueens trace 4 --variant full-scan --svg)" '296 queens placed'
run 0 nqueens trace 4 --limit 1
has "$OUT" $'columns=1000\n    rightward=0100\n    leftward=0000\n    variants/bitmask.c:'
run 0 nqueens trace 4 --variant vector-check --refused --limit 3 --csv
same "$(cut_csv 2,4,5,8)" 'place,0,0,queens.columns=[0] refuse,1,0,queens.columns=[0] refuse,1,1,queens.columns=[0]'
run 0 nqueens trace 4 --variant shallow-copy
has "$OUT" '!  !'
has "$OUT" 'it answers 0. The right answer is 2.'
same "$(nqueens trace 4 --variant no-dedup --csv 2>&1 | grep -c ',solution,.*,repeated,')" 46
has "$(nqueens trace 4 --variant color-split)" 'That tally rises to 1.'
has "$(nqueens trace 6 --variant color-split --svg)" 'look-ups'
refused 'try --variant bitmask' nqueens trace 8 --variant simd
refused 'too many to draw' nqueens trace 20 --svg
for variant in $(nqueens list --csv | awk -F, 'NR > 1 && $1 != "simd" { print $1 }'); do
    run 0 nqueens count 5 --variant "$variant" --stats
    same "$(nqueens trace 5 --variant "$variant" --csv 2>&1 | grep -c ,place,)" "$(cut_csv 5)" "$variant"
done

run 0 nqueens estimate 10 --variant full-scan --csv
holds awk -v placed="$(cut_csv 3)" 'BEGIN { exit !(placed > 0.9 * 61745819764 && placed < 1.1 * 61745819764) }'
has "$ERR" forecast
run 0 nqueens estimate 27 --variant simd
has "$OUT" Forecast
has "$OUT" 'would exceed'
lacks "$OUT" 'queens placed'

run 0 nqueens verify --budget 0.2
has "$OUT" 'first at N=5: gives 14, not 10'
same "$(grep -c ^ok <<<"$OUT")" "$(nqueens list | wc -l)"

run 0 nqueens verify --variant adjacent-diagonals,simd,increasing --n 4..6 --isa scalar --csv
same "$(cut_csv 3,5)" '2,right 14,wrong 90,wrong 2,right 10,right 4,right 1,right 1,right 1,right'
run 0 nqueens verify --variant no-dedup --n 1..3
has "$OUT" 'but right for N=1 to 3'
run 0 nqueens verify --variant full-scan --n 12 --csv
same "$(cut_csv 1)" ''
has "$ERR" 'not tried from N=12'

solve() { printf '%b' "$2" | nqueens solve "$1" "${@:3}"; }
for typed in '2\n4\n8\n' '2 4 8' '\xef\xbb\xbf2\r\n\r\n  4 \r\n08' '2\xc2\xa04\t8\r'; do
    same "$(solve swea-2806 "$typed")" $'#1 2\n#2 92'
done
same "$(solve boj-9663 8 --variant row-scan)" 92
same "$(solve boj-15649 '2 2' | paste -sd /)" '1 2 /2 1 '
same "$(solve boj-15650 '3 2' | paste -sd /)" '1 2 /1 3 /2 3 '
same "$(solve boj-15652 '2 2' | paste -sd /)" '1 1 /1 2 /2 2 '
same "$(solve boj-15650 '11 2' | tail -n 3 | paste -sd /)" '9 10 /9 11 /10 11 '
same "$(solve boj-15651 '7 7' | wc -l)" 823543
refused 'line 3: the input ends before N of case 3 of 3' solve swea-2806 '3\n4\n5\n'
refused "line 2: N of case 1 of 1 must be a whole number from 1 to 27, not 'four'" solve swea-2806 '1\r\nfour'
refused 'from 1 to 10' solve boj-9663 14 --variant full-scan
refused 'M must be' solve boj-15649 '3 4'
refused "'8' comes after" solve boj-9663 '1\n8'
refused 'does not solve' solve boj-15649 '3 2' --variant bitmask
refused 'over the limit' bash -c 'nqueens solve boj-9663 </dev/zero'
