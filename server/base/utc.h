// Unix times as text, in UTC.
#pragma once

#include <stdint.h>

struct utc {
    char text[32];
};

// `format` is strftime's.
struct utc utc_of(int64_t unix_time, const char *format);
// The present moment for a file's name, such as 20270102-093000.
struct utc utc_stamp(void);
