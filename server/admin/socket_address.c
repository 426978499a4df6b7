#include "admin/socket_address.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool admin_address_of(const char *database, struct admin_address *address, struct refusal *refusal)
{
    char path[PATH_MAX];
    if (!realpath(database, path))
        return refuse(refusal, "bad_database", "cannot use %s: %s", database, strerror(errno));
    char *slash = strrchr(path, '/');
    *slash = '\0';
    int folder_fd = open(slash == path ? "/" : path, O_PATH | O_CLOEXEC);

    *address = (struct admin_address){.socket.sun_family = AF_UNIX, .folder_fd = folder_fd};
    int length = snprintf(address->socket.sun_path, sizeof address->socket.sun_path,
                          "/proc/self/fd/%d/%s.sock", folder_fd, slash + 1);
    if ((size_t)length < sizeof address->socket.sun_path)
        return true;
    close(folder_fd);
    return refuse(refusal, "bad_database",
                  "cannot use %s: its name, without the folder, can have at most 80 bytes",
                  database);
}
