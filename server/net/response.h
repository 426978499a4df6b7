// Writes an HTTP response.
#pragma once

#include "net/files.h"

#include <libwebsockets.h>

struct response {
    unsigned status;
    struct file_content content;
    const char *set_cookie; // or NULL
    bool omit_body;

    bool begun;
    size_t sent_bytes; // of the content
};

enum response_progress { RESPONSE_FAILED, RESPONSE_UNFINISHED, RESPONSE_FINISHED };

struct response response_of_json(unsigned status, const char *json);
// Writes its next part. A short one goes out whole.
enum response_progress response_write(struct lws *wsi, struct response *response);
