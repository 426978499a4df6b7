// Telling text from other bytes.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// A zero byte is no part of a text either, since it would cut a C string short.
bool utf8_is_valid(const char *bytes, size_t length);
