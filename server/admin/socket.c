#include "admin/socket.h"

#include "base/array.h"
#include "base/memory.h"
#include "base/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utlist.h>

enum { BACKLOG = 64 };

struct client {
    struct deletion waiter; // first, so that either pointer is the other
    uv_pipe_t pipe;
    uv_write_t write;
    struct admin_socket *admin_socket;
    struct client *prev, *next;
    char request[ADMIN_REQUEST_BYTES_MAX + 1];
    size_t request_bytes;
    char *answer; // once the request has been carried out
    size_t answer_bytes;
    bool awaits_deletions, released;
};

bool admin_socket_bind(struct admin_socket *admin_socket, const char *database,
                       struct refusal *refusal)
{
    if (!admin_address_of(database, &admin_socket->address, refusal))
        return false;
    struct stat file;
    if (lstat(admin_socket->address.socket.sun_path, &file) == 0 && S_ISSOCK(file.st_mode))
        unlink(admin_socket->address.socket.sun_path);

    mode_t usual = umask(0177);
    admin_socket->fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    admin_socket->bound = bind(admin_socket->fd, (struct sockaddr *)&admin_socket->address.socket,
                               sizeof admin_socket->address.socket) == 0;
    umask(usual);
    return admin_socket->bound ||
           refuse(refusal, "cannot_serve", "cannot make the admin socket %s.sock: %s", database,
                  strerror(errno));
}

static void free_client(uv_handle_t *handle)
{
    struct client *client = handle->data;
    free(client->answer);
    free(client);
}

static void hang_up(struct client *client)
{
    DL_DELETE(client->admin_socket->clients, client);
    uv_close((uv_handle_t *)&client->pipe, free_client);
}

static uid_t user_of(const struct client *client)
{
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    uv_os_fd_t fd = -1;
    uv_fileno((const uv_handle_t *)&client->pipe, &fd);
    getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size);
    return peer.uid;
}

static void stop_awaiting(struct deletion *waiter)
{
    ((struct client *)waiter)->awaits_deletions = false;
}

static void carry_out(struct client *client)
{
    char *words[ADMIN_WORDS_MAX + 1];
    struct admin_request request = {.admin = user_of(client), .words = words};
    for (char *word = client->request;
         word < client->request + client->request_bytes && request.word_count < ARRAY_LENGTH(words);
         word += strlen(word) + 1)
        words[request.word_count++] = word;

    struct deletions *deletions = client->admin_socket->context.deletions;
    uint64_t started = deletions->started;

    // A request that is refused has written nothing.
    FILE *out = memory_open_stream(&client->answer, &client->answer_bytes);
    fputc('+', out);
    struct refusal refusal;
    if (!admin_run(&client->admin_socket->context, &request, out, &refusal)) {
        rewind(out);
        fprintf(out, "-%s", refusal.message);
    }
    fputc('\0', out);
    fclose(out);
    scratch_reset();

    client->awaits_deletions = deletions->started > started;
    client->waiter.done = stop_awaiting;
    if (client->awaits_deletions)
        deletions_await(deletions, &client->waiter);
}

static void give_room(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    struct client *client = handle->data;
    *buffer = uv_buf_init(client->request + client->request_bytes,
                          (unsigned)(ADMIN_REQUEST_BYTES_MAX - client->request_bytes));
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    (void)buffer;
    struct client *client = stream->data;
    if (count >= 0)
        client->request_bytes += (size_t)count;
    else if (count == UV_EOF)
        carry_out(client);
    else
        hang_up(client);
}

static void on_connection(uv_stream_t *listener, int status)
{
    if (status < 0)
        return;
    struct client *client = memory_new(sizeof *client);
    client->admin_socket = listener->data;
    DL_APPEND(client->admin_socket->clients, client);
    uv_pipe_init(listener->loop, &client->pipe, false);
    client->pipe.data = client;
    if (uv_accept(listener, (uv_stream_t *)&client->pipe) < 0 ||
        uv_read_start((uv_stream_t *)&client->pipe, give_room, on_read) < 0)
        hang_up(client);
}

void admin_socket_open(struct admin_socket *admin_socket, uv_loop_t *loop,
                       struct admin_context context)
{
    admin_socket->context = context;
    uv_pipe_init(loop, &admin_socket->listener, false);
    admin_socket->listener.data = admin_socket;
    uv_pipe_open(&admin_socket->listener, admin_socket->fd);
    uv_listen((uv_stream_t *)&admin_socket->listener, BACKLOG, on_connection);
}

static void on_written(uv_write_t *write, int status)
{
    (void)status;
    hang_up(write->handle->data);
}

void admin_socket_release(struct admin_socket *admin_socket)
{
    struct client *client, *next;
    DL_FOREACH_SAFE (admin_socket->clients, client, next) {
        if (!client->answer || client->awaits_deletions || client->released)
            continue;
        client->released = true;
        uv_buf_t answer = uv_buf_init(client->answer, (unsigned)client->answer_bytes);
        if (uv_write(&client->write, (uv_stream_t *)&client->pipe, &answer, 1, on_written) < 0)
            hang_up(client);
    }
}

void admin_socket_close(struct admin_socket *admin_socket)
{
    uv_close((uv_handle_t *)&admin_socket->listener, NULL);
    struct client *client, *next;
    DL_FOREACH_SAFE (admin_socket->clients, client, next) {
        if (!client->answer)
            hang_up(client);
    }
}

void admin_socket_remove(struct admin_socket *admin_socket)
{
    if (!admin_socket->bound)
        return;
    unlink(admin_socket->address.socket.sun_path);
    close(admin_socket->address.folder_fd);
}
