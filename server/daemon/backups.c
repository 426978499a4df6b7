#include "daemon/backups.h"

#include "base/clocks.h"
#include "base/log.h"
#include "store/file/backup.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define STAMP_PATTERN "[0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]-[0-9][0-9][0-9][0-9][0-9][0-9]"

enum { SETTLING_S = 60, RETRY_S = 15 * 60 };

// Only by the very name that the schedule gives, so that one which an admin has renamed is kept.
static bool is_scheduled(const struct backups *backups, const char *name, const char *suffix)
{
    char pattern[sizeof backups->prefix + 128];
    snprintf(pattern, sizeof pattern, "%s" STAMP_PATTERN ".db%s", backups->prefix, suffix);
    return fnmatch(pattern, name, 0) == 0;
}

// Goes through this realm's files from the newest name down, and returns when the newest backup was
// made. With `fresh`, the one just made, it deletes what is left unfinished or no longer kept. One
// from the future is neither counted nor deleted, since either its date or today's is wrong.
static int64_t look_through(const struct backups *backups, const char *fresh)
{
    struct dirent **entries = NULL;
    int64_t newest_at = 0;
    int64_t kept = 1;
    struct utc now = utc_stamp();
    for (int i = scandir(backups->folder, &entries, NULL, alphasort); i-- > 0; free(entries[i])) {
        char path[sizeof backups->folder + sizeof entries[i]->d_name];
        snprintf(path, sizeof path, "%s/%s", backups->folder, entries[i]->d_name);
        bool whole = is_scheduled(backups, entries[i]->d_name, "");
        bool unfinished = is_scheduled(backups, entries[i]->d_name, BACKUP_UNFINISHED);

        if (whole &&
            strncmp(entries[i]->d_name + strlen(backups->prefix), now.text, strlen(now.text)) > 0)
            continue;

        struct stat file;
        if (whole && stat(path, &file) == 0 && file.st_mtime > newest_at &&
            file.st_mtime <= time(NULL))
            newest_at = file.st_mtime;
        if (fresh && strcmp(path, fresh) != 0 &&
            (whole ? ++kept > backups->settings.kept : unfinished))
            unlink(path);
    }
    free(entries);
    return newest_at;
}

static void work(uv_work_t *request)
{
    struct backups *backups = request->data;
    mkdir(backups->folder, 0700); // if this fails, so does the backup, which names the cause
    snprintf(backups->destination, sizeof backups->destination, "%s/%s%s.db", backups->folder,
             backups->prefix, utc_stamp().text);
    backups->succeeded =
        backup_make(backups->database, backups->destination, &backups->stopping, &backups->refusal);
    if (backups->succeeded)
        look_through(backups, backups->destination);
}

static void on_due(uv_timer_t *timer);

static void schedule(struct backups *backups, int64_t delay_s)
{
    int64_t interval_s = backups->settings.interval_s;
    uv_timer_start(&backups->timer, on_due,
                   (uint64_t)(delay_s < interval_s ? delay_s : interval_s) * 1000, 0);
}

static void after_work(uv_work_t *request, int status)
{
    (void)status;
    struct backups *backups = request->data;
    if (backups->stopping)
        return;
    if (backups->succeeded) {
        backups->last_success_at = time(NULL);
        LOG(LOG_INFO, "backup", "file", backups->destination);
    } else {
        backups->failures++;
        LOG(LOG_ERROR, "backup_failed", "cause", backups->refusal.message);
    }
    schedule(backups, backups->succeeded ? backups->settings.interval_s : RETRY_S);
}

static void on_due(uv_timer_t *timer)
{
    struct backups *backups = timer->data;
    uv_queue_work(timer->loop, &backups->work, work, after_work);
}

void backups_start(struct backups *backups, uv_loop_t *loop, const struct backup_settings *settings,
                   const char *database, const char *realm_tag)
{
    backups->settings = *settings;
    backups->database = database;
    snprintf(backups->folder, sizeof backups->folder, "%s%s",
             settings->folder ? settings->folder : database, settings->folder ? "" : BACKUP_FOLDER);
    snprintf(backups->prefix, sizeof backups->prefix, "realm-%s-", realm_tag);
    backups->last_success_at = look_through(backups, NULL);
    uv_timer_init(loop, &backups->timer);
    backups->timer.data = backups->work.data = backups;

    // Counted from the last backup, so that a realm which is often restarted still gets them.
    int64_t due_in_s = backups->last_success_at + settings->interval_s - time(NULL);
    if (settings->interval_s > 0)
        schedule(backups, due_in_s > SETTLING_S ? due_in_s : SETTLING_S);
}

void backups_stop(struct backups *backups)
{
    backups->stopping = true;
    uv_close((uv_handle_t *)&backups->timer, NULL);
}
