#include "base/scratch.h"

#include <obstack.h>
#include <stdlib.h>
#include <string.h>

#define obstack_chunk_alloc malloc // obstack stops the process if it fails
#define obstack_chunk_free free

enum { CHUNK_BYTES = 256 * 1024 }; // a full loft's snapshot fits the chunk that is kept

static struct obstack arena;
static void *first_block;

void *scratch_allocate(size_t size)
{
    if (!first_block)
        scratch_reset();
    return obstack_alloc(&arena, (int)size);
}

const char *scratch_copy_text(const char *text)
{
    size_t size = text ? strlen(text) + 1 : 0;
    return text ? memcpy(scratch_allocate(size), text, size) : NULL;
}

void scratch_reset(void)
{
    if (first_block)
        obstack_free(&arena, first_block);
    else
        obstack_begin(&arena, CHUNK_BYTES);
    first_block = obstack_alloc(&arena, 1);
}
