// `loftd backup`, `loftd restore` and `loftd check`: looking after the realm's file.

#include "base/clocks.h"
#include "cli/options.h"
#include "cli/subcommands.h"
#include "store/file/backup.h"
#include "store/file/check.h"
#include "store/file/restore.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct request {
    const char *database;
    const char *file; // the operand, if there is one
    bool force;
};

// `force_help` is NULL for a command that has no --force.
static bool parse(struct usage usage, const char *force_help, int argc, char **argv,
                  struct request *request, struct refusal *refusal)
{
    *request = (struct request){.database = DEFAULT_DATABASE};
    usage.flags = (struct flag[]){
        {DATABASE_FLAG(&request->database)},
        {"force", NULL, force_help, .on = &request->force, .only_typed = true},
    };
    usage.flag_count = force_help ? 2 : 1;
    usage.from_environment = true;
    struct operands operands;
    if (!options_parse(&usage, argc, argv, &operands, refusal))
        return false;
    request->file = operands.words[0];
    return true;
}

static bool back_up_to_output(const char *database, struct refusal *refusal)
{
    if (isatty(STDOUT_FILENO))
        return refuse(refusal, "usage",
                      "a backup is not for a terminal; pipe it to a program, or name a file");
    signal(SIGPIPE, SIG_IGN); // a reader that leaves is an error to report
    return backup_write(database, stdout, refusal);
}

bool subcommand_backup(int argc, char **argv, struct refusal *refusal)
{
    struct usage usage = {
        "backup",
        "Copies a realm, as it is at one moment, to the new file DEST. It is safe while the\n"
        "daemon runs. DEST appears only once it is whole, checked and on disk. If DEST is -,\n"
        "the backup goes to standard output.",
        ONE_OPERAND("DEST")};
    struct request request;
    if (!parse(usage, NULL, argc, argv, &request, refusal))
        return false;
    if (strcmp(request.file, "-") == 0)
        return back_up_to_output(request.database, refusal);
    if (!backup_make(request.database, request.file, NULL, refusal))
        return false;
    printf("%s is backed up in %s.\n", request.database, request.file);
    return true;
}

bool subcommand_restore(int argc, char **argv, struct refusal *refusal)
{
    struct usage usage = {
        "restore",
        "Checks a backup, and puts a copy of it in the database's place. Stop the daemon\n"
        "first. The file that was there is kept beside it. If BACKUP is -, it is read from\n"
        "standard input.",
        ONE_OPERAND("BACKUP")};
    struct request request;
    if (!parse(usage, "Replaces a realm that has players with a backup of another realm.", argc,
               argv, &request, refusal))
        return false;
    const char *backup = strcmp(request.file, "-") == 0 ? NULL : request.file;
    if (!backup && isatty(STDIN_FILENO))
        return refuse(refusal, "usage", "a backup cannot be typed; pipe it in, or name a file");
    store_make_folder_of(request.database);
    // A link stays, and what it leads to is replaced: that is where the realm's log is too.
    char real_path[PATH_MAX], aside[PATH_MAX + 64];
    const char *database = realpath(request.database, real_path) ? real_path : request.database;
    snprintf(aside, sizeof aside, "%s.replaced-%s", database, utc_stamp().text);
    if (!restore_backup(backup, database, aside, request.force, refusal))
        return false;
    printf("%s is restored from %s.\n", request.database, backup ? backup : "standard input");
    if (access(aside, F_OK) == 0)
        printf("The file that it replaced is kept as %s.\n", aside);
    return true;
}

static void print_finding(void *count, const char *invariant, const char *finding)
{
    ++*(int *)count;
    fprintf(stderr, "broken: %s: %s\n", invariant, finding);
}

bool subcommand_check(int argc, char **argv, struct refusal *refusal)
{
    struct usage usage = {
        "check",
        .description =
            "Audits a realm's file or a backup: its integrity, keys and ranges, each ledger\n"
            "against its coins, one owner for each bird, and more. It changes nothing, is safe\n"
            "while the daemon runs, and fails naming each invariant that is broken."};
    struct request request;
    int findings = 0;
    if (!parse(usage, NULL, argc, argv, &request, refusal) ||
        !check_file(request.database, print_finding, &findings, refusal))
        return false;
    if (findings > 0)
        return refuse(refusal, "broken", "%s has failed its check", request.database);
    printf("%s is sound.\n", request.database);
    return true;
}
