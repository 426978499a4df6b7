// Allocation that cannot fail. Out of memory, the process stops: nothing uncommitted has been
// shown to anyone, so stopping loses nothing.
#pragma once

#include <stddef.h>

// Zeroed.
void *memory_new(size_t size);
void *memory_resize(void *block, size_t size);
char *memory_copy_text(const char *text);
