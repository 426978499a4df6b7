#include "net/response.h"

#include "base/array.h"
#include "base/clocks.h"

#include <inttypes.h>
#include <unistd.h>

enum { PART_BYTES = 32 * 1024, UNKNOWN_WAIT_S = 5, SECONDS_TOLD_MAX = 90 };

static const char security_policy[] =
    "default-src 'self'; img-src 'self' blob: data:; script-src 'self' 'wasm-unsafe-eval'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

struct response response_of_json(unsigned status, const char *json)
{
    return (struct response){.status = status, .content = {json, strlen(json), "application/json"}};
}

struct response response_of_refusal(const struct net_handlers *handlers, struct net_refusal refusal,
                                    int64_t wait_us)
{
    if (refusal.status != 429)
        return response_of_json(
            refusal.status, handlers->error_body(handlers->context, refusal.code, refusal.message));

    int64_t seconds = wait_us > 0 ? (wait_us + 999999) / 1000000 : UNKNOWN_WAIT_S;
    bool in_minutes = seconds > SECONDS_TOLD_MAX;
    char message[NET_ERROR_BYTES];
    snprintf(message, sizeof message, "%s Try again in %" PRId64 " %s%s.", refusal.message,
             in_minutes ? (seconds + 59) / 60 : seconds, in_minutes ? "minute" : "second",
             seconds > 1 ? "s" : "");
    struct response response = response_of_json(
        refusal.status, handlers->error_body(handlers->context, refusal.code, message));
    snprintf(response.retry_after_s, sizeof response.retry_after_s, "%" PRId64, seconds);
    return response;
}

static const char *caching_of(const struct file_content *content)
{
    if (content->immutable)
        return "public, max-age=31536000, immutable";
    return content->etag ? "no-cache" : "no-store";
}

static bool add_head(struct lws *wsi, const struct response *response, unsigned char **at,
                     unsigned char *end)
{
    const struct file_content *content = &response->content;
    bool has_content = response->status != HTTP_STATUS_NOT_MODIFIED;
    struct utc now = utc_of(time(NULL), "%a, %d %b %Y %T GMT");
    const char *const headers[][2] = {
        {"date:", now.text},
        {"content-type:", has_content ? content->type : NULL},
        {"content-encoding:", has_content ? content->encoding : NULL},
        {"vary:", "accept-encoding"},
        {"cache-control:", caching_of(content)},
        {"etag:", content->etag},
        {"allow:", response->allow},
        {"content-security-policy:", security_policy},
        {"x-content-type-options:", "nosniff"},
        {"set-cookie:", response->set_cookie},
        {"retry-after:", response->retry_after_s[0] ? response->retry_after_s : NULL},
        {"connection:", "close"},
    };

    if (lws_add_http_header_status(wsi, response->status, at, end) ||
        (has_content && lws_add_http_header_content_length(wsi, content->length, at, end)))
        return false;
    for (size_t i = 0; i < ARRAY_LENGTH(headers); i++) {
        const char *value = headers[i][1];
        if (value &&
            lws_add_http_header_by_name(wsi, (const unsigned char *)headers[i][0],
                                        (const unsigned char *)value, (int)strlen(value), at, end))
            return false;
    }
    return lws_finalize_http_header(wsi, at, end) == 0;
}

enum response_progress response_write(struct lws *wsi, struct response *response)
{
    unsigned char buffer[LWS_PRE + PART_BYTES];
    unsigned char *start = buffer + LWS_PRE;
    unsigned char *end = buffer + sizeof buffer;
    unsigned char *at = start;
    if (!response->begun && !add_head(wsi, response, &at, end))
        return RESPONSE_FAILED;
    response->begun = true;

    bool has_body = !response->omit_body && response->status != HTTP_STATUS_NOT_MODIFIED;
    size_t left = has_body ? response->content.length - response->sent_bytes : 0;
    size_t part = left < (size_t)(end - at) ? left : (size_t)(end - at);
    if (!response->from_file)
        memcpy(at, response->content.bytes + response->sent_bytes, part);
    else if (pread(response->fd, at, part, (off_t)response->sent_bytes) != (ssize_t)part)
        return RESPONSE_FAILED;
    at += part;
    response->sent_bytes += part;

    bool last = part == left;
    if (lws_write(wsi, start, (size_t)(at - start), last ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP) <
        0)
        return RESPONSE_FAILED;
    return last ? RESPONSE_FINISHED : RESPONSE_UNFINISHED;
}

bool response_write_continue(struct lws *wsi)
{
    static const char head[] = "HTTP/1.1 100 Continue\r\n\r\n";
    unsigned char buffer[LWS_PRE + sizeof head];
    memcpy(buffer + LWS_PRE, head, sizeof head);
    return lws_write(wsi, buffer + LWS_PRE, strlen(head), LWS_WRITE_HTTP) >= 0;
}
