// The log: one line of key=value pairs (logfmt) on standard error for each thing worth knowing.
// Give it no password, token or key. It is safe from any thread, and drops a line rather than wait
// for a reader that has stalled.
#pragma once

#include <stdint.h>

enum log_level { LOG_INFO, LOG_WARNING, LOG_ERROR };

// Keys and values in turn, up to a NULL key. A pair whose value is NULL is left out.
void log_write(enum log_level level, const char *event, const char *const *pairs);
#define LOG(level, event, ...) log_write(level, event, (const char *const[]){__VA_ARGS__, NULL})

// For a program that plays realms by the thousand.
void log_silence(void);
int64_t log_dropped_lines(void);

// progress.c: logs each second which step a long job is at. A job that takes less than that logs
// nothing.
struct progress;

// The log's event and each step are constant strings.
struct progress *progress_start(const char *event, const char *step);
// `progress` may be NULL.
void progress_step(struct progress *progress, const char *step);
void progress_stop(struct progress *progress);
