// Fuzzes the two doors: HTTP with its websockets, and the admin's socket. An input is a series of
// connections, each of which sends its bytes to the real net/ through a socket pair.
//
//   admin:BYTES    go to the admin's socket
//   direct:BYTES   come from a stranger, and any others from a trusted proxy
//
// A form feed is a pause, in which the server answers. "Content-Length: *" is filled in.

#include "base/memory.h"
#include "fuzz/harness/doors.h"
#include "fuzz/harness/expect.h"
#include "fuzz/harness/stage.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

const char target_separator[] = "\n====\n";

enum { PAUSES_MAX = 8, ANSWER_BYTES_MAX = 1024 * 1024 };

static struct doors doors;

// Sends the bytes and gives all that has come back, which lasts until the next call.
static struct span converse(int fd, struct span bytes, bool then_end)
{
    static char answer[ANSWER_BYTES_MAX];
    for (int pauses = 0; bytes.bytes && pauses < PAUSES_MAX; pauses++) {
        struct span burst = span_take(&bytes, "\f");
        send(fd, burst.bytes, burst.length, MSG_NOSIGNAL | MSG_DONTWAIT);
        doors_settle(&doors);
    }
    if (then_end) {
        shutdown(fd, SHUT_WR);
        doors_settle(&doors);
    }
    ssize_t length = recv(fd, answer, sizeof answer, MSG_DONTWAIT);
    return (struct span){answer, length > 0 ? (size_t)length : 0};
}

static void give_order(struct span order)
{
    int64_t rows = stage_rows_written(doors.realm);
    int fd = doors_connect_admin(&doors);
    struct span answer = converse(fd, order, true);
    close(fd);

    if (answer.length == 0) {
        EXPECT(order.length >= ADMIN_REQUEST_BYTES_MAX, "an admin's order got no answer");
    } else {
        EXPECT(answer.length > 2 && strnlen(answer.bytes, answer.length) == answer.length - 1,
               "an admin's answer is not whole: %.*s", (int)answer.length, answer.bytes);
        answer.length--;
        expect_utf8(answer);
        if (span_skip(&answer, "+"))
            return;
        EXPECT(span_skip(&answer, "-"), "an admin's answer is neither + nor -");
    }
    EXPECT(stage_rows_written(doors.realm) == rows, "a refused order wrote to the file");
}

// The caller frees its bytes.
static struct span with_length_filled_in(struct span request)
{
    char *bytes;
    size_t length;
    FILE *out = memory_open_stream(&bytes, &length);
    struct span before = span_take(&request, "Content-Length: *");
    fwrite(before.bytes, 1, before.length, out);
    if (request.bytes) {
        struct span body = request;
        span_take(&body, "\r\n\r\n");
        size_t body_length = 0;
        while (body.bytes)
            body_length += span_take(&body, "\f").length;
        fprintf(out, "Content-Length: %zu", body_length);
        fwrite(request.bytes, 1, request.length, out);
    }
    fclose(out);
    return (struct span){bytes, length};
}

// As far as they are whole. The server's frames have no mask, and here none is over 64 KiB.
static void check_frames(struct span frames)
{
    enum { TEXT = 0x81, TWO_BYTE_LENGTH = 126 };
    while (frames.length >= 4) {
        const unsigned char *head = (const unsigned char *)frames.bytes;
        size_t start = head[1] == TWO_BYTE_LENGTH ? 4 : 2;
        size_t length = head[1] == TWO_BYTE_LENGTH ? (size_t)(head[2] << 8 | head[3]) : head[1];
        if (head[1] > TWO_BYTE_LENGTH || start + length > frames.length)
            return;
        if (head[0] == TEXT)
            json_decref(expect_json((struct span){frames.bytes + start, length}));
        frames = (struct span){frames.bytes + start + length, frames.length - start - length};
    }
}

static void check_head(struct span head)
{
    while (head.bytes) {
        struct span line = span_take(&head, "\r\n");
        for (size_t i = 0; i < line.length; i++)
            EXPECT(isprint((unsigned char)line.bytes[i]), "an answer's head holds the line %.*s",
                   (int)line.length, line.bytes);
    }
}

static void check_json_answer(const char *head, struct span body, bool refused)
{
    EXPECT(!refused || !strstr(head, "set-cookie"), "a refusal sets the cookie: %s", head);
    if (body.length == 0)
        return; // as for HEAD
    json_t *answer = expect_json(body);
    if (refused)
        expect_error(answer);
    json_decref(answer);
}

static bool holds(struct span span, const char *text)
{
    span_take(&span, text);
    return span.bytes != NULL;
}

// Only before anything has changed, and for a request that no pause can have split.
static void check_privacy(struct span request, struct span answer)
{
    if (span_skip(&request, "GET ") && !holds(request, "\f") && holds(answer, "\"Odette\""))
        EXPECT(holds(request, "loft_fuzz=Odette"), "Odette is shown without her cookie");
}

static void make_request(struct span written, bool proxied)
{
    int64_t rows = stage_rows_written(doors.realm);
    struct span request = with_length_filled_in(written);
    int fd = doors_connect(&doors, proxied);
    struct span body = converse(fd, request, false);
    free((char *)request.bytes);

    if (rows == doors.rows_at_start)
        check_privacy(written, body);
    span_skip(&body, "HTTP/1.1 100 Continue\r\n\r\n");
    struct span head = span_take(&body, "\r\n\r\n");
    char *text = span_text(head);
    const char *status = strchrnul(text, ' ');
    bool refused = strncmp(status, " 4", 2) == 0;
    EXPECT(strncmp(status, " 5", 2) != 0, "the server fails: %s", text);
    EXPECT(!refused || stage_rows_written(doors.realm) == rows, "a refusal wrote to the file: %s",
           text);
    check_head(head);
    if (strncmp(status, " 101", 4) == 0)
        check_frames(body);
    else if (strstr(text, "application/json") && !strstr(text, "content-encoding"))
        check_json_answer(text, body, refused);
    free(text);
}

void target_prepare(void)
{
    doors_start(&doors);
}

void target_run(struct span input)
{
    for (int count = 0; input.bytes && count < DOORS_CONNECTIONS_MAX; count++) {
        struct span part = span_take(&input, target_separator);
        bool direct = span_skip(&part, "direct:");
        if (span_skip(&part, "admin:"))
            give_order(part);
        else
            make_request(part, !direct);
    }
    doors_reset(&doors);
}
