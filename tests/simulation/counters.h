// How much of everything happened, so that a run shows that its faults were real.
#pragma once

#include "simulation/disk.h"
#include "support/audit/outcomes.h"

#include <stdio.h>

enum count {
    COUNT_LOFT_DAYS,
    COUNT_MIXES,
    COUNT_COMMITS,
    COUNT_MESSAGES,
    COUNT_ACCEPTED,
    COUNT_CONNECTIONS,
    COUNT_SECOND_TABS,
    COUNT_CATCH_UPS,
    COUNT_LOST_COMMANDS,
    COUNT_LOST_REPLIES,
    COUNT_HALF_OPEN,
    COUNT_RESENT,
    COUNT_STALLS,
    COUNT_JUMPS_AHEAD,
    COUNT_JUMPS_BACK,
    COUNT_RESTARTS,
    COUNT_DOUBTFUL_KEPT,
    COUNT_DOUBTFUL_DROPPED,
    COUNT_RECOVERIES,
    COUNT_AUDITS,
    COUNT_MIRRORS,
    COUNT_REROLL_CHECKS,
    COUNT_KINDS,
};

enum moment {
    MOMENT_CREATION,
    MOMENT_START, // with recovery, after a crash
    MOMENT_COMMIT,
    MOMENT_CHECKPOINT,
    MOMENT_STOP,
    MOMENT_OTHER, // between commits, or while the realm is down
    MOMENT_COUNT,
};

extern const char *const fault_names[FAULT_COUNT], *const moment_names[MOMENT_COUNT];

struct counters {
    int64_t of[COUNT_KINDS];
    int64_t faults[FAULT_COUNT][MOMENT_COUNT];
    struct outcomes outcomes;
    int64_t oldest_loft_days;
    uint64_t digest; // of all traffic, and of the file at the end
};

void counters_add(struct counters *total, const struct counters *part);
void counters_print(const struct counters *counters, FILE *out);
// Something that never happened, or NULL.
const char *counters_gap(const struct counters *counters);
