#include "soak/run.h"

#include <inttypes.h>
#include <string.h>
#include <utlist.h>

enum {
    DAY_S = 120,
    STRETCH_LEAST_S = 12, // to judge a trend by
    // A run of real length. In a shorter one a command may never come up.
    REAL_DAYS = 60,
    REAL_BOTS = 300,
    RARE_DAYS = 120,  // for the rare ones too, and for the outcomes
    ROUND_DAYS = 360, // from one round of the streets to the next
    REPORT_COLUMNS = 100,
};

// Beside the hostile bots, this quantile of the others' waits may grow so much.
static const struct {
    double quantile, factor, slack_ms;
} fairness = {0.9, 2, 25};

static const char *timing_excuse(const struct run *run)
{
    if (run->settings.untimed)
        return "The figures depend on the machine's speed, and this run is untimed.";
    if (run->stretch_s < STRETCH_LEAST_S)
        return "The unbroken stretch was too short to show a trend.";
    return NULL;
}

static void judge_fairness(struct run *run)
{
    if (timing_excuse(run)) {
        findings_omit(run->findings, PROMISE_FAIRNESS, timing_excuse(run));
        return;
    }
    double without_ms = series_quantile(&run->without_hostile, 0, 1, fairness.quantile);
    double beside_ms = series_quantile(&run->beside_hostile, 0, 1, fairness.quantile);
    findings_check(run->findings, PROMISE_FAIRNESS,
                   beside_ms > 0 && beside_ms <= without_ms * fairness.factor + fairness.slack_ms,
                   "steady bots waited %.1f ms beside them, and %.1f ms without", beside_ms,
                   without_ms);
    findings_check(run->findings, PROMISE_FAIRNESS, run->cut_off == 0,
                   "steady bots were cut off %" PRId64 " times", run->cut_off);
}

// Only the clock of the soak's own realm is set so that a round comes early.
static bool is_long_enough(const struct run *run, enum move_needs needs)
{
    int64_t days = run->settings.duration_s * run->driver.time_scale / DAY_S;
    int64_t waiting_days = needs == NEEDS_MIX && run->settings.url ? ROUND_DAYS : 0;
    return days >= (needs == NEEDS_WEEKS ? REAL_DAYS : RARE_DAYS) + waiting_days;
}

static void judge_coverage(struct run *run)
{
    const struct settings *settings = &run->settings;
    const struct driver *driver = &run->driver;
    struct findings *findings = run->findings;
    if (settings->url)
        findings_check(findings, PROMISE_COVERAGE, driver->throttled == 0,
                       "the realm's limits for one address held the bots back: lift them");
    else
        findings_check(findings, PROMISE_COVERAGE, driver->floods > 0, "no flooder got a socket");

    if (settings->untimed || !is_long_enough(run, NEEDS_WEEKS) || settings->bots < REAL_BOTS) {
        findings_omit(findings, PROMISE_COVERAGE,
                      "Only a timed run of 300 bots and 60 game days must use every command.");
        return;
    }
    if (!is_long_enough(run, NEEDS_MONTHS))
        findings_omit(
            findings, PROMISE_COVERAGE,
            "Only a run of 120 game days must reach the rare commands and every outcome.");
    else if (!is_long_enough(run, NEEDS_MIX))
        findings_omit(findings, PROMISE_COVERAGE,
                      "In a running realm, only a run of 480 game days must reach a mix.");
    for (size_t i = 0; i < moves_count(); i++) {
        if (is_long_enough(run, moves_at(i)->needs))
            findings_check(findings, PROMISE_COVERAGE, driver->group->moves[i].accepted > 0,
                           "%s was never accepted", moves_at(i)->type);
    }
    for (enum route route = 0; route < ROUTE_COUNT; route++)
        findings_check(findings, PROMISE_COVERAGE, driver->accepted[route] > 0,
                       "%s was never accepted", route_paths[route]);
    // A round may fall just after a kill, with no bot there to be told. `mix.read` shows that it
    // flew.
    for (enum outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (outcome != OUTCOME_MIX_FLOWN && is_long_enough(run, NEEDS_MONTHS))
            findings_check(findings, PROMISE_COVERAGE, driver->group->outcomes.of[outcome] > 0,
                           "it never came to this: %s", outcome_name(outcome));
    }
    findings_check(findings, PROMISE_COVERAGE, driver->group->catch_ups > 0, "nobody caught up");
    findings_check(findings, PROMISE_COVERAGE, settings->url || run->kills >= settings->kills,
                   "there was time for only %" PRId64 " kills", run->kills);
}

void report_judge(struct run *run)
{
    struct findings *findings = run->findings;
    tallies_judge(&run->driver.group->tallies, findings);
    const char *sanitized = "The sanitizers hold on to memory. A leak fails the daemon's exit.";
    gauges_judge(&run->gauges, GAUGE_MEMORY,
                 run->settings.sanitized ? sanitized : timing_excuse(run), findings);
    gauges_judge(&run->gauges, GAUGE_DESCRIPTORS, timing_excuse(run), findings);
    gauges_judge(&run->gauges, GAUGE_WAL, timing_excuse(run), findings);
    judge_fairness(run);
    judge_coverage(run);

    if (findings->of[PROMISE_ODDS].checks == 0)
        findings_omit(findings, PROMISE_ODDS, "No bot saw a day end.");
    if (findings->of[PROMISE_CATCH_UP].checks == 0)
        findings_omit(findings, PROMISE_CATCH_UP, "No bot was away for a day.");
    if (run->settings.url) {
        findings_omit(findings, PROMISE_EXITS, "The soak stops no daemon but its own.");
        findings_omit(findings, PROMISE_KEPT,
                      run->gauges.database ? "Through no kill."
                                           : "Through no kill, and by snapshots, not in the file.");
    }
    if (!run->gauges.database)
        findings_omit(findings, PROMISE_FILE, "It needs read access to the realm's file.");
}

static void print_count(FILE *out, int *column, const char *name, int64_t count)
{
    char text[64];
    int length = snprintf(text, sizeof text, " %s %" PRId64 ",", name, count);
    if (*column + length > REPORT_COLUMNS) {
        fputs("\n ", out);
        *column = 1;
    }
    *column += fprintf(out, "%s", text);
}

static void print_traffic(const struct driver *driver, FILE *out)
{
    const struct bot_group *group = driver->group;
    int64_t accepted = 0, refused = 0;
    int column = fprintf(out, "Accepted:");
    for (size_t i = 0; i < moves_count(); i++) {
        print_count(out, &column, moves_at(i)->type, group->moves[i].accepted);
        accepted += group->moves[i].accepted;
        refused += group->moves[i].refused;
    }
    for (enum route route = 0; route < ROUTE_COUNT; route++)
        print_count(out, &column, route_paths[route], driver->accepted[route]);
    fprintf(out,
            "\n  in all %" PRId64 " commands. Refused %" PRId64 ", sent again %" PRId64
            ", nonsense %" PRId64 ". Snapshots %" PRId64 ", catch-ups %" PRId64 ".\n",
            accepted, refused, group->resent, group->nonsense, group->snapshots, group->catch_ups);
}

static void print_progress(const struct bot_group *group, FILE *out)
{
    int64_t days = 0, traps = 0, strays = 0, perched = 0, pets = 0;
    const struct bot *bot;
    LL_FOREACH (group->bots, bot) {
        const json_t *state = bot->tabs[0].state;
        days += integer_at(state, "loft.day");
        traps += true_at(state, "loft.has_trap");
        strays += integer_at(state, "loft.strays_caught");
        perched += integer_at(state, "loft.perches") > 10;
        pets += (value_at(state, "macaw") != NULL) + (value_at(state, "hedgehog") != NULL);
    }
    fprintf(out,
            "Lofts: %" PRId64 " days lived, %" PRId64 " Traps, %" PRId64 " strays caught, %" PRId64
            " with more perches, %" PRId64 " pets.\n",
            days, traps, strays, perched, pets);

    int column = fprintf(out, "Outcomes:");
    for (enum outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        print_count(out, &column, outcome_name(outcome), group->outcomes.of[outcome]);
    fputs(" as the bots saw them.\n", out);
}

static void print_waits(FILE *out, const char *name, const struct series *waits)
{
    fprintf(out, "%-18s %9.1f %9.1f %10.1f\n", name, series_quantile(waits, 0, 1, 0.5),
            series_quantile(waits, 0, 1, 0.9), series_quantile(waits, 0, 1, 0.99));
}

void report_print(const struct run *run, FILE *out)
{
    const struct driver *driver = &run->driver;
    fprintf(out,
            "%" PRId64 " bots for %.0f s, seed %" PRId64 ", time scale %" PRId64 ": %" PRId64
            " kill -9, %" PRId64 " SIGTERM, %.0f s unbroken, %.1f s of audit.\n",
            driver->enrolled, run_seconds(run), run->settings.seed, driver->time_scale, run->kills,
            run->terminations, run->stretch_s, run->audit_s);
    print_traffic(driver, out);
    print_progress(driver->group, out);
    fputc('\n', out);
    tallies_print(&driver->group->tallies, out);
    fputc('\n', out);
    gauges_print(&run->gauges, out);
    fprintf(out, "\n%-18s %9s %9s %10s\n", "Replies, ms", "median", "90%", "99%");
    print_waits(out, "no hostile bots", &run->without_hostile);
    print_waits(out, "beside them", &run->beside_hostile);
    fputc('\n', out);
    findings_print(run->findings, out);
}
