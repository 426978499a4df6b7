#include "soak/run.h"

enum { UNTIMED_PATIENCE_S = 120 };

double run_seconds(const struct run *run)
{
    return (double)(uv_hrtime() - run->began_ns) / 1e9;
}

void run_turn(struct run *run)
{
    uv_run(&run->loop, UV_RUN_ONCE);
}

double run_deadline(const struct run *run, double seconds)
{
    return run_seconds(run) + (run->settings.untimed ? UNTIMED_PATIENCE_S : seconds);
}
