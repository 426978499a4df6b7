#include "base/log.h"

#include "base/clocks.h"

#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { VALUE_BYTES_MAX = 1200 }; // as written, so that three fit in a line

static atomic_int_least64_t dropped_lines;
static bool is_silent;

// Quoted and escaped, so that no value can end its line or pass for another pair. A long one is cut
// short between two characters.
static void write_value(FILE *line, const char *value)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:/";
    size_t length = strlen(value);
    if (length > 0 && length <= VALUE_BYTES_MAX && strspn(value, plain) == length) {
        fputs(value, line);
        return;
    }
    fputc('"', line);
    long limit = ftell(line) + VALUE_BYTES_MAX;
    for (const unsigned char *byte = (const unsigned char *)value; *byte; byte++) {
        bool starts_character = (*byte & 0xc0) != 0x80;
        if (starts_character && ftell(line) >= limit)
            break;
        if (*byte < ' ' || *byte == 0x7f)
            fprintf(line, "\\u%04x", *byte);
        else
            fprintf(line, *byte == '"' || *byte == '\\' ? "\\%c" : "%c", *byte);
    }
    fputc('"', line);
}

void log_write(enum log_level level, const char *event, const char *const *pairs)
{
    static const char *const levels[] = {"info", "warning", "error"};
    if (is_silent)
        return;
    struct utc now = utc_of(time(NULL), "%FT%TZ");

    char text[PIPE_BUF] = ""; // no longer than a pipe takes in one piece
    FILE *line = fmemopen(text, sizeof text - 1, "w");
    if (!line)
        return;
    fprintf(line, "time=%s level=%s event=%s", now.text, levels[level], event);
    for (; pairs[0]; pairs += 2) {
        if (pairs[1]) {
            fprintf(line, " %s=", pairs[0]);
            write_value(line, pairs[1]);
        }
    }
    fclose(line);

    size_t length = strlen(text);
    text[length++] = '\n';
    struct pollfd ready = {.fd = STDERR_FILENO, .events = POLLOUT};
    if (poll(&ready, 1, 0) != 1 || write(STDERR_FILENO, text, length) < 0)
        dropped_lines++;
}

void log_silence(void)
{
    is_silent = true;
}

int64_t log_dropped_lines(void)
{
    return dropped_lines;
}
