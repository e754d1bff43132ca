#!/bin/bash
# The GNU parallel recipe of the manual, with shards that are killed.
# shellcheck source=tests/cli/testing.bash
. "$(dirname "$0")/testing.bash"
need parallel
export PARALLEL_HOME=$SCRATCH/parallel
recipe=$(awk '/^```/ { inside = 0 } inside; /^```sh local$/ { inside = 1 }' "$TOP/docs/many-machines.md")
has "$recipe" --resume-failed

# Shard 3 dies once, so a retry saves it. Shard 5 dies each time, until the run is resumed.
mkdir "$SCRATCH/bin"
cat >"$SCRATCH/bin/nqueens" <<END
#!/bin/bash
echo "\$*" >>calls
[[ \$* == *' 3/'* ]] && mkdir died-once 2>/dev/null && kill -9 \$\$
[[ \$* == *' 5/'* && ! -e mended ]] && kill -9 \$\$
exec "$BUILD/nqueens" "\$@"
END
chmod +x "$SCRATCH/bin/nqueens"
PATH=$SCRATCH/bin:$PATH

run 2 bash -c "$recipe"
has "$ERR" 'missing: 5'
same "$(grep -c ' 3/' calls)" 2
rm calls && touch mended
run 0 bash -c "$recipe"
same "$OUT" 95815104
same "$(grep -c shard\  calls)" 1 'only the failed shard runs again'
