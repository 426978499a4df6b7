
#include "base/log.h"
#include "base/memory.h"

#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

struct progress {
    const char *event;
    const char *_Atomic step;
    int stopped_fd;
    pthread_t thread; // of its own, since one statement or one fsync can take many seconds
};

static void *report(void *context)
{
    struct progress *progress = context;
    struct pollfd stopped = {.fd = progress->stopped_fd, .events = POLLIN};
    for (int seconds = 1; poll(&stopped, 1, 1000) == 0; seconds++) {
        char elapsed[16];
        snprintf(elapsed, sizeof elapsed, "%d", seconds);
        LOG(LOG_INFO, progress->event, "step", progress->step, "seconds", elapsed);
    }
    return NULL;
}

struct progress *progress_start(const char *event, const char *step)
{
    struct progress *progress = memory_new(sizeof *progress);
    progress->event = event;
    progress->step = step;
    progress->stopped_fd = eventfd(0, EFD_CLOEXEC);
    if (progress->stopped_fd < 0 || pthread_create(&progress->thread, NULL, report, progress) != 0)
        abort();
    return progress;
}

void progress_step(struct progress *progress, const char *step)
{
    if (progress)
        progress->step = step;
}

void progress_stop(struct progress *progress)
{
    eventfd_write(progress->stopped_fd, 1);
    pthread_join(progress->thread, NULL);
    close(progress->stopped_fd);
    free(progress);
}
