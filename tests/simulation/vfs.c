#include "simulation/vfs.h"

#include "base/memory.h"

#include <assert.h>
#include <sodium.h>
#include <sqlite3.h>
#include <string.h>

#define UNIX_EPOCH_JULIAN_MS 210866760000000

enum { INDEX_REGIONS_MAX = 64 };

static struct {
    sqlite3_vfs *real; // for temporary files
    struct disk *disks;
    size_t disk_count;
    const struct machine_time *now;
    struct rng *entropy;
} machine;

// A disk has one connection at a time. So locks are always granted, and the WAL's index is the
// connection's own, rebuilt by recovery as it is for the first to open a real file.
struct handle {
    sqlite3_file base;
    struct disk *disk;
    enum file_role role;
    bool owes_directory_sync; // as on Unix, a journal's first sync covers its directory
    void *index_regions[INDEX_REGIONS_MAX];
};

static struct inode *inode_of(sqlite3_file *file)
{
    const struct handle *handle = (struct handle *)file;
    return handle->disk->files[handle->role];
}

static enum fault attempt(sqlite3_file *file, enum operation operation)
{
    const struct handle *handle = (struct handle *)file;
    return disk_attempt(handle->disk, handle->role, operation);
}

static int file_read(sqlite3_file *file, void *data, int size, sqlite3_int64 offset)
{
    if (attempt(file, OPERATION_READ))
        return SQLITE_IOERR_READ;
    const struct bytes *bytes = &inode_of(file)->cached;
    sqlite3_int64 left = (sqlite3_int64)bytes->size - offset;
    if (left < size)
        memset(data, 0, (size_t)size);
    if (left > 0)
        memcpy(data, bytes->data + offset, (size_t)(left < size ? left : size));
    return left < size ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
}

static int file_write(sqlite3_file *file, const void *data, int size, sqlite3_int64 offset)
{
    struct disk *disk = ((struct handle *)file)->disk;
    enum fault fault = attempt(file, OPERATION_WRITE);
    if (disk->halted)
        return SQLITE_IOERR_WRITE;

    size_t written = fault ? rng_below(disk->rng, (size_t)size) : (size_t)size;
    inode_write(inode_of(file), (size_t)offset, data, written);
    if (fault == FAULT_FULL_DISK)
        return SQLITE_FULL;
    return fault ? SQLITE_IOERR_WRITE : SQLITE_OK;
}

static int file_truncate(sqlite3_file *file, sqlite3_int64 size)
{
    if (attempt(file, OPERATION_WRITE))
        return SQLITE_IOERR_TRUNCATE;
    inode_truncate(inode_of(file), (size_t)size);
    return SQLITE_OK;
}

static int file_sync(sqlite3_file *file, int flags)
{
    (void)flags;
    struct handle *handle = (struct handle *)file;
    enum fault fault = attempt(file, OPERATION_SYNC);
    if (fault == FAULT_SYNC)
        inode_fail_sync(inode_of(file), handle->disk->failed_sync, handle->disk->rng);
    if (fault)
        return SQLITE_IOERR_FSYNC;

    inode_sync(inode_of(file));
    if (handle->owes_directory_sync)
        disk_sync_directory(handle->disk);
    handle->owes_directory_sync = false;
    return SQLITE_OK;
}

static int file_size(sqlite3_file *file, sqlite3_int64 *size)
{
    *size = (sqlite3_int64)inode_of(file)->cached.size;
    return SQLITE_OK;
}

static int file_close(sqlite3_file *file)
{
    (void)file;
    return SQLITE_OK;
}

static int file_lock(sqlite3_file *file, int level)
{
    (void)file, (void)level;
    return SQLITE_OK;
}

static int file_is_reserved(sqlite3_file *file, int *reserved)
{
    (void)file;
    *reserved = false;
    return SQLITE_OK;
}

static int file_control(sqlite3_file *file, int request, void *argument)
{
    (void)file, (void)request, (void)argument;
    return SQLITE_NOTFOUND;
}

static int file_characteristics(sqlite3_file *file)
{
    (void)file;
    return SQLITE_IOCAP_POWERSAFE_OVERWRITE;
}

static int index_map(sqlite3_file *file, int region, int size, int extend, void volatile **memory)
{
    assert(region < INDEX_REGIONS_MAX);
    void **regions = ((struct handle *)file)->index_regions;
    if (!regions[region] && extend)
        regions[region] = memory_new((size_t)size);
    *memory = regions[region];
    return SQLITE_OK;
}

static int index_lock(sqlite3_file *file, int offset, int count, int flags)
{
    (void)file, (void)offset, (void)count, (void)flags;
    return SQLITE_OK;
}

static void index_barrier(sqlite3_file *file)
{
    (void)file;
}

static int index_unmap(sqlite3_file *file, int delete)
{
    (void)delete;
    void **regions = ((struct handle *)file)->index_regions;
    for (int i = 0; i < INDEX_REGIONS_MAX; i++) {
        free(regions[i]);
        regions[i] = NULL;
    }
    return SQLITE_OK;
}

static const sqlite3_io_methods file_methods = {
    .iVersion = 2,
    .xClose = file_close,
    .xRead = file_read,
    .xWrite = file_write,
    .xTruncate = file_truncate,
    .xSync = file_sync,
    .xFileSize = file_size,
    .xLock = file_lock,
    .xUnlock = file_lock,
    .xCheckReservedLock = file_is_reserved,
    .xFileControl = file_control,
    .xDeviceCharacteristics = file_characteristics,
    .xShmMap = index_map,
    .xShmLock = index_lock,
    .xShmBarrier = index_barrier,
    .xShmUnmap = index_unmap,
};

// Its disk is NULL if the file is on none of ours.
static struct handle find(const char *path)
{
    static const char *const suffixes[FILE_ROLE_COUNT] = {"", "-wal", "-journal"};
    for (size_t i = 0; path && i < machine.disk_count; i++) {
        struct disk *disk = &machine.disks[i];
        size_t length = strlen(disk->path);
        for (enum file_role role = 0; role < FILE_ROLE_COUNT; role++) {
            if (strncmp(path, disk->path, length) == 0 &&
                strcmp(path + length, suffixes[role]) == 0)
                return (struct handle){{&file_methods}, disk, role, role != ROLE_DATABASE, {0}};
        }
    }
    return (struct handle){0};
}

static int vfs_open(sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags,
                    int *granted_flags)
{
    (void)vfs;
    struct handle handle = find(path);
    if (!handle.disk)
        return machine.real->xOpen(machine.real, path, file, flags, granted_flags);
    if (handle.disk->halted) {
        file->pMethods = NULL;
        return SQLITE_CANTOPEN;
    }

    if (!handle.disk->files[handle.role])
        handle.disk->files[handle.role] = memory_new(sizeof(struct inode));
    handle.owes_directory_sync &= (flags & SQLITE_OPEN_CREATE) != 0;
    *(struct handle *)file = handle;
    if (granted_flags)
        *granted_flags = flags;
    return SQLITE_OK;
}

static int vfs_delete(sqlite3_vfs *vfs, const char *path, int sync_directory)
{
    (void)vfs;
    struct handle handle = find(path);
    if (!handle.disk || disk_attempt(handle.disk, handle.role, OPERATION_DELETE))
        return SQLITE_IOERR_DELETE;
    disk_delete(handle.disk, handle.role);
    if (sync_directory)
        disk_sync_directory(handle.disk);
    return SQLITE_OK;
}

// As on Unix, an empty file counts as missing.
static int vfs_access(sqlite3_vfs *vfs, const char *path, int flags, int *result)
{
    (void)vfs, (void)flags;
    struct handle handle = find(path);
    const struct inode *inode = handle.disk ? inode_of(&handle.base) : NULL;
    *result = inode && inode->cached.size > 0;
    return SQLITE_OK;
}

static int vfs_time(sqlite3_vfs *vfs, sqlite3_int64 *julian_ms)
{
    (void)vfs;
    *julian_ms = UNIX_EPOCH_JULIAN_MS + machine.now->wall_ms;
    return SQLITE_OK;
}

static uint32_t random_word(void)
{
    return (uint32_t)rng_next(machine.entropy);
}

static void random_bytes(void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)bytes)[i] = (unsigned char)random_word();
}

static int vfs_randomness(sqlite3_vfs *vfs, int size, char *bytes)
{
    (void)vfs;
    random_bytes(bytes, (size_t)size);
    return size;
}

void vfs_install(struct disk *disks, size_t disk_count, const struct machine_time *now,
                 struct rng *entropy)
{
    machine.real = sqlite3_vfs_find(NULL);
    machine.disks = disks;
    machine.disk_count = disk_count;
    machine.now = now;
    machine.entropy = entropy;

    static sqlite3_vfs vfs;
    vfs = *machine.real;
    vfs.zName = "simulated";
    vfs.szOsFile += (int)sizeof(struct handle);
    vfs.xOpen = vfs_open;
    vfs.xDelete = vfs_delete;
    vfs.xAccess = vfs_access;
    vfs.xCurrentTimeInt64 = vfs_time;
    vfs.xRandomness = vfs_randomness;
    sqlite3_vfs_register(&vfs, true);

    static randombytes_implementation source = {.random = random_word, .buf = random_bytes};
    randombytes_set_implementation(&source);
    if (sodium_init() < 0)
        abort();
}
