#include "simulation/counters.h"

#include "game/core/calendar.h"
#include "simulation/digest.h"

#include <inttypes.h>

enum { COUNTS_IN_A_ROW = 3 };

static const char *const count_names[COUNT_KINDS] = {
    [COUNT_LOFT_DAYS] = "loft days",
    [COUNT_MIXES] = "mixes",
    [COUNT_COMMITS] = "commits",
    [COUNT_MESSAGES] = "messages",
    [COUNT_ACCEPTED] = "commands accepted",
    [COUNT_CONNECTIONS] = "connections",
    [COUNT_SECOND_TABS] = "as a second tab",
    [COUNT_CATCH_UPS] = "catch-ups",
    [COUNT_LOST_COMMANDS] = "lost commands",
    [COUNT_LOST_REPLIES] = "lost replies",
    [COUNT_HALF_OPEN] = "half-open connections",
    [COUNT_RESENT] = "resends",
    [COUNT_STALLS] = "stalls",
    [COUNT_JUMPS_AHEAD] = "clock jumps ahead",
    [COUNT_JUMPS_BACK] = "clock jumps back",
    [COUNT_RESTARTS] = "clean stops",
    [COUNT_DOUBTFUL_KEPT] = "failed commits kept",
    [COUNT_DOUBTFUL_DROPPED] = "failed commits dropped",
    [COUNT_RECOVERIES] = "starts checked",
    [COUNT_AUDITS] = "audits",
    [COUNT_MIRRORS] = "mirrors against the file",
    [COUNT_REROLL_CHECKS] = "reroll checks",
};

const char *const fault_names[FAULT_COUNT] = {
    [FAULT_KILL] = "kill -9",        [FAULT_POWER_CUT] = "power cut",
    [FAULT_FULL_DISK] = "full disk", [FAULT_WRITE] = "failed write",
    [FAULT_SYNC] = "failed fsync",   [FAULT_READ] = "failed read",
};

const char *const moment_names[MOMENT_COUNT] = {
    [MOMENT_CREATION] = "creation",     [MOMENT_START] = "start", [MOMENT_COMMIT] = "commit",
    [MOMENT_CHECKPOINT] = "checkpoint", [MOMENT_STOP] = "stop",   [MOMENT_OTHER] = "other",
};

void counters_add(struct counters *total, const struct counters *part)
{
    for (enum outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        total->outcomes.of[outcome] += part->outcomes.of[outcome];
    for (enum count count = 0; count < COUNT_KINDS; count++)
        total->of[count] += part->of[count];
    for (enum fault fault = 0; fault < FAULT_COUNT; fault++) {
        for (enum moment moment = 0; moment < MOMENT_COUNT; moment++)
            total->faults[fault][moment] += part->faults[fault][moment];
    }
    if (part->oldest_loft_days > total->oldest_loft_days)
        total->oldest_loft_days = part->oldest_loft_days;
    digest_add(&total->digest, &part->digest, sizeof part->digest);
}

static void print_faults(const struct counters *counters, FILE *out)
{
    fprintf(out, "%-14s", "fault, during");
    for (enum moment moment = 0; moment < MOMENT_COUNT; moment++)
        fprintf(out, "%12s", moment_names[moment]);
    for (enum fault fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++) {
        fprintf(out, "\n%-14s", fault_names[fault]);
        for (enum moment moment = 0; moment < MOMENT_COUNT; moment++)
            fprintf(out, "%12" PRId64, counters->faults[fault][moment]);
    }
    fputs("\n\n", out);
}

static void print_outcomes(const struct outcomes *outcomes, FILE *out)
{
    for (enum outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        fprintf(out, "%s%8" PRId64 " %-24s", outcome % 3 ? "" : "\n", outcomes->of[outcome],
                outcome_name(outcome));
    fputc('\n', out);
}

void counters_print(const struct counters *counters, FILE *out)
{
    fprintf(out, "%.1f game years played, and %.1f by the oldest loft\n\n",
            (double)counters->of[COUNT_LOFT_DAYS] / YEAR_DAYS,
            (double)counters->oldest_loft_days / YEAR_DAYS);
    for (enum count count = 0; count < COUNT_KINDS; count++) {
        bool ends_row = (count + 1) % COUNTS_IN_A_ROW == 0 || count + 1 == COUNT_KINDS;
        fprintf(out, "%8" PRId64 " %-*s%s", counters->of[count], ends_row ? 0 : 24,
                count_names[count], ends_row ? "\n" : "");
    }
    print_outcomes(&counters->outcomes, out);
    fputc('\n', out);
    print_faults(counters, out);
    fprintf(out, "digest %016" PRIx64 "\n", counters->digest);
}

const char *counters_gap(const struct counters *counters)
{
    for (enum count count = 0; count < COUNT_KINDS; count++) {
        if (counters->of[count] == 0)
            return count_names[count];
    }
    int64_t in_moment[MOMENT_COUNT] = {0};
    for (enum fault fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++) {
        int64_t of_fault = 0;
        for (enum moment moment = 0; moment < MOMENT_COUNT; moment++) {
            of_fault += counters->faults[fault][moment];
            in_moment[moment] += counters->faults[fault][moment];
        }
        if (of_fault == 0)
            return fault_names[fault];
    }
    for (enum moment moment = 0; moment < MOMENT_COUNT; moment++) {
        if (in_moment[moment] == 0)
            return moment_names[moment];
    }
    return NULL;
}
