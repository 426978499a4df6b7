#include "bench/load/link.h"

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

struct link {
    uv_poll_t poll; // first, so that either pointer is the other
    int fd;
    enum stage stage;
    link_handler *on_message;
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

static void send_all(const struct link *link, const void *bytes, size_t length)
{
    if (send(link->fd, bytes, length, MSG_NOSIGNAL) != (ssize_t)length)
        err(EXIT_FAILURE, "cannot send to the server");
}

// The mask is zeroes, which costs the server as much as any other.
static void send_frame(const struct link *link, enum opcode opcode, const void *bytes,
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
    send_all(link, frame, used + length);
}

void link_send(struct link *link, const void *bytes, size_t length, bool binary)
{
    send_frame(link, binary ? OPCODE_BINARY : OPCODE_TEXT, bytes, length);
}

// Returns the bytes that it used, or 0 if the frame is not whole yet.
static size_t take_frame(const struct link *link, struct delivery input)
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
        send_frame(link, OPCODE_PONG, message.bytes, length);
    else if (frame[0] == (FINAL | OPCODE_TEXT) || frame[0] == (FINAL | OPCODE_BINARY))
        link->on_message(link->owner, message);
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

static size_t take_upgrade(struct link *link, struct delivery input)
{
    const char *rest = after_head(input, "HTTP/1.1 101");
    if (!rest)
        return 0;
    link->stage = STAGE_OPEN;
    link->on_message(link->owner, (struct delivery){rest, 0, input.arrived_s});
    return (size_t)(rest - input.bytes);
}

static size_t take(struct link *link, struct delivery input)
{
    if (link->stage == STAGE_ASKING)
        return 0; // the answer ends when the connection does
    return link->stage == STAGE_OPEN ? take_frame(link, input) : take_upgrade(link, input);
}

static void finish_asking(struct link *link)
{
    struct delivery answer = {link->unread, link->unread_bytes, stopwatch_seconds()};
    const char *body = link->stage == STAGE_ASKING ? after_head(answer, "HTTP/1.1 200") : NULL;
    if (!body)
        errx(EXIT_FAILURE, "the server closed a connection");
    answer.length -= (size_t)(body - answer.bytes);
    answer.bytes = body;
    link_close(link);
    link->on_message(link->owner, answer);
}

static struct delivery receive(const struct link *link)
{
    static char bytes[READ_BYTES];
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(struct timespec))];
    struct msghdr header = {
        .msg_iov = &(struct iovec){bytes, sizeof bytes},
        .msg_iovlen = 1,
        .msg_control = control,
        .msg_controllen = sizeof control,
    };
    ssize_t length = recvmsg(link->fd, &header, 0);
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
    struct link *link = (struct link *)poll;
    struct delivery input = receive(link);
    if (input.length == 0) {
        finish_asking(link);
        return;
    }

    char *joined = NULL;
    if (link->unread) {
        joined = memory_resize(link->unread, link->unread_bytes + input.length);
        memcpy(joined + link->unread_bytes, input.bytes, input.length);
        input.bytes = joined;
        input.length += link->unread_bytes;
    }
    for (size_t used = take(link, input); used > 0; used = take(link, input)) {
        input.bytes += used;
        input.length -= used;
    }
    link->unread_bytes = input.length;
    link->unread = NULL;
    if (input.length > 0)
        link->unread = memcpy(memory_new(input.length), input.bytes, input.length);
    free(joined);
}

// On loopback, connecting does not wait for the server to accept.
static struct link *dial(struct link_request request, enum stage stage)
{
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), on = 1;
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", request.port, &address);
    if (fd < 0 || connect(fd, (struct sockaddr *)&address, sizeof address) != 0)
        err(EXIT_FAILURE, "cannot connect to the server");
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(fd, SOL_SOCKET, SO_TIMESTAMPNS, &on, sizeof on);

    struct link *link = memory_new(sizeof *link);
    *link = (struct link){
        .fd = fd, .stage = stage, .on_message = request.on_message, .owner = request.owner};
    uv_poll_init(uv_default_loop(), &link->poll, fd);
    uv_poll_start(&link->poll, UV_READABLE, on_readable);
    return link;
}

struct link *link_open(struct link_request request)
{
    char text[REQUEST_BYTES];
    snprintf(text, sizeof text,
             "GET %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nCookie: %s\r\n"
             "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
             "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
             request.path, request.port, request.cookie);
    struct link *link = dial(request, STAGE_UPGRADING);
    send_all(link, text, strlen(text));
    return link;
}

void link_ask(struct link_request request, const char *body)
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
    struct link *link = (struct link *)handle;
    free(link->unread);
    free(link);
}

void link_close(struct link *link)
{
    struct linger reset = {.l_onoff = true};
    setsockopt(link->fd, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    uv_close((uv_handle_t *)&link->poll, on_closed);
    close(link->fd);
}
