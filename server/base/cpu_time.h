// The processor's time that the calling thread has used. It stands still while the thread waits for
// a disk, for a core or for SIGCONT, so it is the clock that requests are charged by.
#pragma once

#include <stdint.h>

int64_t cpu_time_us(void);
