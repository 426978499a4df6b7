#include "game/pets/motion/swing.h"

#include <math.h>

// A trace is only drawn, so it takes longer steps than a period, which is checked to nine digits.
enum { TRACE_INTERVAL_MS = 40, TRACE_STEP_MS = 10 };

static const double radians_per_degree = M_PI / 180;

// An angle and its rate; or, as a slope, the rate and the acceleration.
struct phase {
    double angle, rate;
};

struct swing swing_of_aviary(double amplitude_deg)
{
    return (struct swing){.length_m = 0.85, .amplitude_deg = amplitude_deg, .damping_per_s = 0.45};
}

static struct phase slope(const struct swing *swing, struct phase at)
{
    double pull = -GRAVITY_M_S2 / swing->length_m * sin(at.angle);
    return (struct phase){at.rate, pull - swing->damping_per_s * at.rate};
}

static struct phase moved(struct phase from, struct phase by, double times)
{
    return (struct phase){from.angle + by.angle * times, from.rate + by.rate * times};
}

static struct phase step(const struct swing *swing, struct phase now, double seconds)
{
    struct phase k1 = slope(swing, now);
    struct phase k2 = slope(swing, moved(now, k1, seconds / 2));
    struct phase k3 = slope(swing, moved(now, k2, seconds / 2));
    struct phase k4 = slope(swing, moved(now, k3, seconds));
    struct phase weighted = moved(moved(moved(k1, k2, 2), k3, 2), k4, 1);
    return moved(now, weighted, seconds / 6);
}

void swing_trace(struct swing swing, struct trace *trace)
{
    struct phase now = {swing.amplitude_deg * radians_per_degree, 0};
    trace->interval_ms = TRACE_INTERVAL_MS;
    trace->count = 0;
    for (int ms = 0; ms <= SWING_TRACE_SECONDS * 1000; ms += TRACE_STEP_MS) {
        if (ms % TRACE_INTERVAL_MS == 0)
            trace->samples[trace->count++] = now.angle / radians_per_degree;
        now = step(&swing, now, TRACE_STEP_MS / 1000.0);
    }
}

double swing_period_s(struct swing swing)
{
    swing.damping_per_s = 0;
    struct phase now = {swing.amplitude_deg * radians_per_degree, 0};
    for (int steps = 0;; steps++) {
        struct phase next = step(&swing, now, MOTION_STEP_S);
        if (next.angle <= 0)
            return 4 * (steps + now.angle / (now.angle - next.angle)) * MOTION_STEP_S;
        now = next;
    }
}
