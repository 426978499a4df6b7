// A loftd process that the soak started. It dies with the soak, however that ends.
#pragma once

#include <stdbool.h>
#include <uv.h>

enum { CHILD_OUTPUT_BYTES = 1024 };

struct child {
    uv_process_t process;
    uv_pipe_t pipe;
    bool running;
    int open_handles;
    int64_t status;
    int signal;                      // that ended it, or 0
    char output[CHILD_OUTPUT_BYTES]; // the beginning of it
};

// `arguments` begin with the program and end with NULL. Its errors go to `error_fd`.
void child_start(struct child *child, uv_loop_t *loop, const char *const *arguments, int error_fd);
void child_signal(struct child *child, int signal);
// It has ended, all its output is in, and it can be started again.
bool child_is_gone(const struct child *child);
