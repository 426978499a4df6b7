#include "base/utc.h"

#include <time.h>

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
    return utc_of(time(NULL), "%Y%m%d-%H%M%S");
}
