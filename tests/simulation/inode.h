// One file's bytes, twice over: as the kernel's cache shows them, and as the medium holds them.
#pragma once

#include "support/bots/rng.h"

#include <stddef.h>

struct bytes {
    unsigned char *data;
    size_t size, capacity;
};

struct inode {
    struct bytes cached;
    struct bytes stored;
    struct unsynced *unsynced; // what makes the one into the other, oldest first
};

// What a power cut keeps of the writes that were not synced.
enum loss { LOSS_ALL, LOSS_NONE, LOSS_LATEST, LOSS_SOME, LOSS_TORN, LOSS_COUNT };

// File systems differ in what they do with the writes of an fsync that fails.
enum failed_sync {
    SYNC_RETRIES, // the next fsync tries them again
    SYNC_FORGETS, // they stay in the cache, marked clean, and are never stored: ext4 and XFS
    SYNC_REVERTS, // they leave the cache too: Btrfs
    FAILED_SYNC_COUNT,
};

// With all that the original's cache shows, synced.
struct inode *inode_copy(const struct inode *original);
void inode_free(struct inode *inode);

void inode_write(struct inode *inode, size_t offset, const void *data, size_t size);
void inode_truncate(struct inode *inode, size_t size);
void inode_sync(struct inode *inode);
void inode_fail_sync(struct inode *inode, enum failed_sync manner, struct rng *rng);
void inode_lose_power(struct inode *inode, enum loss loss, struct rng *rng);
