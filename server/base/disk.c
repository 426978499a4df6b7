#include "base/disk.h"

#include <sys/statvfs.h>

struct disk_space disk_space_of(const char *path)
{
    struct statvfs disk;
    if (statvfs(path, &disk) != 0)
        return (struct disk_space){0};
    return (struct disk_space){(int64_t)(disk.f_blocks * disk.f_frsize),
                               (int64_t)(disk.f_bavail * disk.f_frsize)};
}
