#include "search/shards.h"

#include "base/csv_file.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "variant.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { N, SHARD, SHARDS, SPLIT, SUM, CHECK, COLUMNS };
static const char *const NAMES[COLUMNS] = {"n", "shard", "shards", "split", "sum", "check"};

static Line fields_of(const Shard *shard) {
    return line("%d,%d,%d,%s,%" PRIu64, shard->n, shard->shard, shard->shards, shard->split,
                shard->sum);
}

// A row that was cut short or rounded no longer matches. The letter keeps spreadsheets off it.
static Line check_of(const Shard *shard) {
    const Line fields = fields_of(shard);
    return line("x%08" PRIx64, hash_bytes(fields.text, strlen(fields.text)) >> 32);
}

void shard_write(Text *out, const Shard *shard) {
    for (int i = 0; i < COLUMNS; i++)
        text_printf(out, "%s%c", NAMES[i], i + 1 < COLUMNS ? ',' : '\n');
    text_printf(out, "%s,%s\n", fields_of(shard).text, check_of(shard).text);
}

// No cell has decimals, so any mark is a grouping one. The check catches a wrong reading.
static bool parse_cell(const char *text, uint64_t *value) {
    return parse_sheet_whole(text, '\0', value);
}

static bool parse_up_to(const char *text, int most, int *value) {
    uint64_t whole = 0;
    if (!parse_cell(text, &whole) || whole < 1 || whole > (uint64_t)most)
        return false;
    *value = (int)whole;
    return true;
}

static bool parse_shard(const char *const cells[], Shard *shard) {
    snprintf(shard->split, sizeof shard->split, "%.63s", lower_case(cells[SPLIT]).text);
    return parse_up_to(cells[N], MAX_N, &shard->n) &&
           parse_up_to(cells[SHARDS], MAX_SHARDS, &shard->shards) &&
           parse_up_to(cells[SHARD], shard->shards, &shard->shard) &&
           parse_cell(cells[SUM], &shard->sum) &&
           strcasecmp(cells[CHECK], check_of(shard).text) == 0;
}

static bool read_row(const char *const cells[], void *context, Finding *why) {
    Merge *merge = context;
    Shard shard;
    if (!parse_shard(cells, &shard))
        return REJECT(why, "shard.damaged");
    const Shard *run = &merge->run;
    if (merge->sums == NULL) {
        const size_t count = (size_t)shard.shards + 1;
        merge->run = shard;
        merge->sums = resize(NULL, count, sizeof(uint64_t));
        merge->present = zeroed(count, sizeof(bool));
    }
    if (shard.n != run->n || shard.shards != run->shards || strcmp(shard.split, run->split) != 0)
        return REJECT(why, "shard.other-run", shard.n, shard.shards, shard.split, run->n,
                      run->shards, run->split);
    if (merge->present[shard.shard] && merge->sums[shard.shard] != shard.sum)
        return REJECT(why, "shard.conflict", shard.shard, merge->sums[shard.shard], shard.sum);
    merge->present[shard.shard] = true;
    merge->sums[shard.shard] = shard.sum;
    return true;
}

bool merge_read(Merge *merge, const char *bytes, size_t length, Finding *why) {
    static const CsvFormat format = {.names = NAMES, .count = COLUMNS, .read_row = read_row};
    if (length == 0) // a shard that was killed leaves an empty file, and is simply missing
        return true;
    return csv_read(&format, bytes, length, merge, why);
}

// As ranges, such as 3,7-9, which sbatch --array takes.
static bool reject_missing(const Merge *merge, int missing, Finding *why) {
    Text ranges = {0};
    const int shards = merge->run.shards;
    for (int first = 1; first <= shards && ranges.length < sizeof(Line); first++) {
        if (merge->present[first])
            continue;
        int last = first;
        while (last < shards && !merge->present[last + 1])
            last++;
        text_printf(&ranges, "%s%d", ranges.length > 0 ? "," : "", first);
        if (last > first)
            text_printf(&ranges, "-%d", last);
        first = last;
    }
    REJECT(why, missing == 1 ? "shard.one-missing" : "shard.missing", missing, shards,
           printable(ranges.bytes, ranges.length, 4000).text);
    text_free(&ranges);
    return false;
}

bool merge_total(const Merge *merge, uint64_t *total, Finding *why) {
    if (merge->sums == NULL)
        return REJECT(why, "shard.none");
    int missing = 0;
    *total = 0;
    for (int shard = 1; shard <= merge->run.shards; shard++) {
        if (!merge->present[shard])
            missing++;
        else if (__builtin_add_overflow(*total, merge->sums[shard], total))
            return REJECT(why, "shard.overflow");
    }
    return missing == 0 || reject_missing(merge, missing, why);
}

void merge_free(Merge *merge) {
    free(merge->sums);
    free(merge->present);
}
