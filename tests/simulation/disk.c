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

static bool is_open_to(const struct ambush *ambush, enum file_role role, enum operation operation)
{
    if (ambush->spares_wal && role == ROLE_WAL)
        return false;
    if (ambush->waits_for_sync && operation != OPERATION_SYNC)
        return false;
    return spoiled_by[ambush->fault] & operation;
}

enum fault disk_attempt(struct disk *disk, enum file_role role, enum operation operation)
{
    struct ambush *ambush = &disk->ambush;
    if (disk->halted)
        return FAULT_KILL;
    if (!is_open_to(ambush, role, operation) || ambush->spared-- > 0)
        return FAULT_NONE;

    disk->struck = ambush->fault;
    disk->halted = disk->struck == FAULT_KILL || disk->struck == FAULT_POWER_CUT;
    if (!ambush->keeps_coming)
        ambush->fault = FAULT_NONE;
    return disk->struck;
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
        if (chance_of(disk->chance, 0.5))
            agree(&disk->files[role], disk->stored_files[role]);
        enum loss loss = (enum loss)chance_below(disk->chance, LOSS_COUNT);
        if (disk->files[role])
            inode_lose_power(disk->files[role], loss, disk->chance);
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
