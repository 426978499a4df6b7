// Content encodings: which of them a request takes, and making one.
#pragma once

#include <stddef.h>

// How much an Accept-Encoding header wants the encoding: 0 for not at all, and at most 1.
// "identity" is the last resort of a header that does not mention it.
double encoding_weight(const char *accept_encoding, const char *name);

// The caller frees the result.
char *encoding_gzip(const char *bytes, size_t length, size_t *compressed_length);
