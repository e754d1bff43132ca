#!/bin/bash
# Following a learner's own search: its steps, its first wrong one, and what cannot be followed.
# shellcheck source=tests/cli/testing.bash
. "$(dirname "$0")/testing.bash"
for tool in cc c++ javac python3 node gnuplot; do need $tool; done
read -ra sandbox < <(sandbox_option)
own() { nqueens "$@" "${sandbox[@]}" </dev/null; }
# cell NAME: of the one row in OUT.
cell() { sed -E 's/"([^"]|"")*"//g' <<<"$OUT" | awk -F, -v name="$1" 'NR == 1 { while ($++i != name) continue } NR == 2 { print $i }'; }
cp "$TOP"/tests/corpus/{searches,write-up,edits}/*.{c,cpp,java,js,py} . 2>/dev/null
before=$(cat ./* | cksum)
ours=$(nqueens trace 6 --variant flag-arrays --csv | cut -d, -f2-5,7)

while IFS=, read -r file problem verdict step path placed _; do
    if [[ $verdict != accepted ]]; then
        run 1 own check "$problem" "$file" --csv --no-search
        same "$(cell verdict),$(cell step)" "$verdict,$step" "$file"
        [[ -z $path ]] || same "$(cell path)" "$path" "$file"
    elif [[ -z $placed ]]; then
        refused 'could not be followed: we found no function that calls itself' own trace 6 --variant "$file"
    else
        run 0 own trace 6 --variant "$file" --csv
        same "$(grep -c ,place, <<<"$OUT") $(grep -c 'attacked\|needless' <<<"$OUT")" "$placed 0" "$file"
        [[ $placed != 152 ]] || same "$(cut -d, -f2-5,7 <<<"$OUT")" "$ours" "$file"
    fi
done < <(tail -n +2 "$TOP/tests/corpus/searches/index.csv")

# The command that check prints ends on the step that it names.
cp reversed-distance.py "it's mine.py"
for pair in "it's mine.py:refuses (2,1)" 'no-mark.c:goes on (2,1)'; do
    run 1 own check boj-9663 "${pair%:*}" --no-search
    run 0 bash -c "$(sed -n 's/.*To watch it: //p' <<<"$OUT")"
    has "$(grep Step <<<"$OUT" | tail -n 1)" "${pair#*:}"
done
rm "it's mine.py"
has "$(own trace 4 --variant bits.js --svg)" '16 queens'
run 0 own count 6 --variant half.c --stats
same "$(cell solutions) $(cell placed)" '4 76'
refused 'too many steps' own trace 11 --variant half.c

# Right searches that skip, or test late, on purpose.
mkdir right
sed 's/return len({r + c for r, c in enumerate(at)}) == n/& == len({r - c for r, c in enumerate(at)})/' tests-at-the-end.py >right/late.py
sed 's/total += go(r + 1)/if (r == n - 1) total++; else &/' half.c >right/last-row.c
printf '%s\n' 'n, m = map(int, input().split())' 'def go(at, start):' '    if len(at) == m: return print(*at)' \
    '    for v in range(start, n - m + len(at) + 2): go(at + [v], v + 1)' 'go([], 1)' >right/room.py
printf '%s\n' 'n, m = map(int, input().split())' 'def go(at, pool):' '    if len(at) == m: return print(*at)' \
    '    for i in range(len(pool)):' '        go(at + [pool[i]], pool[:i] + pool[i + 1:])' 'go([], list(range(1, n + 1)))' >right/pool.py
for file in right/*; do
    run 0 own trace 5 --variant "$file" --csv
    same "$(grep -c 'attacked\|needless\|illegal' <<<"$OUT")" 0 "$file"
    has "$OUT" ,solution,
done
# An index into a list of strings is no value, and a call that leaps a row is no next row.
sed 's/list(range(1, n + 1))/list("12345678"[:n])/; s/pool\[:i\] + //' right/pool.py >right/strings.py
refused 'could not be followed' own trace 4 --variant right/strings.py --problem boj-15649
sed 's/go(r + 1)/go(r + 2)/' no-mark.c >right/leaps.c
refused 'could not be followed' own trace 4 --variant right/leaps.c
rm -r right

run 1 own check swea-2806 every_order.py --csv
same "$(cell diagnosis),$(cell fix)" no-dedup,
run 1 own check swea-2806 full_scan.py
for words in time-limit 'verdict is a forecast' 'all over the board' 'nqueens source row-scan'; do has "$OUT" "$words"; done
run 1 own check swea-2806 full_scan.py --time-limit 0.5
lacks "$OUT" 'verdict is a forecast'
run 1 own check boj-9663 uninit.c --csv --no-search
same "$(cell diagnosis),$(cell line)" unset-variable,6
sed 's/short total/signed char total/' short-total.c >tiny.c
run 1 own check boj-9663 tiny.c --csv
same "$(cell diagnosis),$(cell line)" overflow,3
sed 's/(random.random() < 0.1)/random.randrange(10**9)/' random-off.py >noisy.py
run 1 own check boj-9663 noisy.py --csv
same "$(cell diagnosis),$(cell line),$(cell fix)" answers-vary,,
# It fails on a slow board, and is wrong again only on one that it has passed; or is then right.
cat >late.sh <<'END'
read -r n
echo "$n" >>"$1"
counts=(0 1 0 0 2 10 4 40) visit=$n:$(grep -cx "$n" "$1")
[[ $n != 7 ]] || (ulimit -t "$2" && while :; do :; done) 2>/dev/null
[[ $visit == "$3" || $visit == 7:1 ]] && echo 1 || echo "${counts[n]}"
END
run 1 nqueens check boj-9663 --no-sandbox -- bash "$PWD/late.sh" "$PWD/visits" 1 5:4
has "$OUT" 'right for N=5 at first, and wrong when run again'
rm visits
run 1 nqueens check boj-9663 --no-sandbox --time-limit 60 -- bash "$PWD/late.sh" "$PWD/visits" 4 never
has "$OUT" 'run again on the same input, it was right'
rm tiny.c noisy.py late.sh visits
same "$(cat ./* | cksum)" "$before"

run 0 own story --variant bitmask --with bits.js --with no-recursion.c --budget 0.2 --out story
has "$(<story/index.html)" 'data-play="bits.js" data-beside="bitmask"'
lacks "$(<story/index.html)" 'data-play="no-recursion.c"'
same "$(grep '^bits.js,6,' story/results.csv | cut -d, -f11)" 152
run 0 own report story/results.csv --variant bitmask,bits.js,no-recursion.c --out again
holds cmp story/index.html again/index.html
