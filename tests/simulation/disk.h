// A disk in memory that holds one database, and fails when it is told to.
#pragma once

#include "simulation/inode.h"

#include <limits.h>

enum file_role { ROLE_DATABASE, ROLE_WAL, ROLE_JOURNAL, FILE_ROLE_COUNT };

enum operation {
    OPERATION_READ = 1,
    OPERATION_WRITE = 2,
    OPERATION_SYNC = 4,
    OPERATION_DELETE = 8,
};

enum fault {
    FAULT_NONE,
    FAULT_KILL,
    FAULT_POWER_CUT,
    FAULT_FULL_DISK,
    FAULT_WRITE,
    FAULT_SYNC,
    FAULT_READ,
    FAULT_COUNT,
};

// A fault that waits for an operation that it can spoil.
struct armed_fault {
    enum fault fault;
    int64_t spared;      // how many of those pass first
    bool spares_wal;     // and so meets a checkpoint
    bool waits_for_sync; // when all is written, and the least is certain
    bool keeps_coming;   // until it is disarmed
};

struct disk {
    char path[PATH_MAX]; // of an empty file that really exists, for the store to lock
    struct rng *rng;
    struct inode *files[FILE_ROLE_COUNT];
    struct inode *stored_files[FILE_ROLE_COUNT]; // as of the directory's last sync
    enum failed_sync failed_sync;

    struct armed_fault armed_fault;
    enum fault injected; // the latest; whoever armed a fault clears it
    bool halted;         // the process is dead, so nothing that it still tries has any effect
};

// The fault that spoils this operation, if any.
enum fault disk_attempt(struct disk *disk, enum file_role role, enum operation operation);
void disk_delete(struct disk *disk, enum file_role role);
void disk_sync_directory(struct disk *disk);

// No file may be open for these.
void disk_lose_power(struct disk *disk);
void disk_erase(struct disk *disk);
// Gives `copy` the files that a program would now read on the original.
void disk_copy(struct disk *copy, const struct disk *original);
