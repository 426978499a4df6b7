// Clocks that are not the realm's: the thread's CPU time, and Unix times as text.
#pragma once

#include <stdint.h>

enum { CPU_TIME_ERROR_US = 250 };

// The processor's time that the calling thread has used. It stands still while the thread waits for
// a disk, for a core or for SIGCONT, so it is the clock that requests are charged by. Each such
// wait may add up to CPU_TIME_ERROR_US, and work is never left out.
int64_t cpu_time_us(void);

// Unix times as text, in UTC.
struct utc {
    char text[32];
};

// `format` is strftime's.
struct utc utc_of(int64_t unix_time, const char *format);
// The format for a file's name, such as 20270102-093000, and the present moment in it.
#define UTC_STAMP "%Y%m%d-%H%M%S"
struct utc utc_stamp(void);
