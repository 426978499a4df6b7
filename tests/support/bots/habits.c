#include "support/bots/habits.h"

enum { SECOND = 1000, DAY = 120 * SECOND };

// clang-format off
const struct habit habits[] = {
    {"steady", 9, .stay_ms = {20 * DAY, 120 * DAY}, .away_ms = {0, 2 * DAY},
     .pause_ms = {10 * SECOND, 40 * SECOND}, .tabs = 1, .ahead = 1},
    {"long absences", 3, .stay_ms = {DAY, 6 * DAY}, .away_ms = {2 * DAY, 12 * DAY},
     .pause_ms = {5 * SECOND, 30 * SECOND}, .tabs = 1, .ahead = 1},
    {"flapping", 3, .stay_ms = {0, DAY}, .away_ms = {0, DAY},
     .pause_ms = {0, 25 * SECOND}, .tabs = 1, .ahead = 4},
    {"two tabs", 3, .stay_ms = {2 * DAY, 30 * DAY}, .away_ms = {0, 3 * DAY},
     .pause_ms = {15 * SECOND, 60 * SECOND}, .tabs = 2, .ahead = 2},
    {"never reading", 1, .stay_ms = {3 * DAY, 30 * DAY}, .away_ms = {0, DAY},
     .pause_ms = {4 * SECOND, 8 * SECOND}, .tabs = 1, .ahead = 1000, .deaf = true},
    {"nonsense", 1, .stay_ms = {2 * DAY, 20 * DAY}, .away_ms = {0, DAY},
     .pause_ms = {2 * SECOND, 14 * SECOND}, .tabs = 1, .ahead = 8, .nonsense = 0.7},
    {0},
};
// clang-format on

// Dealt like cards, round after round, to the habits whose share is not yet full.
const struct habit *habit_of(size_t bot_number)
{
    size_t place = bot_number % HABIT_SHARES;
    for (int round = 0;; round++) {
        for (const struct habit *habit = habits; habit->name; habit++) {
            if (round < habit->share && place-- == 0)
                return habit;
        }
    }
}

bool habit_is_hostile(const struct habit *habit)
{
    return habit->deaf || habit->nonsense > 0;
}
