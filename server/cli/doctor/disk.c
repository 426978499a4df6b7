// Whether the database's disk is fit for it, and has room.

#include "base/disk.h"
#include "cli/doctor/examination.h"
#include "store/file/backup.h"
#include "store/store.h"

#include <limits.h>
#include <linux/magic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/vfs.h>

enum { LOW_PERCENT = 10 };

static void examine_room(struct examination *exam, int64_t realm_bytes)
{
    struct disk_space disk = disk_space_of(exam->database);
    enum verdict verdict = VERDICT_OK;
    if (disk.free_bytes < realm_bytes + BACKUP_SPARE_BYTES)
        verdict = VERDICT_FAILURE;
    else if (disk.free_bytes < disk.total_bytes / 100 * LOW_PERCENT)
        verdict = VERDICT_WARNING;
    report(exam, verdict, "disk", "%s of %s is free, and the realm takes %s.",
           size_text(disk.free_bytes), size_text(disk.total_bytes), size_text(realm_bytes));
    if (verdict != VERDICT_OK)
        remedy(
            "Free some space. A backup needs the realm's size, and a full disk stops the realm.");
}

static void examine_file_system(struct examination *exam)
{
    struct statfs disk = {0};
    statfs(exam->database, &disk);
    switch ((uint32_t)disk.f_type) {
    case TMPFS_MAGIC:
    case RAMFS_MAGIC:
        report(exam, VERDICT_WARNING, "disk", "The database is in memory, so a reboot loses it.");
        remedy("Stop the daemon, and move the database's folder to a local disk.");
        break;
    case NFS_SUPER_MAGIC:
    case CIFS_SUPER_MAGIC:
    case SMB2_SUPER_MAGIC:
        report(exam, VERDICT_FAILURE, "disk",
               "The database is on a network file system, where SQLite can corrupt it.");
        remedy("Stop the daemon, and move the database's folder to a local disk.");
        break;
    default:
        break;
    }
}

void examine_disk(struct examination *exam)
{
    char real_path[PATH_MAX], wal_path[PATH_MAX + 8];
    snprintf(wal_path, sizeof wal_path, "%s-wal",
             realpath(exam->database, real_path) ? real_path : exam->database);
    struct stat database = {0}, wal = {0};
    stat(exam->database, &database);
    stat(wal_path, &wal);

    examine_room(exam, database.st_size + wal.st_size);
    examine_file_system(exam);
    if (wal.st_size > STORE_LARGE_WAL_BYTES) {
        report(exam, VERDICT_WARNING, "disk", "The write-ahead log has grown to %s.",
               size_text(wal.st_size));
        remedy("End the long query or open transaction that is blocking checkpoints.");
    }
    if (database.st_mode & (S_IROTH | S_IWOTH)) {
        report(exam, VERDICT_WARNING, "disk",
               "The database, with its password hashes, is open to every user.");
        remedy("Run chmod o= %s*", exam->database);
    }
}
