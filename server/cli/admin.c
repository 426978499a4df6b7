// `loftd admin`: hands a request to the running daemon, or carries it out if none runs.

#include "admin/socket_address.h"
#include "admin/words.h"
#include "api/export_file.h"
#include "base/array.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/subcommands.h"
#include "daemon/host.h"
#include "realm/activity.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A daemon that has the file but no socket is starting or stopping.
enum { TRIES = 50, RETRY_MS = 100 };

// Gives -1 in `fd` if no daemon listens.
static bool dial(const char *database, int *fd, struct refusal *refusal)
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

static bool print_export(const char *database, int64_t player_id, struct refusal *refusal)
{
    struct export_file file = export_begin(database, player_id);
    int fd = export_finish(&file, player_id, refusal);
    if (fd < 0)
        return false;
    char part[BUFSIZ];
    ssize_t length;
    for (off_t at = 0; (length = pread(fd, part, sizeof part, at)) > 0; at += length)
        fwrite(part, 1, (size_t)length, stdout);
    close(fd);
    return length == 0 || refuse(refusal, "bad_database", "cannot read the export back");
}

// The answer to `export` is only the player's id.
static bool print_answer(const char *database, const struct admin_request *request,
                         const char *answer, struct refusal *refusal)
{
    if (strcmp(request->words[0], "export") == 0)
        return print_export(database, strtoll(answer, NULL, 10), refusal);
    fputs(answer, stdout);
    return true;
}

static bool ask_daemon(int fd, const char *database, const struct admin_request *request,
                       struct refusal *refusal)
{
    for (size_t i = 0; i < request->word_count; i++)
        send(fd, request->words[i], strlen(request->words[i]) + 1, MSG_NOSIGNAL);
    shutdown(fd, SHUT_WR);

    FILE *stream = fdopen(fd, "r");
    char *answer = NULL;
    ssize_t length = getdelim(&answer, &(size_t){0}, '\0', stream);
    fclose(stream);
    bool whole = length >= 2 && answer[length - 1] == '\0';
    bool done = whole && answer[0] == '+';
    if (done)
        done = print_answer(database, request, answer + 1, refusal);
    else
        refusal_set(refusal, "refused", "%s",
                    whole ? answer + 1
                          : "the daemon stopped before it answered; the view admin_audit shows "
                            "whether the command took effect");
    free(answer);
    return done;
}

// The realm's clock stands still, so that the next daemon counts the downtime at its own pace.
static bool act_directly(const char *database, const struct admin_request *request,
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
        done = print_answer(database, request, output, refusal);
    free(output);
    realm_close(realm);
    return done;
}

static bool deliver(const char *database, const struct admin_request *request,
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
        if (!dial(database, &fd, refusal))
            return false;
        if (fd >= 0)
            return ask_daemon(fd, database, request, refusal);
        if (needs_daemon)
            return refuse(refusal, "no_daemon", "no daemon is running on %s", database);
        if (act_directly(database, request, refusal))
            return true;
        if (strcmp(refusal->code, "in_use") != 0 || tries == TRIES)
            return false;
        uv_sleep(RETRY_MS);
    }
}

// A script is not asked, and neither is one who has said --yes.
static bool confirm_deletion(const char *database, const struct admin_request *request,
                             struct refusal *refusal)
{
    if (strcmp(request->words[0], "delete") != 0 || request->word_count != 2 ||
        !isatty(STDIN_FILENO))
        return true;
    char *const words[] = {"show", request->words[1]};
    if (!deliver(database, &(struct admin_request){request->admin, 2, words}, refusal))
        return false;
    fflush(stdout);
    fputs("Delete this player and all that is theirs, for good? [y/N] ", stderr);
    char line[16], answer[sizeof line] = "";
    if (fgets(line, sizeof line, stdin))
        sscanf(line, "%15s", answer);
    return strcasecmp(answer, "y") == 0 || strcasecmp(answer, "yes") == 0 ||
           refuse(refusal, "cancelled", "nothing was deleted");
}

static bool read_text_file(const char *path, char **word, struct refusal *refusal)
{
    struct json_text text;
    if (!input_read(path, &text, refusal))
        return false;
    *word = memcpy(json_allocate(text.length + 1), text.bytes, text.length);
    (*word)[text.length] = '\0';
    if (!utf8_is_valid(text.bytes, text.length)) {
        refusal_set(refusal, "bad_file", "It is not in UTF-8. Save it as plain text, in UTF-8.");
        return input_blame(path, refusal);
    }
    const char *cleaned = text_clean(*word, &long_text, refusal);
    if (cleaned && !cleaned[0])
        refusal_set(refusal, "bad_file", "It is empty. To clear a setting, set it to \"\".");
    return (cleaned && cleaned[0]) || input_blame(path, refusal);
}

// `set SETTING -` and `set SETTING --file PATH` become a request that holds the text, in `words`.
static bool read_setting_value(const char *file, struct admin_request *request, char *words[3],
                               struct refusal *refusal)
{
    bool is_set = strcmp(request->words[0], "set") == 0;
    if (file && !(is_set && request->word_count == 2))
        return refuse(refusal, "usage", "--file is only for `loftd admin set SETTING --file PATH`");
    if (is_set && request->word_count == 3 && strcmp(request->words[2], "-") == 0)
        file = "-";
    if (!file)
        return true;
    words[0] = request->words[0];
    words[1] = request->words[1];
    *request = (struct admin_request){request->admin, 3, words};
    return read_text_file(file, &words[2], refusal);
}

bool subcommand_admin(int argc, char **argv, struct refusal *refusal)
{
    char description[8192] = "";
    FILE *text = fmemopen(description, sizeof description, "w");
    fputs(
        "Looks after a realm: through its daemon if one runs, and otherwise directly.\n\nCommands:",
        text);
    admin_list_commands(text);
    fclose(text);

    const char *database = DEFAULT_DATABASE;
    const char *file = NULL;
    bool confirmed = false;
    const struct flag flags[] = {
        {DATABASE_FLAG(&database)},
        {"file", "PATH", "Holds the value for `set SETTING`.", .text = &file, .only_typed = true},
        {"yes", NULL, "Deletes without asking, on a terminal too.", .on = &confirmed,
         .only_typed = true},
    };
    struct usage usage = {"admin",
                          description,
                          flags,
                          ARRAY_LENGTH(flags),
                          .from_environment = true,
                          .operands = "COMMAND",
                          .operands_least = 1,
                          .operands_most = SIZE_MAX};
    struct operands operands;
    if (!options_parse(&usage, argc, argv, &operands, refusal))
        return false;
    struct admin_request request = {getuid(), operands.count, operands.words};
    char *words[3];
    return read_setting_value(file, &request, words, refusal) &&
           (confirmed || confirm_deletion(database, &request, refusal)) &&
           deliver(database, &request, refusal);
}
