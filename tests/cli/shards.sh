#!/bin/bash
# count --shard and merge.
# shellcheck source=tests/cli/testing.bash
. "$(dirname "$0")/testing.bash"
older=$TOP/tests/stored/shards-1.0.csv
stored=$TOP/tests/stored/shards-color-tiles-2.csv

for file in "$older" "$stored"; do
    run 0 nqueens merge "$file"
    same "$OUT" 95815104
    has "$ERR" 'agrees with the known count'
done

# If this fails, work has moved between shards: give SPLIT_NAME a new value, and store a new file.
for i in 1 2 3 4 5; do nqueens count 17 --shard $i/5 --threads $i >$i.csv; done
holds cmp <(cat ./?.csv) "$stored"

# 21 is the first board with a pivot. This shard is from a run whose total was the known count.
run 0 nqueens count 21 --shard 60/200
has "$OUT" 21,60,200,color-tiles-2,1429907314,x55a70ae1

run 0 nqueens merge 5.csv 3.csv 1.csv 3.csv 2.csv 4.csv
same "$OUT" 95815104
run 0 nqueens merge < <(printf '\xef\xbb\xbfMy shards\n' && sed 's/,/;/g; s/$/\r/' ./?.csv | tr '[:lower:]' '[:upper:]')
same "$OUT" 95815104

: >killed.csv
refused 'missing: 2,4-5' nqueens merge 1.csv 3.csv killed.csv
refused 'no shards' nqueens merge killed.csv
head -c -12 5.csv >short.csv
refused 'short.csv: line 2: the row is cut short' nqueens merge [1-4].csv short.csv
nqueens count 16 --shard 5/5 >other.csv
refused 'another run' nqueens merge [1-4].csv other.csv
tail -n 2 "$older" >older.csv
refused 'another run' nqueens merge [1-4].csv older.csv
refused 'cannot read' nqueens merge missing.csv

# Sanitisers need more stack and more address space than this.
if ! is_sanitised; then
    for isa in scalar neon avx2 avx512; do
        nqueens count 4 --isa $isa &>/dev/null || continue
        run 0 bash -c "ulimit -s 64 && OMP_STACKSIZE=64K nqueens count 18 --threads 2 --isa $isa"
        same "$OUT" 666090624
    done
    run 0 bash -c 'ulimit -s 64 && nqueens verify --variant bitmask,simd --n 8 && nqueens trace 4 && nqueens bench --n 4'
    refused 'out of memory' bash -c 'ulimit -v 40000 && nqueens count 27 --shard 5000/10000 --threads 1'
fi
