#include "game/pets/motion/ball.h"

#include <math.h>

enum { TRACE_INTERVAL_LEAST_MS = 20, TRACE_INTERVALS_MAX = 200 };

double ball_seconds_to_stop(struct ball ball)
{
    return ball.speed_m_s / (ball.rolling_resistance * GRAVITY_M_S2);
}

struct roll ball_roll(struct ball ball, struct trace *trace)
{
    double fitting_ms = ceil(ball_seconds_to_stop(ball) * 1000 / TRACE_INTERVALS_MAX);
    trace->interval_ms = (int)fmax(fitting_ms, TRACE_INTERVAL_LEAST_MS);
    trace->count = 0;

    double slowing = ball.rolling_resistance * GRAVITY_M_S2;
    double speed = ball.speed_m_s;
    struct roll roll = {0};
    for (int ms = 0; speed > 0; ms++) {
        if (ms % trace->interval_ms == 0)
            trace->samples[trace->count++] = roll.metres;
        // The last step ends where the ball does.
        double next = fmax(speed - slowing * MOTION_STEP_S, 0);
        double seconds = next > 0 ? MOTION_STEP_S : speed / slowing;
        roll.metres += (speed + next) / 2 * seconds;
        roll.seconds += seconds;
        speed = next;
    }
    trace->samples[trace->count++] = roll.metres;
    return roll;
}
