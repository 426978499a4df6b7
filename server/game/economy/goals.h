// Goals, which lead a keeper from one thing to the next. Each is reached and paid once.
#pragma once

#include "game/core/change.h"

// In the order in which they are suggested.
enum goal_kind {
    GOAL_FLY_FLOCK,
    GOAL_BUY_TRAP,
    GOAL_TAME_BIRD,
    GOAL_FIRST_CATCH,
    GOAL_FIRST_TOSS,
    GOAL_FIRST_RACE,
    GOAL_FIRST_PAIRING,
    GOAL_FIRST_CHICKS,
    GOAL_CLUB_WIN,
    GOAL_MORE_PERCHES,
    GOAL_DERBY_ENTRY,
    GOAL_PROVE_CARRIER,
    GOAL_FIVE_BREEDS,
    GOAL_SHOW_WIN,
    GOAL_DECORATE,
    GOAL_FIRST_TRADE,
    GOAL_LONG_TOSS,
    GOAL_TEN_COLOURS,
    GOAL_CATCH_RARE,
    GOAL_REGIONAL_WIN,
    GOAL_GRADE_UP,
    GOAL_TWENTY_BREEDS,
    GOAL_NATIONAL_WIN,
    GOAL_CLASSIC_WIN,
    GOAL_DERBY_WIN,
    GOAL_EVERY_COLOUR,
    GOAL_EVERY_BREED,
    GOAL_COUNT,
};

struct goal {
    const char *id;
    int coins;
    const char *title;
    const char *hint;
};

extern const struct goal goals[GOAL_COUNT];
extern const struct vocabulary goal_words;

void goals_reach(struct change *change, enum goal_kind goal);
