// The soak: sets up a realm and its bots, runs the phases, and reports.

#include "soak/driver.h"
#include "soak/run.h"

#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { CLERKS = 2, FLOODERS = 3, HEARTBEAT_MS = 10, EXIT_CANNOT_RUN = 2 };

static void reach_realm(struct run *run)
{
    const struct settings *settings = &run->settings;
    if (!sockets_start(&run->sockets, &run->loop))
        errx(EXIT_CANNOT_RUN, "libwebsockets does not start. Is its libuv plugin installed?");
    if (settings->url) {
        run->gauges = (struct gauges){.pid = (int)settings->pid, .database = settings->database};
        if (!sockets_set_url(&run->sockets, settings->url))
            errx(EXIT_CANNOT_RUN, "%s is not of the form http://HOST:PORT.", settings->url);
        if (settings->database && access(settings->database, R_OK) != 0)
            err(EXIT_CANNOT_RUN, "Cannot read %s", settings->database);
    } else if (!own_daemon_prepare(run)) {
        err(EXIT_CANNOT_RUN, "Cannot make a folder under build/");
    } else if (!own_daemon_start(run)) {
        errx(EXIT_CANNOT_RUN, "%s does not start: see %s.", settings->loftd, run->log);
    }
}

static void add_bots(struct run *run)
{
    struct driver *driver = &run->driver;
    *driver = (struct driver){&run->loop, &run->sockets, .rng = {~(uint64_t)run->settings.seed}};
    snprintf(driver->tag, sizeof driver->tag, "bot%06" PRIx64, run->began_ns & 0xffffff);
    driver->is_local = !run->settings.url;
    const char *problem = probe_realm(driver);
    if (problem)
        errx(EXIT_CANNOT_RUN, "%s", problem);
    run->findings = &driver->group->findings;
    if (driver->is_local && !own_daemon_bring_round_near(run))
        errx(EXIT_CANNOT_RUN, "The realm's clock cannot be moved on: see %s.", run->log);

    for (size_t i = 0; i < (size_t)run->settings.bots; i++)
        driver_add_player(driver, i, habit_of(i));
    for (size_t i = 0; i < CLERKS; i++)
        driver_add_account_bot(driver, i);
    driver_add_rush_starter(driver);
    for (size_t i = 0; driver->is_local && i < FLOODERS; i++)
        driver_add_flooder(driver);
}

// It wakes the loop, so that no wait oversleeps.
static void beat(uv_timer_t *timer)
{
    (void)timer;
}

int main(int argc, char **argv)
{
    static struct run run;
    static uv_timer_t heartbeat;
    run.settings = settings_parse(argc, argv);
    run.began_ns = uv_hrtime();
    uv_loop_init(&run.loop);
    uv_timer_init(&run.loop, &heartbeat);
    uv_timer_start(&heartbeat, beat, HEARTBEAT_MS, HEARTBEAT_MS);

    reach_realm(&run);
    add_bots(&run);
    phases_run(&run);
    report_judge(&run);
    report_print(&run, stdout);

    bool passed = findings_failures(run.findings) == 0;
    puts(passed ? "\nThe soak passed." : "\nThe soak FAILED.");
    if (!run.settings.url && passed)
        own_daemon_remove_files(&run);
    else if (!run.settings.url)
        printf("The realm's file and log are in %s.\n", run.folder);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
