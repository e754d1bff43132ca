// The parts of index.html that depend on the study or on the variants.
#ifndef NQUEENS_SECTIONS_H
#define NQUEENS_SECTIONS_H

#include "measure/series.h"
#include "report/charts/charts.h"
#include "run/variant_call.h"
#include "search/rules.h"

// lesson.c. Adds the chapter in both languages. False if there is no such chapter.
bool lesson_chapter(Text *out, const Study *study, const char *name);
void put_fast_counting(Text *out, const Study *study);
// source.c
// A folded one has no excerpt, and only the whole file, with its changes marked.
void put_source(Text *out, const Study *study, const Entry *entry, bool is_folded);
// The variant that its opening comment says it changed, or that a user's was copied from; else
// NULL.
const Entry *rung_before(const Entry *entry);
// worked_join.c
void put_worked_join(Text *out);
// recording.c
extern const Routine RECORD_SEARCH;
// player_data.c. The searches that the player replays, as JSON.
void put_recordings(Text *out, const Study *study);
// chapters.c. A part is "retold", or a group or variant less what is retold.
Selection variants_of_part(const Study *study, const char *part);
void put_chapters(Text *out, const Study *study, const char *part);
// The name and the idea of each rung that is shown.
void put_rungs(Text *out, const Study *study);
void put_first_path(Text *out, const Study *study);
void put_findings(Text *out, const Study *study, const Series *series);
// It plays the board that gives a mistake away; if that is 0, a small one.
void put_play_button(Text *out, const Entry *entry, int wrong_n);
// cards.c
void put_submissions(Text *out, const Study *study);
// figures.c
// All whose names are this one, or begin with it if it ends in a hyphen.
void put_charts(Text *out, const Gallery *gallery, const char *name, Finding said);
void put_leaderboard(Text *out, const Study *study);
void put_verdicts(Text *out, const Study *study);
void put_reach_tiles(Text *out, const Study *study);
void put_figures(Text *out, const Study *study);
void put_machines(Text *out, const Study *study);
// grid.c
void put_verification_grid(Text *out, const Study *study);

#endif
