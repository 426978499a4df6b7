// Logs each second which step a long job is at. A job that takes less than that logs nothing.
#pragma once

struct progress;

// The log's event and each step are constant strings.
struct progress *progress_start(const char *event, const char *step);
// `progress` may be NULL.
void progress_step(struct progress *progress, const char *step);
void progress_stop(struct progress *progress);
