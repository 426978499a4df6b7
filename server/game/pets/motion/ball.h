// The hedgehog's ball, which rolling resistance slows: dv/dt = −Crr g, integrated by fixed steps.
#pragma once

#include "game/pets/motion/motion.h"

#define SCENE_UNIT_M 0.19 // by which the garden's lane is marked

struct ball {
    double speed_m_s;
    double rolling_resistance;
};

struct roll {
    double metres;
    double seconds;
};

// Steps it until it stops. The trace is in metres.
struct roll ball_roll(struct ball ball, struct trace *trace);
// Without stepping, for planning how long to wait for it.
double ball_seconds_to_stop(struct ball ball);
