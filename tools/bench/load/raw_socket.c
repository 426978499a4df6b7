#include "bench/load/raw_socket.h"

#include "base/memory.h"
#include "bench/load/stopwatch.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { READ_BYTES = 256 * 1024, REQUEST_BYTES = 1024, MASK_BYTES = 4 };
enum { FINAL = 0x80, MASKED = 0x80, LENGTH_16 = 126, LENGTH_64 = 127 };
enum opcode { OPCODE_TEXT = 1, OPCODE_BINARY = 2, OPCODE_PING = 9, OPCODE_PONG = 10 };
enum stage { STAGE_ASKING, STAGE_UPGRADING, STAGE_OPEN };

struct raw_socket {
    uv_poll_t poll; // first, so that either pointer is the other
    int fd;
    enum stage stage;
    raw_socket_handler *on_message;
    void *owner;
    char *unread; // the beginning of something whose end has not come
    size_t unread_bytes;
};

const char *delivery_after(struct delivery delivery, const char *text)
{
    const char *found = memmem(delivery.bytes, delivery.length, text, strlen(text));
    return found ? found + strlen(text) : NULL;
}

bool delivery_has(struct delivery delivery, const char *text)
{
    return delivery_after(delivery, text) != NULL;
}

static void send_all(const struct raw_socket *raw_socket, const void *bytes, size_t length)
{
    if (send(raw_socket->fd, bytes, length, MSG_NOSIGNAL) != (ssize_t)length)
        err(EXIT_FAILURE, "cannot send to the server");
}

// The mask is zeroes, which costs the server as much as any other.
static void send_frame(const struct raw_socket *raw_socket, enum opcode opcode, const void *bytes,
                       size_t length)
{
    unsigned char frame[UINT16_MAX];
    size_t used = 0;
    frame[used++] = (unsigned char)(FINAL | opcode);
    frame[used++] = (unsigned char)(MASKED | (length < LENGTH_16 ? length : LENGTH_16));
    if (length >= LENGTH_16) {
        frame[used++] = (unsigned char)(length >> 8);
        frame[used++] = (unsigned char)length;
    }
    memset(frame + used, 0, MASK_BYTES);
    used += MASK_BYTES;
    if (length > sizeof frame - used)
        errx(EXIT_FAILURE, "a message of %zu bytes is too long to send", length);
    memcpy(frame + used, bytes, length);
    send_all(raw_socket, frame, used + length);
}

void raw_socket_send(struct raw_socket *raw_socket, const void *bytes, size_t length, bool binary)
{
    send_frame(raw_socket, binary ? OPCODE_BINARY : OPCODE_TEXT, bytes, length);
}

// Returns the bytes that it used, or 0 if the frame is not whole yet.
static size_t take_frame(const struct raw_socket *raw_socket, struct delivery input)
{
    const unsigned char *frame = (const unsigned char *)input.bytes;
    if (input.length < 2)
        return 0;
    size_t length = frame[1], head_bytes = 2;
    if (length >= LENGTH_16) {
        head_bytes += length == LENGTH_64 ? 8 : 2;
        length = 0;
        for (size_t i = 2; i < head_bytes && i < input.length; i++)
            length = length << 8 | frame[i];
    }
    if (input.length < head_bytes + length)
        return 0;

    struct delivery message = {input.bytes + head_bytes, length, input.arrived_s};
    if (frame[0] == (FINAL | OPCODE_PING))
        send_frame(raw_socket, OPCODE_PONG, message.bytes, length);
    else if (frame[0] == (FINAL | OPCODE_TEXT) || frame[0] == (FINAL | OPCODE_BINARY))
        raw_socket->on_message(raw_socket->owner, message);
    else
        errx(EXIT_FAILURE, "the server sent frame %#x: %.*s", frame[0], (int)length, message.bytes);
    return head_bytes + length;
}

// What follows the head of an HTTP response that must have this status, or NULL if it is not whole.
static const char *after_head(struct delivery input, const char *status_line)
{
    const char *rest = delivery_after(input, "\r\n\r\n");
    if (rest && strncmp(input.bytes, status_line, strlen(status_line)) != 0)
        errx(EXIT_FAILURE, "the server answered %.*s", (int)input.length, input.bytes);
    return rest;
}

static size_t take_upgrade(struct raw_socket *raw_socket, struct delivery input)
{
    const char *rest = after_head(input, "HTTP/1.1 101");
    if (!rest)
        return 0;
    raw_socket->stage = STAGE_OPEN;
    raw_socket->on_message(raw_socket->owner, (struct delivery){rest, 0, input.arrived_s});
    return (size_t)(rest - input.bytes);
}

static size_t take(struct raw_socket *raw_socket, struct delivery input)
{
    if (raw_socket->stage == STAGE_ASKING)
        return 0; // the answer ends when the connection does
    return raw_socket->stage == STAGE_OPEN ? take_frame(raw_socket, input)
                                           : take_upgrade(raw_socket, input);
}

static void finish_asking(struct raw_socket *raw_socket)
{
    struct delivery answer = {raw_socket->unread, raw_socket->unread_bytes, stopwatch_seconds()};
    const char *body =
        raw_socket->stage == STAGE_ASKING ? after_head(answer, "HTTP/1.1 200") : NULL;
    if (!body)
        errx(EXIT_FAILURE, "the server closed a connection");
    answer.length -= (size_t)(body - answer.bytes);
    answer.bytes = body;
    raw_socket_close(raw_socket);
    raw_socket->on_message(raw_socket->owner, answer);
}

static struct delivery receive(const struct raw_socket *raw_socket)
{
    static char bytes[READ_BYTES];
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(struct timespec))];
    struct msghdr header = {
        .msg_iov = &(struct iovec){bytes, sizeof bytes},
        .msg_iovlen = 1,
        .msg_control = control,
        .msg_controllen = sizeof control,
    };
    ssize_t length = recvmsg(raw_socket->fd, &header, 0);
    if (length < 0)
        err(EXIT_FAILURE, "cannot read from the server");
    // The kernel takes a moment to begin stamping.
    const struct cmsghdr *stamp = CMSG_FIRSTHDR(&header);
    double arrived_s =
        stamp ? stopwatch_at((const struct timespec *)CMSG_DATA(stamp)) : stopwatch_seconds();
    return (struct delivery){bytes, (size_t)length, arrived_s};
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    struct raw_socket *raw_socket = (struct raw_socket *)poll;
    struct delivery input = receive(raw_socket);
    if (input.length == 0) {
        finish_asking(raw_socket);
        return;
    }

    char *joined = NULL;
    if (raw_socket->unread) {
        joined = memory_resize(raw_socket->unread, raw_socket->unread_bytes + input.length);
        memcpy(joined + raw_socket->unread_bytes, input.bytes, input.length);
        input.bytes = joined;
        input.length += raw_socket->unread_bytes;
    }
    for (size_t used = take(raw_socket, input); used > 0; used = take(raw_socket, input)) {
        input.bytes += used;
        input.length -= used;
    }
    raw_socket->unread_bytes = input.length;
    raw_socket->unread = NULL;
    if (input.length > 0)
        raw_socket->unread = memcpy(memory_new(input.length), input.bytes, input.length);
    free(joined);
}

// On loopback, connecting does not wait for the server to accept.
static struct raw_socket *dial(struct raw_socket_request request, enum stage stage)
{
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), on = 1;
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", request.port, &address);
    if (fd < 0 || connect(fd, (struct sockaddr *)&address, sizeof address) != 0)
        err(EXIT_FAILURE, "cannot connect to the server");
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(fd, SOL_SOCKET, SO_TIMESTAMPNS, &on, sizeof on);

    struct raw_socket *raw_socket = memory_new(sizeof *raw_socket);
    *raw_socket = (struct raw_socket){
        .fd = fd, .stage = stage, .on_message = request.on_message, .owner = request.owner};
    uv_poll_init(uv_default_loop(), &raw_socket->poll, fd);
    uv_poll_start(&raw_socket->poll, UV_READABLE, on_readable);
    return raw_socket;
}

struct raw_socket *raw_socket_open(struct raw_socket_request request)
{
    char text[REQUEST_BYTES];
    snprintf(text, sizeof text,
             "GET %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nCookie: %s\r\n"
             "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
             "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
             request.path, request.port, request.cookie);
    struct raw_socket *raw_socket = dial(request, STAGE_UPGRADING);
    send_all(raw_socket, text, strlen(text));
    return raw_socket;
}

void raw_socket_ask(struct raw_socket_request request, const char *body)
{
    char text[REQUEST_BYTES];
    snprintf(text, sizeof text,
             "%s %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nCookie: %s\r\nConnection: close\r\n"
             "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n%s",
             body ? "POST" : "GET", request.path, request.port, request.cookie,
             body ? strlen(body) : 0, body ? body : "");
    send_all(dial(request, STAGE_ASKING), text, strlen(text));
}

static void on_closed(uv_handle_t *handle)
{
    struct raw_socket *raw_socket = (struct raw_socket *)handle;
    free(raw_socket->unread);
    free(raw_socket);
}

void raw_socket_close(struct raw_socket *raw_socket)
{
    struct linger reset = {.l_onoff = true};
    setsockopt(raw_socket->fd, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    uv_close((uv_handle_t *)&raw_socket->poll, on_closed);
    close(raw_socket->fd);
}
