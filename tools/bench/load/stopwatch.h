// Time, and waiting on libuv's default loop. It is the wall clock, which the kernel stamps arriving
// bytes with.
#pragma once

#include <stdint.h>
#include <time.h>

void stopwatch_start(void);
double stopwatch_seconds(void);
double stopwatch_at(const struct timespec *wall);
// All that a process has used, with its threads and the kernel's part. 0 names this one.
double stopwatch_cpu_seconds(int pid);

// One turn of the loop, which sleeps no later than `until_s`: finer than libuv's milliseconds.
void stopwatch_turn(double until_s);
void stopwatch_wait(double seconds);
// Turns the loop until the count reaches the goal. If it stands still for long, the run ends.
void stopwatch_await(const int64_t *count, int64_t goal, const char *what);
