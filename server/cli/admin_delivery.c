#include "cli/admin_delivery.h"

#include "admin/socket_address.h"
#include "api/export_file.h"
#include "base/memory.h"
#include "cli/admin_client.h"
#include "daemon/host.h"
#include "realm/operations/activity.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A daemon that has the file but no socket is starting or stopping.
enum { TRIES = 50, RETRY_MS = 100 };

static bool print_export(const char *database, int64_t player_id, FILE *printed,
                         struct refusal *refusal)
{
    struct export_file file = export_begin(database, player_id);
    int fd = export_finish(&file, player_id, refusal);
    if (fd < 0)
        return false;
    char part[BUFSIZ];
    ssize_t length;
    for (off_t at = 0; (length = pread(fd, part, sizeof part, at)) > 0; at += length)
        fwrite(part, 1, (size_t)length, printed);
    close(fd);
    return length == 0 || refuse(refusal, "bad_database", "cannot read the export back");
}

// The answer to `export` is only the player's id.
static bool print_answer(const char *database, const struct admin_request *request,
                         const char *answer, FILE *printed, struct refusal *refusal)
{
    if (strcmp(request->words[0], "export") == 0)
        return print_export(database, strtoll(answer, NULL, 10), printed, refusal);
    fputs(answer, printed);
    return true;
}

static bool ask_daemon(int fd, const char *database, const struct admin_request *request,
                       FILE *printed, struct refusal *refusal)
{
    char *answer = admin_client_ask(fd, request->words, request->word_count, refusal);
    bool done = answer && print_answer(database, request, answer, printed, refusal);
    free(answer);
    return done;
}

// The realm's clock stands still, so that the next daemon counts the downtime at its own pace.
static bool act_directly(const char *database, const struct admin_request *request, FILE *printed,
                         struct refusal *refusal)
{
    struct realm_host host = host_on_loop(NULL);
    struct realm *realm = realm_open(
        &(struct realm_settings){database, STORE_REFUSE, .time_scale = 0}, &host, refusal);
    if (!realm)
        return false;

    char *output;
    size_t length;
    FILE *out = memory_open_stream(&output, &length);
    bool done = admin_run(&(struct admin_context){.realm = realm}, request, out, refusal);
    fclose(out);
    activity_save(realm);
    if (!realm_commit(realm))
        done = refuse(refusal, "bad_database", "cannot save %s: %s", database,
                      store_error(realm_store(realm)));
    if (done)
        done = print_answer(database, request, output, printed, refusal);
    free(output);
    realm_close(realm);
    return done;
}

bool admin_deliver(const char *database, const struct admin_request *request, FILE *printed,
                   struct refusal *refusal)
{
    bool needs_daemon;
    if (!admin_validate(request, &needs_daemon, refusal))
        return false;
    size_t bytes = 0;
    for (size_t i = 0; i < request->word_count; i++)
        bytes += strlen(request->words[i]) + 1;
    if (bytes >= ADMIN_REQUEST_BYTES_MAX)
        return refuse(refusal, "usage", "the command is too long: the limit is %d bytes",
                      ADMIN_REQUEST_BYTES_MAX);

    for (int tries = 1;; tries++) {
        int fd;
        if (!admin_client_dial(database, &fd, refusal))
            return false;
        if (fd >= 0)
            return ask_daemon(fd, database, request, printed, refusal);
        if (needs_daemon)
            return refuse(refusal, "no_daemon", "no daemon is running on %s", database);
        if (act_directly(database, request, printed, refusal))
            return true;
        if (strcmp(refusal->code, "in_use") != 0 || tries == TRIES)
            return false;
        uv_sleep(RETRY_MS);
    }
}
