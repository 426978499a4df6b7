// Runs an operator's shell command to its end. It blocks, so it is for a thread of the pool.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

struct shell_command {
    const char *text;
    const char *variable; // NAME=VALUE, added to the daemon's environment
    int64_t timeout_s;
    const atomic_bool *cancelled;
};

struct shell_outcome {
    char failure[96]; // such as "it exited with status 1", or "" if it succeeded
    char output[512]; // the end of its standard output and error, as one line
};

// The command gets no input, and none of the daemon's descriptors. It has a process group of its
// own, none of which is left running.
struct shell_outcome shell_command_run(const struct shell_command *command);
