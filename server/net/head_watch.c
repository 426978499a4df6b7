#include "net/head_watch.h"

#include "base/memory.h"
#include "net/request.h"

enum { TIMEOUT_MS = 10 * 1000 };

struct head_watch {
    uv_poll_t poll;
    uv_timer_t deadline;
    int open_handles;
    int fd;
    ssize_t seen_bytes;
    head_handler *on_head;
    void *owner;
};

static void on_closed(uv_handle_t *handle)
{
    struct head_watch *watch = handle->data;
    if (--watch->open_handles == 0)
        free(watch);
}

void head_watch_stop(struct head_watch *watch)
{
    uv_close((uv_handle_t *)&watch->poll, on_closed);
    uv_close((uv_handle_t *)&watch->deadline, on_closed);
}

static void finish(struct head_watch *watch, size_t bytes)
{
    head_watch_stop(watch);
    watch->on_head(watch->owner, bytes);
}

static void on_deadline(uv_timer_t *timer)
{
    finish(timer->data, 0);
}

static void count_as_readable_from(int fd, ssize_t bytes)
{
    setsockopt(fd, SOL_SOCKET, SO_RCVLOWAT, &(int){(int)bytes}, sizeof(int));
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)events;
    struct head_watch *watch = poll->data;
    char head[REQUEST_HEAD_BYTES_MAX];
    ssize_t bytes = recv(watch->fd, head, sizeof head, MSG_PEEK);
    bool is_growing = status == 0 && bytes > watch->seen_bytes && bytes < (ssize_t)sizeof head;
    if (is_growing && !memmem(head, (size_t)bytes, "\n\r\n", 3) &&
        !memmem(head, (size_t)bytes, "\n\n", 2)) {
        watch->seen_bytes = bytes;
        count_as_readable_from(watch->fd, bytes + 1);
        return;
    }
    if (watch->seen_bytes > 0)
        count_as_readable_from(watch->fd, 1);
    finish(watch, bytes > 0 ? (size_t)bytes : 0);
}

struct head_watch *head_watch_start(uv_loop_t *loop, int fd, head_handler *on_head, void *owner)
{
    struct head_watch *watch = memory_new(sizeof *watch);
    *watch = (struct head_watch){.open_handles = 2, .fd = fd, .on_head = on_head, .owner = owner};
    uv_poll_init(loop, &watch->poll, fd);
    uv_timer_init(loop, &watch->deadline);
    watch->poll.data = watch->deadline.data = watch;
    uv_timer_start(&watch->deadline, on_deadline, TIMEOUT_MS, 0);
    uv_poll_start(&watch->poll, UV_READABLE, on_readable);
    return watch;
}
