#include "soak/run.h"

#include "support/audit/file.h"

#include <inttypes.h>
#include <math.h>
#include <unistd.h>

enum {
    KILLS_A_TERMINATION = 4,
    FINAL_COMPARISON_PATIENCE_S = 11,
    SETTLING_PATIENCE_S = 2,
    LAZY_DESCRIPTORS = 4, // that the daemon opens once, when it first needs them
    OVERTIME_S = 18,
};

static const double storm_share = 0.5, storm_share_most = 0.75; // of the duration
static const double closing_share = 1.0 / 100; // of the duration, for the audit of a large file
static const double life_least_s = 0.3, sample_interval_s = 0.1, shift_most_s = 10;

static bool is_own(const struct run *run)
{
    return !run->settings.url;
}

static bool restart(struct run *run, int signal)
{
    own_daemon_stop(run, signal);
    return findings_check(run->findings, PROMISE_EXITS, own_daemon_start(run),
                          "at %.0f s it did not start again: see %s", run_seconds(run), run->log);
}

// These return false if the daemon is lost for good.
static bool play_until(struct run *run, double until_s)
{
    while (run_seconds(run) < until_s) {
        run_turn(run);
        if (is_own(run) && !run->daemon.running && !restart(run, SIGKILL))
            return false;
    }
    return true;
}

// One stop at a random moment in each of so many equal slots. Any that is late comes soon after.
static bool kill_repeatedly(struct run *run)
{
    double duration_s = (double)run->settings.duration_s;
    int64_t stops = run->settings.kills + run->settings.kills / KILLS_A_TERMINATION;
    struct rng rng = {(uint64_t)run->settings.seed};
    for (int64_t i = 0; i < stops && run_seconds(run) < duration_s * storm_share_most; i++) {
        double slot = (double)i + rng_fraction(&rng);
        double due_s = slot / (double)stops * duration_s * storm_share;
        bool gently = i % (KILLS_A_TERMINATION + 1) == KILLS_A_TERMINATION;
        if (!play_until(run, fmax(due_s, run_seconds(run) + life_least_s)) ||
            !restart(run, gently ? SIGTERM : SIGKILL))
            return false;
    }
    return true;
}

static size_t count_birds(const struct bot_group *group)
{
    size_t count = 0;
    for (const struct bot *bot = group->bots; bot; bot = bot->next)
        count += json_object_size(value_at(bot->tabs[0].state, "birds"));
    return count;
}

// The hostile bots work in shifts, so that the others' waits can be compared with and without.
static bool unbroken_stretch(struct run *run)
{
    struct driver *driver = &run->driver;
    double began_s = run_seconds(run);
    double length_s = (double)run->settings.duration_s * (1 - closing_share) - began_s;
    // An equal number of whole shifts for each third, which the gauges compare.
    double shift_s = length_s / 6 / ceil(length_s / 6 / shift_most_s);
    int64_t cut_off_before = driver->steady_cut_off;
    if (run->gauges.database)
        spot_check_open(&driver->spot_check, run->gauges.database);
    while (run->stretch_s < length_s) {
        driver->hostile_rest = fmod(run->stretch_s, 2 * shift_s) < shift_s;
        driver->latencies = driver->hostile_rest ? &run->without_hostile : &run->beside_hostile;
        if (run->stretch_s < shift_s) { // everyone is still coming back
            driver->latencies = NULL;
            cut_off_before = driver->steady_cut_off;
        }
        if (!play_until(run, run_seconds(run) + sample_interval_s))
            return false;
        gauges_sample(&run->gauges, count_birds(driver->group));
        run->stretch_s = run_seconds(run) - began_s;
    }
    spot_check_close(&driver->spot_check);
    driver->latencies = NULL;
    run->cut_off = driver->steady_cut_off - cut_off_before;
    return true;
}

static void compare_all_states(struct run *run)
{
    struct driver *driver = &run->driver;
    driver->final_comparison = true;
    double until_s = run_deadline(run, FINAL_COMPARISON_PATIENCE_S);
    while (driver->done < run->settings.bots && run_seconds(run) < until_s)
        run_turn(run);
    findings_check(run->findings, PROMISE_COVERAGE, driver->done == run->settings.bots,
                   "%" PRId64 " bots did not get their last snapshot in time",
                   run->settings.bots - driver->done);
}

static void check_descriptors_return(struct run *run)
{
    if (run->driver.done < run->settings.bots)
        return;
    double until_s = run_deadline(run, SETTLING_PATIENCE_S);
    double allowed = run->idle_descriptors + LAZY_DESCRIPTORS;
    double held = gauges_read(&run->gauges, GAUGE_DESCRIPTORS);
    while (held > allowed && run_seconds(run) < until_s) {
        run_turn(run);
        held = gauges_read(&run->gauges, GAUGE_DESCRIPTORS);
    }
    findings_check(run->findings, PROMISE_DESCRIPTORS, held <= allowed,
                   "it began with %.0f, and holds %.0f now that everyone has left",
                   run->idle_descriptors, held);
}

// `loftd check` has the other core meanwhile.
static void audit(struct run *run)
{
    const char *arguments[] = {run->settings.loftd, "check", "--db", run->gauges.database, NULL};
    struct child check;
    double began_s = run_seconds(run);
    child_start(&check, &run->loop, arguments, STDERR_FILENO);
    audit_file(run->gauges.database, run->driver.group);

    double until_s =
        run_deadline(run, (double)run->settings.duration_s + OVERTIME_S - run_seconds(run));
    while (!child_is_gone(&check)) {
        run_turn(run);
        if (run_seconds(run) > until_s)
            child_signal(&check, SIGKILL);
    }
    run->audit_s = run_seconds(run) - began_s;
    findings_check(run->findings, PROMISE_FILE, check.status == 0 && check.signal == 0, "%s",
                   check.signal ? "it crashed, or did not end in time"
                                : "it failed, and gives its reasons above the report");
}

void phases_run(struct run *run)
{
    if ((!is_own(run) || kill_repeatedly(run)) && unbroken_stretch(run)) {
        compare_all_states(run);
        if (is_own(run)) {
            check_descriptors_return(run);
            own_daemon_stop(run, SIGTERM);
        }
    }
    if (run->gauges.database)
        audit(run);
}
