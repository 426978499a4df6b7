// `loftd doctor`: examines a realm's set-up, and says what to mend.

#include "base/array.h"
#include "cli/doctor/examination.h"
#include "cli/options.h"
#include "cli/subcommands.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static void examine_daemon(struct examination *exam)
{
    struct refusal refusal;
    exam->daemon = facts_fetch(exam->database, &refusal);
    if (exam->daemon) {
        report(exam, VERDICT_OK, "daemon", "It runs the realm %s, on %s.", exam->realm.tag,
               fact_text(exam->daemon, "listen"));
    } else if (strcmp(refusal.code, "not_running") == 0) {
        report(exam, VERDICT_FAILURE, "daemon",
               "None is running, so its URL, proxy and backup settings cannot be checked.");
        remedy("Start it. If it stops again, its log gives the cause.");
    } else if (strcmp(refusal.code, "no_answer") == 0) {
        report(exam, VERDICT_FAILURE, "daemon", "It does not answer.");
        remedy("If its log says database_locked, end the other program's transaction.");
    } else {
        report(exam, VERDICT_FAILURE, "daemon", "It cannot be asked: %s.", refusal.message);
        remedy("Run this as the database's owner, and restart the daemon if it was upgraded.");
    }
}

bool subcommand_doctor(int argc, char **argv, struct refusal *refusal)
{
    struct examination exam = {.database = DEFAULT_DATABASE};
    const struct flag flags[] = {{DATABASE_FLAG(&exam.database)}};
    struct usage usage = {
        "doctor",
        "Checks a realm's URL, proxy, disk, clock and backups, and says what to mend. It takes\n"
        "the settings from the running daemon, sends two requests to the realm's own URL, and\n"
        "changes nothing. It fails if a check does, but not for a warning.",
        flags, ARRAY_LENGTH(flags), .from_environment = true};
    if (!options_parse(&usage, argc, argv, &(struct operands){0}, refusal) ||
        !identity_read(exam.database, &exam.realm, refusal))
        return false;
    signal(SIGPIPE, SIG_IGN); // a proxy that hangs up is a finding
    setlinebuf(stdout);

    examine_daemon(&exam);
    if (exam.daemon)
        examine_url(&exam);
    exam.now = time(NULL);
    examine_disk(&exam);
    examine_clock(&exam);
    examine_backups(&exam);

    if (exam.failures)
        return refuse(refusal, "unhealthy", "%d of the checks failed", exam.failures);
    puts(exam.warnings ? "No check failed, but read the warnings." : "All is well.");
    return true;
}
