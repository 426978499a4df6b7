// The macaw's swing: a damped pendulum, θ″ = −(g/L) sin θ − cθ′, integrated by RK4.
#pragma once

#include "game/pets/motion/motion.h"

enum { SWING_TRACE_SECONDS = 16 };

struct swing {
    double length_m;
    double amplitude_deg; // from which it is let go
    double damping_per_s;
};

struct swing swing_of_aviary(double amplitude_deg);
// In degrees.
void swing_trace(struct swing swing, struct trace *trace);
// With the damping left out, four times its fall to the middle.
double swing_period_s(struct swing swing);
