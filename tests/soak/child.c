#include "soak/child.h"

#include <string.h>

enum { ARGUMENTS_MAX = 32, CANNOT_RUN = 127 };

static void on_closed(uv_handle_t *handle)
{
    struct child *child = handle->data;
    child->open_handles--;
}

static void on_ended(uv_process_t *process, int64_t status, int signal)
{
    struct child *child = process->data;
    child->running = false;
    child->status = status;
    child->signal = signal;
    uv_close((uv_handle_t *)process, on_closed);
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)handle;
    (void)wanted;
    static char bytes[CHILD_OUTPUT_BYTES];
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void on_output(uv_stream_t *pipe, ssize_t length, const uv_buf_t *buffer)
{
    struct child *child = pipe->data;
    size_t used = strlen(child->output);
    if (length < 0)
        uv_close((uv_handle_t *)pipe, on_closed);
    else
        snprintf(child->output + used, sizeof child->output - used, "%.*s", (int)length,
                 buffer->base);
}

void child_start(struct child *child, uv_loop_t *loop, const char *const *arguments, int error_fd)
{
    const char *words[ARGUMENTS_MAX] = {"setpriv", "--pdeathsig", "KILL"};
    for (size_t i = 0; arguments[i]; i++)
        words[i + 3] = arguments[i];

    *child = (struct child){.running = true, .open_handles = 2};
    uv_pipe_init(loop, &child->pipe, 0);
    child->process.data = child->pipe.data = child;
    uv_stdio_container_t streams[] = {
        {.flags = UV_IGNORE},
        {UV_CREATE_PIPE | UV_WRITABLE_PIPE, .data.stream = (uv_stream_t *)&child->pipe},
        {UV_INHERIT_FD, .data.fd = error_fd},
    };
    uv_process_options_t options = {
        .exit_cb = on_ended,
        .file = words[0],
        .args = (char **)words,
        .stdio_count = 3,
        .stdio = streams,
    };
    if (uv_spawn(loop, &child->process, &options) == 0) {
        uv_read_start((uv_stream_t *)&child->pipe, lend_buffer, on_output);
    } else {
        on_ended(&child->process, CANNOT_RUN, 0);
        uv_close((uv_handle_t *)&child->pipe, on_closed);
    }
}

void child_signal(struct child *child, int signal)
{
    if (child->running)
        uv_process_kill(&child->process, signal);
}

bool child_is_gone(const struct child *child)
{
    return child->open_handles == 0;
}
