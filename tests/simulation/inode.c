#include "simulation/inode.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

enum { SECTOR_BYTES = 512 };

// A write, or with a size of 0 a truncation to the offset.
struct unsynced {
    struct unsynced *prev, *next;
    size_t offset, size;
    unsigned char data[];
};

static void resize(struct bytes *bytes, size_t size)
{
    if (size > bytes->capacity) {
        bytes->capacity = 2 * size;
        bytes->data = memory_resize(bytes->data, bytes->capacity);
    }
    if (size > bytes->size)
        memset(bytes->data + bytes->size, 0, size - bytes->size);
    bytes->size = size;
}

static void put(struct bytes *bytes, size_t offset, const void *data, size_t size)
{
    if (size == 0)
        return;
    if (offset + size > bytes->size)
        resize(bytes, offset + size);
    memcpy(bytes->data + offset, data, size);
}

static void assign(struct bytes *bytes, const struct bytes *from)
{
    bytes->size = 0;
    put(bytes, 0, from->data, from->size);
}

static void apply(struct bytes *bytes, const struct unsynced *write)
{
    if (write->size == 0)
        resize(bytes, write->offset);
    put(bytes, write->offset, write->data, write->size);
}

// Each sector is written whole or not at all.
static void apply_torn(struct bytes *bytes, const struct unsynced *write, struct rng *rng)
{
    for (size_t done = 0, size; done < write->size; done += size) {
        size = SECTOR_BYTES - (write->offset + done) % SECTOR_BYTES;
        size = size < write->size - done ? size : write->size - done;
        if (rng_chance(rng, 0.9))
            put(bytes, write->offset + done, write->data + done, size);
    }
}

static void forget_unsynced(struct inode *inode)
{
    struct unsynced *write, *next;
    DL_FOREACH_SAFE (inode->unsynced, write, next)
        free(write);
    inode->unsynced = NULL;
}

static void store_unsynced(struct inode *inode, enum loss loss, struct rng *rng)
{
    const struct unsynced *write;
    DL_FOREACH (inode->unsynced, write) {
        if (loss == LOSS_ALL || (loss == LOSS_LATEST && rng_chance(rng, 0.2)))
            break;
        if (loss == LOSS_TORN && write->size > 0)
            apply_torn(&inode->stored, write, rng);
        else if (loss != LOSS_SOME || rng_chance(rng, 0.7))
            apply(&inode->stored, write);
    }
    forget_unsynced(inode);
}

struct inode *inode_copy(const struct inode *original)
{
    struct inode *copy = memory_new(sizeof *copy);
    assign(&copy->cached, &original->cached);
    assign(&copy->stored, &original->cached);
    return copy;
}

void inode_free(struct inode *inode)
{
    forget_unsynced(inode);
    free(inode->cached.data);
    free(inode->stored.data);
    free(inode);
}

static void add_unsynced(struct inode *inode, size_t offset, const void *data, size_t size)
{
    struct unsynced *write = memory_resize(NULL, sizeof *write + size);
    *write = (struct unsynced){.offset = offset, .size = size};
    memcpy(write->data, data, size);
    DL_APPEND(inode->unsynced, write);
    apply(&inode->cached, write);
}

void inode_write(struct inode *inode, size_t offset, const void *data, size_t size)
{
    if (size > 0)
        add_unsynced(inode, offset, data, size);
}

void inode_truncate(struct inode *inode, size_t size)
{
    add_unsynced(inode, size, "", 0);
}

void inode_sync(struct inode *inode)
{
    store_unsynced(inode, LOSS_NONE, NULL);
}

void inode_fail_sync(struct inode *inode, enum failed_sync manner, struct rng *rng)
{
    if (manner == SYNC_REVERTS) {
        inode_lose_power(inode, LOSS_SOME, rng);
    } else if (manner == SYNC_FORGETS) {
        store_unsynced(inode, LOSS_SOME, rng);
        resize(&inode->stored, inode->cached.size);
    }
}

void inode_lose_power(struct inode *inode, enum loss loss, struct rng *rng)
{
    store_unsynced(inode, loss, rng);
    assign(&inode->cached, &inode->stored);
}
