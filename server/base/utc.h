// Unix times as text, in UTC.
#pragma once

#include <stdint.h>

struct utc {
    char text[32];
};

// `format` is strftime's.
struct utc utc_of(int64_t unix_time, const char *format);
