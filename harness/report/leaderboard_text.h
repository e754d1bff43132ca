// The leaderboard for the terminal and as CSV. Each is empty if there is no one to rank.
#ifndef NQUEENS_LEADERBOARD_TEXT_H
#define NQUEENS_LEADERBOARD_TEXT_H

#include "measure/series.h"

Text leaderboard_text(const Study *study);
Text leaderboard_csv(const Study *study);

#endif
