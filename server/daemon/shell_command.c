#include "daemon/shell_command.h"

#include "base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

enum { POLL_MS = 50, GRACE_MS = 3000 }; // the grace is between SIGTERM and SIGKILL
enum { NICENESS = 10 };                 // players come first

struct child {
    pid_t pid;     // of the shell, and so of the group
    int output_fd; // -1 once every writer has closed it
    struct shell_outcome outcome;
};

static int64_t steady_ms(void)
{
    return (int64_t)(uv_hrtime() / 1000000);
}

// The caller frees the list, but not its texts.
static char **environment_with(const char *variable)
{
    size_t count = 0, name_length = strcspn(variable, "=") + 1;
    while (environ[count])
        count++;
    char **list = memory_new((count + 2) * sizeof *list), **next = list;
    *next++ = (char *)variable;
    for (size_t i = 0; i < count; i++) {
        if (strncmp(environ[i], variable, name_length) != 0)
            *next++ = environ[i];
    }
    return list;
}

// Not uv_spawn, whose fork would hold up the loop while it copied the daemon's page tables, and
// which leaves open whatever a library opened without O_CLOEXEC. Returns 0 or an errno.
static int spawn(const struct shell_command *command, int output_fd, pid_t *pid)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, output_fd, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output_fd, STDERR_FILENO);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

    // The daemon ignores signals that a pipeline relies on, and its threads may block others.
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    char *const words[] = {"sh", "-c", (char *)command->text, NULL};
    char **environment = environment_with(command->variable);
    int error = posix_spawn(pid, "/bin/sh", &files, &attributes, words, environment);
    free(environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

// Waits a moment for more output, and keeps the end of all that there has been.
static void read_output(struct child *child)
{
    if (poll(&(struct pollfd){.fd = child->output_fd, .events = POLLIN}, 1, POLL_MS) != 1)
        return;
    char *tail = child->outcome.output;
    char part[sizeof child->outcome.output - 1];
    ssize_t length = read(child->output_fd, part, sizeof part);
    if (length <= 0) {
        close(child->output_fd);
        child->output_fd = -1;
        return;
    }
    size_t had = strlen(tail), room = sizeof part - (size_t)length;
    size_t kept = had < room ? had : room;
    memmove(tail, tail + had - kept, kept);
    // Only ASCII, since the rest may be cut in the middle of a character, or be no text at all.
    for (ssize_t i = 0; i < length; i++)
        tail[kept++] = (char)(isprint((unsigned char)part[i]) ? part[i] : ' ');
    tail[kept] = '\0';
}

// It leaves the shell unreaped, so that no other process can yet be given the group's id.
static bool has_exited(const struct child *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

// Returns the shell's status.
static int end_group(struct child *child)
{
    kill(-child->pid, SIGTERM);
    for (int64_t until = steady_ms() + GRACE_MS; child->output_fd >= 0 && steady_ms() < until;)
        read_output(child);
    kill(-child->pid, SIGKILL);
    if (child->output_fd >= 0)
        close(child->output_fd);

    // As a container's first process, the daemon also inherits the shell's orphans.
    int shell_status = -1, status;
    for (pid_t pid; (pid = waitpid(-child->pid, &status, 0)) > 0 || errno == EINTR;) {
        if (pid == child->pid)
            shell_status = status;
    }
    return shell_status;
}

static void supervise(const struct shell_command *command, struct child *child)
{
    setpriority(PRIO_PGRP, (id_t)child->pid, NICENESS);
    int64_t deadline = steady_ms() + command->timeout_s * 1000;
    while (!has_exited(child) && !*command->cancelled && steady_ms() < deadline)
        read_output(child);
    bool in_time = has_exited(child);
    int status = end_group(child);

    char *failure = child->outcome.failure;
    size_t size = sizeof child->outcome.failure;
    if (!in_time && *command->cancelled)
        snprintf(failure, size, "the daemon was stopped");
    else if (!in_time)
        snprintf(failure, size, "it timed out after %" PRId64 " s", command->timeout_s);
    else if (WIFSIGNALED(status))
        snprintf(failure, size, "it was killed by signal %d", WTERMSIG(status));
    else if (status != 0)
        snprintf(failure, size, "it exited with status %d", WEXITSTATUS(status));
}

struct shell_outcome shell_command_run(const struct shell_command *command)
{
    struct child child = {0};
    int ends[2] = {-1, -1};
    int error = pipe2(ends, O_CLOEXEC) == 0 ? spawn(command, ends[1], &child.pid) : errno;
    close(ends[1]);
    if (error) {
        close(ends[0]);
        snprintf(child.outcome.failure, sizeof child.outcome.failure, "it could not start: %s",
                 strerror(error));
        return child.outcome;
    }
    child.output_fd = ends[0];
    supervise(command, &child);

    char *output = child.outcome.output;
    for (size_t length = strlen(output); length > 0 && isspace(output[length - 1]);)
        output[--length] = '\0';
    return child.outcome;
}
