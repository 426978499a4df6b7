// Counts of what came of the bots' play, to show that a run reached every part of the game.
#pragma once

#include <jansson.h>
#include <stdint.h>

enum outcome {
    OUTCOME_ROUTINE,
    OUTCOME_PAIRED,
    OUTCOME_HATCHED,
    OUTCOME_FLEDGED,
    OUTCOME_TOSS_RETURN,
    OUTCOME_LOST,
    OUTCOME_WALKED_IN,
    OUTCOME_FAMILIAR_CAUGHT,
    OUTCOME_RACED,
    OUTCOME_SHOWN,
    OUTCOME_PRIZE,
    OUTCOME_BOUGHT,
    OUTCOME_STUD_HIRED,
    OUTCOME_SENT_HOME,
    OUTCOME_RINGED_KEPT,
    OUTCOME_ORDER_FILLED,
    OUTCOME_MIX_FLOWN,
    OUTCOME_GOAL,
    OUTCOME_KEEPSAKE,
    OUTCOME_VISIT_COMPARED,
    OUTCOME_HEAT_WATCHED,
    OUTCOME_FRAME,
    OUTCOME_CHAT_HEARD,
    OUTCOME_RUSH,
    OUTCOME_COUNT,
};

// Starts as zeroes.
struct outcomes {
    int64_t of[OUTCOME_COUNT];
};

const char *outcome_name(enum outcome outcome);
void outcomes_count_events(struct outcomes *outcomes, const json_t *message);
