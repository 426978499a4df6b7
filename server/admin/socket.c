#include "admin/socket.h"

#include "base/array.h"
#include "base/memory.h"
#include "protocol/json.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utlist.h>

enum { BACKLOG = 64 };

struct caller {
    uv_pipe_t pipe;
    uv_write_t write;
    struct door *door;
    struct caller *prev, *next;
    char order[ADMIN_ORDER_BYTES_MAX + 1];
    size_t order_bytes;
    char *answer; // once the order has been carried out
    size_t answer_bytes;
    bool released;
};

bool door_bind(struct door *door, const char *database, struct refusal *refusal)
{
    if (!admin_address_of(database, &door->address, refusal))
        return false;
    struct stat file;
    if (lstat(door->address.socket.sun_path, &file) == 0 && S_ISSOCK(file.st_mode))
        unlink(door->address.socket.sun_path);

    mode_t usual = umask(0177);
    door->fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    door->bound =
        bind(door->fd, (struct sockaddr *)&door->address.socket, sizeof door->address.socket) == 0;
    umask(usual);
    return door->bound ||
           refuse(refusal, "cannot_serve", "cannot make the admin socket %s.sock: %s", database,
                  strerror(errno));
}

static void free_caller(uv_handle_t *handle)
{
    struct caller *caller = handle->data;
    free(caller->answer);
    free(caller);
}

static void hang_up(struct caller *caller)
{
    DL_DELETE(caller->door->callers, caller);
    uv_close((uv_handle_t *)&caller->pipe, free_caller);
}

static uid_t user_of(const struct caller *caller)
{
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    uv_os_fd_t fd = -1;
    uv_fileno((const uv_handle_t *)&caller->pipe, &fd);
    getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size);
    return peer.uid;
}

static void carry_out(struct caller *caller)
{
    char *words[ADMIN_WORDS_MAX + 1];
    struct admin_order order = {.admin = user_of(caller), .words = words};
    for (char *word = caller->order;
         word < caller->order + caller->order_bytes && order.word_count < ARRAY_LENGTH(words);
         word += strlen(word) + 1)
        words[order.word_count++] = word;

    // An order that is refused has written nothing.
    FILE *out = memory_open_stream(&caller->answer, &caller->answer_bytes);
    fputc('+', out);
    struct refusal refusal;
    if (!admin_carry_out(&caller->door->desk, &order, out, &refusal)) {
        rewind(out);
        fprintf(out, "-%s", refusal.message);
    }
    fputc('\0', out);
    fclose(out);
    json_reset();
}

static void give_room(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    struct caller *caller = handle->data;
    *buffer = uv_buf_init(caller->order + caller->order_bytes,
                          (unsigned)(ADMIN_ORDER_BYTES_MAX - caller->order_bytes));
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    (void)buffer;
    struct caller *caller = stream->data;
    if (count >= 0)
        caller->order_bytes += (size_t)count;
    else if (count == UV_EOF)
        carry_out(caller);
    else
        hang_up(caller);
}

static void on_connection(uv_stream_t *listener, int status)
{
    if (status < 0)
        return;
    struct caller *caller = memory_new(sizeof *caller);
    caller->door = listener->data;
    DL_APPEND(caller->door->callers, caller);
    uv_pipe_init(listener->loop, &caller->pipe, false);
    caller->pipe.data = caller;
    if (uv_accept(listener, (uv_stream_t *)&caller->pipe) < 0 ||
        uv_read_start((uv_stream_t *)&caller->pipe, give_room, on_read) < 0)
        hang_up(caller);
}

void door_open(struct door *door, uv_loop_t *loop, struct admin_desk desk)
{
    door->desk = desk;
    uv_pipe_init(loop, &door->listener, false);
    door->listener.data = door;
    uv_pipe_open(&door->listener, door->fd);
    uv_listen((uv_stream_t *)&door->listener, BACKLOG, on_connection);
}

static void on_written(uv_write_t *write, int status)
{
    (void)status;
    hang_up(write->handle->data);
}

void door_release(struct door *door)
{
    struct caller *caller, *next;
    DL_FOREACH_SAFE (door->callers, caller, next) {
        if (!caller->answer || caller->released)
            continue;
        caller->released = true;
        uv_buf_t answer = uv_buf_init(caller->answer, (unsigned)caller->answer_bytes);
        if (uv_write(&caller->write, (uv_stream_t *)&caller->pipe, &answer, 1, on_written) < 0)
            hang_up(caller);
    }
}

void door_close(struct door *door)
{
    uv_close((uv_handle_t *)&door->listener, NULL);
    struct caller *caller, *next;
    DL_FOREACH_SAFE (door->callers, caller, next) {
        if (!caller->answer)
            hang_up(caller);
    }
}

void door_remove(struct door *door)
{
    if (!door->bound)
        return;
    unlink(door->address.socket.sun_path);
    close(door->address.folder_fd);
}
