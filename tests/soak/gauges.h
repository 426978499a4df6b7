// The daemon's memory, descriptors and WAL over one unbroken stretch, and whether they level off.
#pragma once

#include "soak/series.h"
#include "support/audit/findings.h"

enum gauge { GAUGE_MEMORY, GAUGE_DESCRIPTORS, GAUGE_WAL, GAUGE_COUNT };

struct gauges {
    int pid;              // 0 if it is not known
    const char *database; // NULL if it is not known
    struct series readings[GAUGE_COUNT];
    struct series birds; // in all the lofts, since those rightly fill up
};

// -1 if it cannot be read.
double gauges_read(const struct gauges *gauges, enum gauge gauge);
void gauges_sample(struct gauges *gauges, size_t birds);
// `excuse` says why the readings are not to be judged, or is NULL.
void gauges_judge(const struct gauges *gauges, enum gauge gauge, const char *excuse,
                  struct findings *findings);
void gauges_print(const struct gauges *gauges, FILE *out);
