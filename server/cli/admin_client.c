#include "cli/admin_client.h"

#include "admin/socket_address.h"
#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool admin_client_dial(const char *database, int *fd, struct refusal *refusal)
{
    struct admin_address address;
    if (!admin_address_of(database, &address, refusal))
        return false;
    *fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    int error =
        connect(*fd, (struct sockaddr *)&address.socket, sizeof address.socket) == 0 ? 0 : errno;
    close(address.folder_fd);
    if (error) {
        close(*fd);
        *fd = -1;
    }
    return !error || error == ENOENT || error == ECONNREFUSED ||
           refuse(refusal, "no_daemon", "cannot reach the daemon at %s.sock: %s", database,
                  strerror(error));
}

char *admin_client_ask(int fd, char *const *words, size_t word_count, struct refusal *refusal)
{
    for (size_t i = 0; i < word_count; i++)
        send(fd, words[i], strlen(words[i]) + 1, MSG_NOSIGNAL);
    shutdown(fd, SHUT_WR);

    FILE *stream = fdopen(fd, "r");
    char *answer = NULL, *output = NULL;
    ssize_t length = getdelim(&answer, &(size_t){0}, '\0', stream);
    fclose(stream);
    if (length < 2 || answer[length - 1] != '\0')
        refusal_set(refusal, "no_answer",
                    "the daemon stopped before it answered; the view admin_audit shows whether the "
                    "command took effect");
    else if (answer[0] == '+')
        output = memory_copy_text(answer + 1);
    else
        refusal_set(refusal, "refused", "%s", answer + 1);
    free(answer);
    return output;
}
