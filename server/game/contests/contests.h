// The divisions of racing and the show: their timetable and stakes, who may enter, and what a bird
// brings home. Times are the realm clock's.
#pragma once

#include "game/economy/goals.h"

enum contest_kind {
    CONTEST_CLUB,
    CONTEST_REGIONAL,
    CONTEST_NATIONAL,
    CONTEST_CLASSIC,
    CONTEST_SHOW,
    CONTEST_COUNT,
};

enum board { BOARD_RACING, BOARD_SHOWING };

enum {
    CONTEST_AGE_DAYS = 30, // the least
    PRIZE_COUNT = 3,
    STARTS_FORECAST = 3, // of each division
    REALM_DAY_MS = 24 * 60 * 60 * 1000,
    SEASON_MS = 7 * REALM_DAY_MS, // of the leaderboards, and of a show's standard
};

struct contest {
    const char *id;
    const char *name;
    enum board board;
    int32_t every_ms, first_ms, lasts_ms;
    int fee, prizes[PRIZE_COUNT];
    int condition_cost;
    int rivals_mean, rivals_deviation;
    int points_weight;
    enum goal_kind first_win;
    const struct contest *opened_by; // a win in that division, or NULL if it is open to all
    const struct contest *leads_to;  // where a bird that wins too often must go, or NULL
};

extern const struct contest contests[CONTEST_COUNT];
extern const struct vocabulary contest_words, board_words;

// After `now_ms`, and never at it.
int64_t contest_next_start_ms(enum contest_kind contest, int64_t now_ms);
// The next start, or for a race any that is forecast.
bool contest_start_is_open(enum contest_kind contest, int64_t starts_ms, int64_t now_ms,
                           struct refusal *refusal);
// From 1.
int32_t season_at(int64_t ms);
int64_t season_ends_ms(int32_t season);

int contest_points(enum contest_kind contest, int place);
int contest_prize(enum contest_kind contest, int place);

bool contest_admits(const struct loft *loft, enum contest_kind contest, struct refusal *refusal);
// `to_do` is "race" or "show".
bool contest_age_is_reached(const struct loft *loft, const struct bird *bird, const char *to_do,
                            struct refusal *refusal);
bool contest_takes(const struct loft *loft, enum contest_kind contest, const struct bird *bird,
                   struct refusal *refusal);
// For a loft and a bird that those two have let through.
void contest_enter(struct change *change, enum contest_kind contest, struct bird *bird,
                   int64_t heat);
void contest_withdraw(struct change *change, enum contest_kind contest, struct bird *bird);
// `score` is a race's velocity.
void contest_come_home(struct change *change, enum contest_kind contest, struct bird *bird,
                       int place, double score);
