#include "bench/load/stopwatch.h"

#include <err.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <uv.h>

enum { PATIENCE_S = 60 };

static time_t origin_s;

void stopwatch_start(void)
{
    origin_s = time(NULL);
    prctl(PR_SET_TIMERSLACK, 1);
}

double stopwatch_at(const struct timespec *wall)
{
    return (double)(wall->tv_sec - origin_s) + (double)wall->tv_nsec / 1e9;
}

double stopwatch_seconds(void)
{
    struct timespec wall;
    clock_gettime(CLOCK_REALTIME, &wall);
    return stopwatch_at(&wall);
}

double stopwatch_cpu_seconds(int pid)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        errx(EXIT_FAILURE, "the server has ended");
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

void stopwatch_turn(double until_s)
{
    uv_loop_t *loop = uv_default_loop();
    double seconds = fmin(until_s - stopwatch_seconds(), 0.1);
    // This is 0 while the loop has work of its own, such as a new socket to watch.
    int timeout_ms = uv_loop_alive(loop) ? uv_backend_timeout(loop) : -1;
    if (timeout_ms >= 0)
        seconds = fmin(seconds, timeout_ms / 1e3);
    if (seconds > 0)
        ppoll(&(struct pollfd){uv_backend_fd(loop), POLLIN, 0}, 1,
              &(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
    uv_run(loop, UV_RUN_NOWAIT);
}

void stopwatch_wait(double seconds)
{
    double until_s = stopwatch_seconds() + seconds;
    while (stopwatch_seconds() < until_s)
        stopwatch_turn(until_s);
}

void stopwatch_await(const int64_t *count, int64_t goal, const char *what)
{
    while (*count < goal) {
        int64_t before = *count;
        double until_s = stopwatch_seconds() + PATIENCE_S;
        while (*count == before && stopwatch_seconds() < until_s)
            stopwatch_turn(until_s);
        if (*count == before)
            errx(EXIT_FAILURE, "waited %d s for %s", PATIENCE_S, what);
    }
}
