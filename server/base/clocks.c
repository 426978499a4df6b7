#include "base/clocks.h"

#include <sys/param.h>
#include <time.h>

static int64_t read_us(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

// The thread's own clock costs a system call, which the monotonic one does not. So the monotonic
// one is followed, and the thread's is asked only now and then how much of a step was really work.
int64_t cpu_time_us(void)
{
    static _Thread_local int64_t total_us, called_at_us, asked_at_us, answer_us;
    int64_t now_us = read_us(CLOCK_MONOTONIC), step_us = now_us - called_at_us;
    if (now_us - asked_at_us >= CPU_TIME_ERROR_US) {
        int64_t used_us = read_us(CLOCK_THREAD_CPUTIME_ID);
        step_us = MIN(step_us, used_us - answer_us);
        asked_at_us = now_us;
        answer_us = used_us;
    }
    called_at_us = now_us;
    return total_us += step_us;
}

struct utc utc_of(int64_t unix_time, const char *format)
{
    struct utc utc = {""};
    struct tm parts;
    if (gmtime_r(&(time_t){unix_time}, &parts))
        strftime(utc.text, sizeof utc.text, format, &parts);
    return utc;
}

struct utc utc_stamp(void)
{
    return utc_of(time(NULL), UTC_STAMP);
}
