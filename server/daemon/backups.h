// Scheduled backups. They are made on libuv's pool, and the oldest go once a new one is safe.
#pragma once

#include "game/core/refusal.h"

#include <limits.h>
#include <stdatomic.h>
#include <uv.h>

struct backup_settings {
    const char *folder; // or NULL for the one beside the database
    int64_t interval_s; // 0 for none
    int64_t kept;
};

struct backups {
    struct backup_settings settings;
    const char *database;
    char folder[PATH_MAX];
    char prefix[32]; // of this realm's files, since realms may share a folder

    int64_t last_success_at;
    int64_t failures;

    uv_timer_t timer;
    uv_work_t work;
    atomic_bool stopping;
    // The pool's, while it works.
    char destination[PATH_MAX + 80];
    bool succeeded;
    struct refusal refusal;
};

void backups_start(struct backups *backups, uv_loop_t *loop, const struct backup_settings *settings,
                   const char *database, const char *realm_tag);
// Gives up on one that is under way.
void backups_stop(struct backups *backups);
