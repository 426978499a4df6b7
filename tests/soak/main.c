// The soak: sets up a realm and a crowd, runs the phases, and reports.

#include "soak/own_daemon.h"
#include "soak/phases.h"
#include "soak/report.h"
#include "soak/scout.h"

#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { CLERKS = 2, FLOODERS = 3, HEARTBEAT_MS = 10, EXIT_CANNOT_RUN = 2 };

static void reach_realm(struct run *run)
{
    const struct settings *settings = &run->settings;
    if (!wire_start(&run->wire, &run->loop))
        errx(EXIT_CANNOT_RUN, "libwebsockets does not start. Is its libuv plugin installed?");
    if (settings->url) {
        run->gauges = (struct gauges){.pid = (int)settings->pid, .database = settings->database};
        if (!wire_aim(&run->wire, settings->url))
            errx(EXIT_CANNOT_RUN, "%s is not of the form http://HOST:PORT.", settings->url);
        if (settings->database && access(settings->database, R_OK) != 0)
            err(EXIT_CANNOT_RUN, "Cannot read %s", settings->database);
    } else if (!own_daemon_prepare(run)) {
        err(EXIT_CANNOT_RUN, "Cannot make a folder under build/");
    } else if (!own_daemon_start(run)) {
        errx(EXIT_CANNOT_RUN, "%s does not start: see %s.", settings->loftd, run->log);
    }
}

static void gather_crowd(struct run *run)
{
    struct crowd *crowd = &run->crowd;
    *crowd = (struct crowd){&run->loop, &run->wire, .chance = {~(uint64_t)run->settings.seed}};
    snprintf(crowd->tag, sizeof crowd->tag, "bot%06" PRIx64, run->began_ns & 0xffffff);
    crowd->is_local = !run->settings.url;
    const char *trouble = scout_realm(crowd);
    if (trouble)
        errx(EXIT_CANNOT_RUN, "%s", trouble);
    run->findings = &crowd->troupe->findings;

    for (size_t i = 0; i < (size_t)run->settings.bots; i++)
        crowd_add_player(crowd, i, habit_of(i));
    for (size_t i = 0; i < CLERKS; i++)
        crowd_add_clerk(crowd, i);
    crowd_add_auctioneer(crowd);
    for (size_t i = 0; crowd->is_local && i < FLOODERS; i++)
        crowd_add_flooder(crowd);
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
    gather_crowd(&run);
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
