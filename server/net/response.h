// Writes an HTTP response.
#pragma once

#include "net/files.h"
#include "net/net.h"

#include <libwebsockets.h>

struct response {
    unsigned status;
    struct file_content content;
    const char *set_cookie; // or NULL
    char retry_after_s[24]; // or empty
    const char *allow;      // or NULL
    bool omit_body;
    bool from_file; // the content's bytes are read from `fd`
    int fd;

    bool begun;
    size_t sent_bytes; // of the content
};

enum response_progress { RESPONSE_FAILED, RESPONSE_UNFINISHED, RESPONSE_FINISHED };

struct response response_of_json(unsigned status, const char *json);
// Its content is the handlers' error_body. `wait_us` is as for net_refuse_for.
struct response response_of_refusal(const struct net_handlers *handlers, struct net_refusal refusal,
                                    int64_t wait_us);
// Writes its next part. A short one goes out whole.
enum response_progress response_write(struct lws *wsi, struct response *response);
// Tells a client that waits for it to send its body.
bool response_write_continue(struct lws *wsi);
