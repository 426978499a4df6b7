#include "simulation/disk.h"

enum { ANY_CHANGE = OPERATION_WRITE | OPERATION_SYNC | OPERATION_DELETE };

static const unsigned spoiled_by[FAULT_COUNT] = {
    [FAULT_KILL] = ANY_CHANGE,
    [FAULT_POWER_CUT] = ANY_CHANGE,
    [FAULT_FULL_DISK] = OPERATION_WRITE, // on a copy-on-write file system, even in place
    [FAULT_WRITE] = OPERATION_WRITE | OPERATION_DELETE,
    [FAULT_SYNC] = OPERATION_SYNC,
    [FAULT_READ] = OPERATION_READ,
};

static bool is_open_to(const struct armed_fault *armed_fault, enum file_role role,
                       enum operation operation)
{
    if (armed_fault->spares_wal && role == ROLE_WAL)
        return false;
    if (armed_fault->waits_for_sync && operation != OPERATION_SYNC)
        return false;
    return spoiled_by[armed_fault->fault] & operation;
}

enum fault disk_attempt(struct disk *disk, enum file_role role, enum operation operation)
{
    struct armed_fault *armed_fault = &disk->armed_fault;
    if (disk->halted)
        return FAULT_KILL;
    if (!is_open_to(armed_fault, role, operation) || armed_fault->spared-- > 0)
        return FAULT_NONE;

    disk->injected = armed_fault->fault;
    disk->halted = disk->injected == FAULT_KILL || disk->injected == FAULT_POWER_CUT;
    if (!armed_fault->keeps_coming)
        armed_fault->fault = FAULT_NONE;
    return disk->injected;
}

// Makes one of a file's two directory entries say what the other does.
static void agree(struct inode **entry, struct inode *other)
{
    if (*entry && *entry != other)
        inode_free(*entry);
    *entry = other;
}

void disk_delete(struct disk *disk, enum file_role role)
{
    agree(&disk->files[role], disk->stored_files[role]);
    disk->files[role] = NULL;
}

void disk_sync_directory(struct disk *disk)
{
    for (enum file_role role = 0; role < FILE_ROLE_COUNT; role++)
        agree(&disk->stored_files[role], disk->files[role]);
}

// A new file may be gone, and a deleted one back.
void disk_lose_power(struct disk *disk)
{
    for (enum file_role role = 0; role < FILE_ROLE_COUNT; role++) {
        if (rng_chance(disk->rng, 0.5))
            agree(&disk->files[role], disk->stored_files[role]);
        enum loss loss = (enum loss)rng_below(disk->rng, LOSS_COUNT);
        if (disk->files[role])
            inode_lose_power(disk->files[role], loss, disk->rng);
    }
    disk_sync_directory(disk);
}

void disk_erase(struct disk *disk)
{
    for (enum file_role role = 0; role < FILE_ROLE_COUNT; role++)
        disk_delete(disk, role);
    disk_sync_directory(disk);
}

void disk_copy(struct disk *copy, const struct disk *original)
{
    disk_erase(copy);
    for (enum file_role role = 0; role < FILE_ROLE_COUNT; role++) {
        if (original->files[role])
            copy->files[role] = inode_copy(original->files[role]);
    }
    disk_sync_directory(copy);
}
