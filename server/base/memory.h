// Allocation that cannot fail. Out of memory, the process stops: nothing uncommitted has been
// shown to anyone, so stopping loses nothing.
#pragma once

#include <stdio.h>

// Zeroed.
void *memory_new(size_t size);
void *memory_resize(void *block, size_t size);
char *memory_copy_text(const char *text);
// Like open_memstream.
FILE *memory_open_stream(char **text, size_t *length);
