// For LD_PRELOAD: makes each fsync and fdatasync take SLOW_DISK_MS longer.

#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int call_slowly(long call, int fd)
{
    const char *delay_ms = getenv("SLOW_DISK_MS");
    if (delay_ms)
        usleep((useconds_t)strtol(delay_ms, NULL, 10) * 1000);
    return (int)syscall(call, fd);
}

int fsync(int fd)
{
    return call_slowly(SYS_fsync, fd);
}

int fdatasync(int fildes)
{
    return call_slowly(SYS_fdatasync, fildes);
}
