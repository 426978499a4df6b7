// Whether there is a recent backup that would restore, and a copy that outlasts the disk.

#include "cli/doctor/examination.h"
#include "daemon/backup_folder.h"
#include "store/file/check.h"

#include <inttypes.h>
#include <sys/stat.h>

enum { SLACK_S = 15 * 60 }; // for the backup itself, or a retry

#define TRY_AGAIN "run `loftd admin backup`, and then the doctor again."

static bool is_overdue(const struct examination *exam, const cJSON *settings, int64_t last_at)
{
    int64_t interval_s = fact_number(settings, "interval_s");
    return interval_s > 0 && exam->now - last_at > 2 * interval_s + SLACK_S;
}

static void keep_first_finding(void *first, const char *invariant, const char *finding)
{
    struct refusal *refusal = first;
    if (!refusal->code)
        refusal_set(refusal, "broken", "%s: %s", invariant, finding);
}

static void examine_newest(struct examination *exam, const cJSON *settings,
                           const struct backup_folder *folder, struct backup_summary summary)
{
    struct backup_path path = backup_folder_path(folder, summary.newest_at);
    const char *age = duration_text(exam->now - summary.newest_at);
    struct refusal fault = {0};
    if (!check_file(path.text, keep_first_finding, &fault, &fault) || fault.code) {
        report(exam, VERDICT_FAILURE, "backups", "The newest, %s, fails its check: %s.", path.text,
               fault.message);
        remedy("Run `loftd check` on the realm. If that is sound, " TRY_AGAIN);
    } else if (is_overdue(exam, settings, summary.newest_at)) {
        report(exam, VERDICT_FAILURE, "backups", "The newest is %s old.", age);
        remedy("To make one now, " TRY_AGAIN);
    } else {
        report(exam, VERDICT_OK, "backups",
               "The newest is %s old, and sound. The folder holds %" PRId64
               ", in %s, reaching back %s.",
               age, summary.count, size_text(summary.bytes),
               duration_text(exam->now - summary.oldest_at));
    }
}

static void examine_folder(struct examination *exam, const cJSON *settings,
                           const struct backup_folder *folder)
{
    struct backup_summary summary = backup_folder_summarize(folder, exam->now);
    if (summary.count) {
        examine_newest(exam, settings, folder, summary);
    } else {
        report(exam, VERDICT_WARNING, "backups", "%s has none of this realm yet.", folder->path);
        remedy("With the daemon running, " TRY_AGAIN);
    }
    if (summary.from_the_future) {
        report(exam, VERDICT_WARNING, "backups",
               "Some in %s are dated in the future, and are never deleted.", folder->path);
        remedy("Check the clock. If it is right, delete them yourself.");
    }
}

static void examine_schedule(struct examination *exam, const cJSON *settings)
{
    if (fact_text(settings, "failure")[0]) {
        report(exam, VERDICT_FAILURE, "backups", "The latest try failed: %s.",
               fact_text(settings, "failure"));
        remedy("Under systemd, a folder outside /var/lib/loftkeeper needs ReadWritePaths=. Mend "
               "the cause, " TRY_AGAIN);
    }
    if (fact_number(settings, "interval_s") == 0) {
        report(exam, VERDICT_WARNING, "backups", "Scheduled backups are off.");
        remedy("Remove LOFTD_BACKUP_INTERVAL_S=0, unless you back up in another way.");
    }
}

static void examine_command(struct examination *exam, const cJSON *settings, const cJSON *command)
{
    int64_t last_at = fact_number(command, "last_success_at");
    const char *output = fact_text(command, "output");
    bool running = fact_holds(settings, "running") || fact_holds(command, "running");
    if (fact_text(command, "failure")[0]) {
        report(exam, VERDICT_FAILURE, "copies", "The backup command failed: %s.%s%s",
               fact_text(command, "failure"), output[0] ? " It printed: " : "", output);
        remedy(running ? "It is being run again, so wait for that." : "Mend the cause, " TRY_AGAIN);
    } else if (!last_at) {
        report(exam, VERDICT_WARNING, "copies", "The backup command has not succeeded yet.");
        remedy(running ? "It is under way, so run the doctor again soon."
                       : "To try it, " TRY_AGAIN);
    } else {
        bool overdue = is_overdue(exam, settings, last_at);
        report(exam, overdue ? VERDICT_FAILURE : VERDICT_OK, "copies",
               "The backup command last succeeded %s ago.",
               duration_text(exam->now > last_at ? exam->now - last_at : 0));
        if (overdue)
            remedy("To try it, " TRY_AGAIN);
    }
}

static void examine_copies(struct examination *exam, const cJSON *settings,
                           const struct backup_folder *folder)
{
    const cJSON *command = cJSON_GetObjectItem(settings, "command");
    struct stat realm, backups;
    if (command) {
        examine_command(exam, settings, command);
    } else if (stat(exam->database, &realm) == 0 && stat(folder->path, &backups) == 0 &&
               realm.st_dev != backups.st_dev) {
        report(exam, VERDICT_OK, "copies",
               "The backups are on another file system than the realm.");
    } else {
        report(exam, VERDICT_WARNING, "copies",
               "The daemon copies no backup off the realm's disk, so a dead disk loses both.");
        remedy("Set LOFTD_BACKUP_COMMAND. loftd(1) has a recipe for restic.");
    }
}

void examine_backups(struct examination *exam)
{
    const cJSON *settings = cJSON_GetObjectItem(exam->daemon, "backups");
    struct backup_folder folder = backup_folder_of(settings ? fact_text(settings, "folder") : NULL,
                                                   exam->database, exam->realm.tag);
    examine_folder(exam, settings, &folder);
    if (!settings)
        return;
    examine_schedule(exam, settings);
    examine_copies(exam, settings, &folder);
}
