// Each of these looks at a failed grade, and fills in its diagnosis and explanation if it can.
#ifndef NQUEENS_DIAGNOSE_H
#define NQUEENS_DIAGNOSE_H

#include "judge/grade.h"

// diagnose_behaviour.c
bool diagnose_reads_file(Grade *grade);
bool diagnose_other_judge(Grade *grade);
bool diagnose_silence(Grade *grade);
bool diagnose_state_kept(Grade *grade);
// diagnose_mistake.c
void diagnose_mistake(Grade *grade);
// diagnose_sequences.c
void diagnose_sequences(Grade *grade);
// diagnose_slowness.c
void diagnose_slowness(Grade *grade);

#endif
