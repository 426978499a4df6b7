// Memory for one piece of work, such as a command or a timer's turn. Nothing in it is freed by
// itself: it all lasts until scratch_reset. For the loop's thread only.
#pragma once

#include <stddef.h>

// Not zeroed.
void *scratch_allocate(size_t size);
// NULL gives NULL.
const char *scratch_copy_text(const char *text);
// Call it after each piece of work.
void scratch_reset(void);
