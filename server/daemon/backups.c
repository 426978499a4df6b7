#include "daemon/backups.h"

#include "base/disk.h"
#include "base/log.h"
#include "store/file/backup.h"

#include <sys/stat.h>
#include <time.h>

enum { SETTLING_S = 60, RETRY_S = 15 * 60 };

static struct retention retention_of(const struct backups *backups)
{
    if (backups->settings.kept)
        return retention_latest(backups->settings.kept);
    struct disk_space disk = disk_space_of(backups->folder.path);
    if (disk.total_bytes == 0) // as some network mounts say, and then there is no share to keep to
        disk = (struct disk_space){INT64_MAX / 2, INT64_MAX / 2};
    int64_t own_bytes = backup_folder_summarize(&backups->folder, backups->attempt.made_at).bytes;
    return retention_tiers(backups->settings.disk_percent, disk.total_bytes,
                           disk.free_bytes + own_bytes);
}

static void work(uv_work_t *request)
{
    struct backups *backups = request->data;
    struct backup_attempt *attempt = &backups->attempt;
    const struct backup_folder *folder = &backups->folder;
    mkdir(folder->path, 0700); // if this fails, so does the backup, which names the cause
    attempt->succeeded =
        backup_make(backups->database, backup_folder_path(folder, attempt->made_at).text,
                    &backups->stopping, &attempt->refusal);
    if (!attempt->succeeded)
        return;
    backup_folder_prune(folder, retention_of(backups), attempt->made_at, attempt->in_use_at);
    attempt->summary = backup_folder_summarize(folder, attempt->made_at);
}

static void on_due(uv_timer_t *timer);

static void schedule(struct backups *backups, int64_t delay_s)
{
    int64_t interval_s = backups->settings.interval_s;
    if (interval_s > 0)
        uv_timer_start(&backups->timer, on_due,
                       (uint64_t)(delay_s < interval_s ? delay_s : interval_s) * 1000, 0);
}

static void after_work(uv_work_t *request, int status)
{
    (void)status;
    struct backups *backups = request->data;
    const struct backup_attempt *attempt = &backups->attempt;
    backups->working = false;
    if (backups->stopping)
        return;
    backups->last_failure = attempt->refusal;
    if (attempt->succeeded) {
        backups->summary = attempt->summary;
        LOG(LOG_INFO, "backup", "file",
            backup_folder_path(&backups->folder, attempt->made_at).text);
        backup_command_run(&backups->command, attempt->made_at);
    } else {
        backups->failures++;
        LOG(LOG_ERROR, "backup_failed", "cause", attempt->refusal.message);
        if (attempt->superseded_at)
            backup_command_run(&backups->command, attempt->superseded_at);
    }
    schedule(backups, attempt->succeeded ? backups->settings.interval_s : RETRY_S);
}

// A backup that still waits for the command gives its place to this one, since it may be pruned.
static void begin(struct backups *backups)
{
    backups->working = true;
    backups->attempt = (struct backup_attempt){.made_at = time(NULL),
                                               .in_use_at = backups->command.running_on,
                                               .superseded_at = backups->command.waiting};
    backups->command.waiting = 0;
    uv_timer_stop(&backups->timer);
    uv_queue_work(backups->timer.loop, &backups->work, work, after_work);
}

static void on_due(uv_timer_t *timer)
{
    begin(timer->data);
}

void backups_start(struct backups *backups, uv_loop_t *loop, const struct backup_settings *settings,
                   const char *database, const char *realm_tag)
{
    backups->settings = *settings;
    backups->database = database;
    backups->folder = backup_folder_of(settings->folder, database, realm_tag);
    backups->summary = backup_folder_summarize(&backups->folder, time(NULL));
    struct shell_command shell = {settings->command, .timeout_s = settings->command_timeout_s,
                                  .cancelled = &backups->stopping};
    backup_command_init(&backups->command, loop, shell, &backups->folder, database);
    uv_timer_init(loop, &backups->timer);
    backups->timer.data = backups->work.data = backups;

    // Counted from the last backup, so that a realm which is often restarted still gets them.
    int64_t due_in_s = backups->summary.newest_at + settings->interval_s - time(NULL);
    schedule(backups, due_in_s > SETTLING_S ? due_in_s : SETTLING_S);
}

bool backups_begin_now(struct backups *backups, struct refusal *refusal)
{
    if (backups->working || backups->stopping)
        return refuse(refusal, "busy", "a backup is being made already");
    if (backups->summary.newest_at == time(NULL))
        return refuse(refusal, "busy", "a backup was made a moment ago; try again in a second");
    begin(backups);
    return true;
}

void backups_measure(const struct backups *backups, struct metrics *metrics)
{
    metrics->last_backup_at = backups->summary.newest_at;
    metrics->backup_failures = backups->failures;
    metrics->backup_interval_s = backups->settings.interval_s;
    metrics->backups_kept = backups->summary.count;
    metrics->backup_bytes = backups->summary.bytes;
    metrics->oldest_backup_at = backups->summary.oldest_at;
    metrics->backup_is_failing = backups->last_failure.message[0] != '\0';

    metrics->has_backup_command = backups->settings.command != NULL;
    metrics->last_backup_command_at = backups->command.last_success_at;
    metrics->backup_command_failures = backups->command.failures;
    metrics->backup_command_is_failing = backups->command.last_outcome.failure[0] != '\0';
}

void backups_stop(struct backups *backups)
{
    backups->stopping = true;
    uv_close((uv_handle_t *)&backups->timer, NULL);
}
