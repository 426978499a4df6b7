// What the swing and the ball share: gravity, the step that they are integrated by, and a trace.
#pragma once

#include <stddef.h>

#define GRAVITY_M_S2 9.81
#define MOTION_STEP_S 0.001

enum { TRACE_SAMPLES_MAX = 402 };

// A sample every so many milliseconds, from the start.
struct trace {
    int interval_ms;
    size_t count;
    double samples[TRACE_SAMPLES_MAX];
};
