// Fuzzes the two endpoints: HTTP with its websockets, and the admin's socket. An input is a series
// of connections, each of which sends its bytes to the real net/ through a socket pair.
//
//   admin:BYTES    go to the admin's socket
//   direct:BYTES   come from a stranger, and any others from a trusted proxy
//
// A form feed is a pause, in which the server answers. "Content-Length: *" is filled in.

#include "base/memory.h"
#include "fuzz/harness/endpoints.h"
#include "fuzz/harness/expect.h"
#include "fuzz/harness/fixture.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

const char target_separator[] = "\n====\n";

enum { PAUSES_MAX = 8, ANSWER_BYTES_MAX = 1024 * 1024 };

static struct endpoints endpoints;

// Sends the bytes and gives all that has come back, which lasts until the next call.
static struct span exchange(int fd, struct span bytes, bool then_end)
{
    static char answer[ANSWER_BYTES_MAX];
    for (int pauses = 0; bytes.bytes && pauses < PAUSES_MAX; pauses++) {
        struct span burst = span_take(&bytes, "\f");
        send(fd, burst.bytes, burst.length, MSG_NOSIGNAL | MSG_DONTWAIT);
        endpoints_settle(&endpoints);
    }
    if (then_end) {
        shutdown(fd, SHUT_WR);
        endpoints_settle(&endpoints);
    }
    ssize_t length = recv(fd, answer, sizeof answer, MSG_DONTWAIT);
    return (struct span){answer, length > 0 ? (size_t)length : 0};
}

static void send_admin_command(struct span command)
{
    int64_t rows = fixture_rows_written(endpoints.realm);
    int fd = endpoints_connect_admin(&endpoints);
    struct span answer = exchange(fd, command, true);
    close(fd);

    if (answer.length == 0) {
        EXPECT(command.length >= ADMIN_REQUEST_BYTES_MAX, "an admin command got no answer");
    } else {
        EXPECT(answer.length > 2 && strnlen(answer.bytes, answer.length) == answer.length - 1,
               "an admin's answer is not whole: %.*s", (int)answer.length, answer.bytes);
        answer.length--;
        expect_utf8(answer);
        if (span_skip(&answer, "+"))
            return;
        EXPECT(span_skip(&answer, "-"), "an admin's answer is neither + nor -");
    }
    EXPECT(fixture_rows_written(endpoints.realm) == rows,
           "a refused admin command wrote to the file");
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
    int64_t rows = fixture_rows_written(endpoints.realm);
    struct span request = with_length_filled_in(written);
    int fd = endpoints_connect(&endpoints, proxied);
    struct span body = exchange(fd, request, false);
    free((char *)request.bytes);

    if (rows == endpoints.rows_at_start)
        check_privacy(written, body);
    span_skip(&body, "HTTP/1.1 100 Continue\r\n\r\n");
    struct span head = span_take(&body, "\r\n\r\n");
    char *text = span_text(head);
    const char *status = strchrnul(text, ' ');
    bool refused = strncmp(status, " 4", 2) == 0;
    EXPECT(strncmp(status, " 5", 2) != 0, "the server fails: %s", text);
    EXPECT(!refused || fixture_rows_written(endpoints.realm) == rows,
           "a refusal wrote to the file: %s", text);
    check_head(head);
    if (strncmp(status, " 101", 4) == 0)
        check_frames(body);
    else if (strstr(text, "application/json") && !strstr(text, "content-encoding"))
        check_json_answer(text, body, refused);
    free(text);
}

void target_prepare(void)
{
    endpoints_start(&endpoints);
}

void target_run(struct span input)
{
    for (int count = 0; input.bytes && count < ENDPOINTS_CONNECTIONS_MAX; count++) {
        struct span part = span_take(&input, target_separator);
        bool direct = span_skip(&part, "direct:");
        if (span_skip(&part, "admin:"))
            send_admin_command(part);
        else
            make_request(part, !direct);
    }
    endpoints_reset(&endpoints);
}
