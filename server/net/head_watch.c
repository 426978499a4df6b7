#include "net/head_watch.h"

#include "base/memory.h"
#include "net/request.h"

struct head_watch {
    uv_poll_t poll; // first, so that either pointer is the other
    int fd;
    ssize_t seen_bytes;
    head_handler *on_head;
};

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

void head_watch_stop(struct head_watch *watch)
{
    uv_close((uv_handle_t *)watch, free_handle);
}

static void count_as_readable_from(int fd, ssize_t bytes)
{
    setsockopt(fd, SOL_SOCKET, SO_RCVLOWAT, &(int){(int)bytes}, sizeof(int));
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)events;
    struct head_watch *watch = (struct head_watch *)poll;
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
    head_watch_stop(watch);
    watch->on_head(poll->data, bytes > 0 ? (size_t)bytes : 0);
}

struct head_watch *head_watch_start(uv_loop_t *loop, int fd, head_handler *on_head, void *owner)
{
    struct head_watch *watch = memory_new(sizeof *watch);
    watch->fd = fd;
    watch->on_head = on_head;
    uv_poll_init(loop, &watch->poll, fd);
    watch->poll.data = owner;
    uv_poll_start(&watch->poll, UV_READABLE, on_readable);
    return watch;
}
