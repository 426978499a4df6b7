#include "daemon/backup_command.h"

#include "base/log.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

void backup_command_init(struct backup_command *command, uv_loop_t *loop,
                         struct shell_command shell, const struct backup_folder *folder,
                         const char *database)
{
    *command = (struct backup_command){
        .shell = shell, .folder = folder, .loop = loop, .work.data = command};
    snprintf(command->success_file, sizeof command->success_file, "%s.backup-command-succeeded",
             database);
    struct stat file;
    if (shell.text && stat(command->success_file, &file) == 0 && file.st_mtime <= time(NULL))
        command->last_success_at = file.st_mtime;
}

static void work(uv_work_t *request)
{
    struct backup_command *command = request->data;
    // The whole path, so that the command may change its folder.
    struct backup_path path = backup_folder_path(command->folder, command->running_on);
    char whole[PATH_MAX], variable[sizeof path.text + 16];
    snprintf(variable, sizeof variable, "LOFTD_BACKUP=%s",
             realpath(path.text, whole) ? whole : path.text);

    struct shell_command shell = command->shell;
    shell.variable = variable;
    command->outcome = shell_command_run(&shell);
    if (!command->outcome.failure[0])
        close(open(command->success_file, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
}

static void after_work(uv_work_t *request, int status)
{
    (void)status;
    struct backup_command *command = request->data;
    const struct shell_outcome *outcome = &command->outcome;
    struct backup_path path = backup_folder_path(command->folder, command->running_on);
    if (outcome->failure[0]) {
        command->failures++;
        LOG(LOG_ERROR, "backup_command_failed", "file", path.text, "cause", outcome->failure,
            "output", outcome->output[0] ? outcome->output : NULL);
    } else {
        command->last_success_at = time(NULL);
        LOG(LOG_INFO, "backup_command", "file", path.text);
    }
    command->last_outcome = *outcome;
    command->running_on = 0;
    if (command->waiting)
        backup_command_run(command, command->waiting);
}

void backup_command_run(struct backup_command *command, int64_t made_at)
{
    if (!command->shell.text || *command->shell.cancelled)
        return;
    command->waiting = command->running_on ? made_at : 0;
    if (command->waiting)
        return;
    command->running_on = made_at;
    uv_queue_work(command->loop, &command->work, work, after_work);
}
