// Scheduled backups. They are made on libuv's pool, and old ones go only once a new one is safe.
#pragma once

#include "daemon/backup_command.h"
#include "game/core/refusal.h"
#include "realm/operations/metrics.h"

struct backup_settings {
    const char *folder;   // or NULL for the one beside the database
    int64_t interval_s;   // 0 for none
    int64_t kept;         // so many of the latest, or 0 for hourly, daily and weekly ones
    int64_t disk_percent; // the most that those tiers may take
    const char *command;  // or NULL
    int64_t command_timeout_s;
};

struct backups {
    struct backup_settings settings;
    const char *database;
    struct backup_folder folder;
    struct backup_command command;

    struct backup_summary summary; // as of the last success
    int64_t failures;
    struct refusal last_failure; // its message is "" if the last try succeeded

    uv_timer_t timer;
    uv_work_t work;
    bool working;
    atomic_bool stopping;
    // The pool's, while it works.
    struct backup_attempt {
        int64_t made_at;
        int64_t in_use_at, superseded_at; // the backups that the command had, and had waiting
        bool succeeded;
        struct refusal refusal;
        struct backup_summary summary;
    } attempt;
};

void backups_start(struct backups *backups, uv_loop_t *loop, const struct backup_settings *settings,
                   const char *database, const char *realm_tag);
// Begins the next one now, unless one is under way.
bool backups_begin_now(struct backups *backups, struct refusal *refusal);
void backups_measure(const struct backups *backups, struct metrics *metrics);
// Gives up on one that is under way, and ends the command.
void backups_stop(struct backups *backups);
