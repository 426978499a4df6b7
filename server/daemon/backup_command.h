// Runs --backup-command on each scheduled backup, one run at a time, on libuv's pool.
#pragma once

#include "daemon/backup_folder.h"
#include "daemon/shell_command.h"

#include <uv.h>

struct backup_command {
    struct shell_command shell; // its text is NULL if there is no command
    const struct backup_folder *folder;
    char success_file[PATH_MAX]; // whose date carries last_success_at through a restart

    int64_t last_success_at;
    int64_t failures;
    struct shell_outcome last_outcome;

    // The dates of backups, or 0: the one that it runs on, and the newest that was made meanwhile.
    int64_t running_on, waiting;
    uv_loop_t *loop;
    uv_work_t work;
    struct shell_outcome outcome; // the pool's, while it works
};

void backup_command_init(struct backup_command *command, uv_loop_t *loop,
                         struct shell_command shell, const struct backup_folder *folder,
                         const char *database);
// Runs it on that backup, now or when the present run ends.
void backup_command_run(struct backup_command *command, int64_t made_at);
