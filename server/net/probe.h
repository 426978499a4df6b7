// Sends one request to a realm from outside, as a browser would, for `loftd doctor`. It blocks.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A request whose parameter `client` starts with this is noted by the realm that gets it.
#define PROBE_CLIENT_PREFIX "doctor-"

enum probe_kind { PROBE_HEALTH, PROBE_WEBSOCKET };

struct probe_result {
    char error[256]; // why there was no answer, or ""
    unsigned status;
    int64_t date; // a Unix time, or 0 if the answer has none
};

// `url` is the realm's own, as in --public-url. It follows no redirect.
struct probe_result probe_send(const char *url, enum probe_kind kind, const char *client);
