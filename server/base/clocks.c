#include "base/clocks.h"

#include <time.h>

int64_t cpu_time_us(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (int64_t)used.tv_sec * 1000000 + used.tv_nsec / 1000;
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
