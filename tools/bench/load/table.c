#include "bench/load/table.h"

#include "base/array.h"

#include <math.h>
#include <stddef.h>
#include <stdio.h>

#define FIGURE(name) offsetof(struct figures, name)

static const char *const titles[SUBJECT_COUNT] = {"loftd",   "baseline", "echo",      "Bun",
                                                  "Node ws", "Colyseus", "as shipped"};

static const struct row {
    const char *title;
    size_t figure;
    int decimals;
    bool compared; // it is shown again, as loftd's share of each other server's
} rows[] = {
    {"Players", FIGURE(players), 0, false},
    {"CPU per durable command, saturated, us", FIGURE(command_us), 1, true},
    {"  commands a second", FIGURE(commands_per_second), 0, false},
    {"  the server's share of a core, %", FIGURE(busy_percent), 0, false},
    {"  the generator's CPU per command, us", FIGURE(command_own_us), 1, false},
    {"Written per durable command, bytes", FIGURE(command_written_bytes), 0, true},
    {"CPU per join, us", FIGURE(join_us), 0, true},
    {"  joins a second", FIGURE(joins_per_second), 0, false},
    {"  written per join, bytes", FIGURE(join_written_bytes), 0, false},
    {"  snapshot, bytes", FIGURE(snapshot_bytes), 0, false},
    {"  the generator's CPU per join, us", FIGURE(join_own_us), 0, false},
    {"Memory per player, KiB", FIGURE(player_kib), 1, true},
    {"p99 when paced, ms", FIGURE(p99_ms), 2, true},
    {"  median, ms", FIGURE(p50_ms), 2, false},
    {"  p99.9, ms", FIGURE(p999_ms), 2, false},
    {"  worst, ms", FIGURE(worst_ms), 2, false},
    {"  CPU per command, us", FIGURE(paced_us), 1, false},
    {"  written per command, bytes", FIGURE(paced_written_bytes), 0, false},
    {"  the generator's own delay, p99, ms", FIGURE(sent_late_p99_ms), 2, false},

    {"With nobody online, % of a core", FIGURE(idle_percent), 2, false},
    {"In play, % of a core", FIGURE(play.busy_percent), 1, true},
    {"Written in play, MB a second", FIGURE(play.written_mb_per_second), 2, true},
    {"Memory in play, MiB", FIGURE(play.memory_mib), 0, true},
    {"The latest day change, ms", FIGURE(play.latest_day_ms), 1, false},
    {"p99 of replies in play, ms", FIGURE(play.p99_ms), 2, true},
    {"  median, ms", FIGURE(play.p50_ms), 2, false},
    {"  worst, ms", FIGURE(play.worst_ms), 2, false},
    {"  the tables' lag at the end, s", FIGURE(play.lag_s), 0, false},
    {"  day changes a second", FIGURE(play.days_per_second), 0, false},
    {"  replies a second", FIGURE(play.replies_per_second), 0, false},
    {"  updates a second", FIGURE(play.updates_per_second), 0, false},
    {"  broadcasts a second", FIGURE(play.broadcasts_per_second), 0, false},
    {"  the generator's % of a core", FIGURE(play.own_percent), 0, false},
    {"  kinds of command in play", FIGURE(play.moves_known), 0, false},
    {"  kinds that were accepted", FIGURE(play.moves_made), 0, false},
    {"All back after an hour's stop, s", FIGURE(restart.all_back_s), 2, true},
    {"  until it listened, s", FIGURE(restart.listening_s), 2, false},
    {"  CPU, s", FIGURE(restart.cpu_s), 2, false},
    {"  written, MB", FIGURE(restart.written_mb), 0, false},

    {"An hour watching a pet, MB written", FIGURE(watching.written_mb), 2, true},
    {"  updates received", FIGURE(watching.updates), 0, false},
    {"An idle hour, MB written", FIGURE(resting.written_mb), 2, true},
    {"  updates received", FIGURE(resting.updates), 0, false},
};

static const struct target {
    size_t figure;
    double most;
    enum subject peer; // of whose figure `most` is a share; with LOFTD, it is the figure itself
    int64_t fsync_ms;  // the disk that it is set for
} targets[] = {
    {FIGURE(command_us), 0.5, .peer = BUN},
    {FIGURE(command_us), 0.25, .peer = COLYSEUS},
    {FIGURE(join_us), 0.5, .peer = BUN},
    {FIGURE(player_kib), 1.0 / 3, .peer = BUN},
    {FIGURE(p99_ms), 0.1, .peer = BUN},
    {FIGURE(p99_ms), 30, .fsync_ms = 10},
    {FIGURE(idle_percent), .most = 0.1},
    {FIGURE(play.busy_percent), 0.5, .peer = BASELINE},
    {FIGURE(play.written_mb_per_second), 0.2, .peer = BASELINE},
    {FIGURE(play.memory_mib), .most = 150},
    {FIGURE(play.latest_day_ms), .most = 100},
    {FIGURE(play.p99_ms), .most = 10},
    {FIGURE(play.lag_s), .most = 60},
    {FIGURE(restart.all_back_s), 0.5, .peer = BASELINE},
    {FIGURE(watching.written_mb), .most = 3},
    {FIGURE(resting.written_mb), .most = 1},
};

static double value_of(const struct figures *figures, const struct row *row)
{
    return *(const double *)((const char *)figures + row->figure);
}

static bool has_run(const struct figures *figures)
{
    return !isnan(figures->players);
}

void table_clear(struct figures figures[SUBJECT_COUNT])
{
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        for (size_t i = 0; i < ARRAY_LENGTH(rows); i++)
            *(double *)((char *)&figures[subject] + rows[i].figure) = NAN;
    }
}

static void print_heading(const char *title, const struct figures figures[SUBJECT_COUNT])
{
    printf("\n%-40s", title);
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (has_run(&figures[subject]))
            printf("%12s", titles[subject]);
    }
    printf("\n");
}

static void print_row(const struct row *row, const struct figures figures[SUBJECT_COUNT],
                      bool as_shares)
{
    double values[SUBJECT_COUNT];
    bool any = false;
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        double value = value_of(&figures[subject], row);
        values[subject] = as_shares ? value_of(&figures[LOFTD], row) / value : value;
        any = any || isfinite(values[subject]);
    }
    if (!any)
        return;
    printf("%-40s", row->title);
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (isfinite(values[subject]))
            printf("%12.*f", as_shares ? 2 : row->decimals, values[subject]);
        else if (has_run(&figures[subject]))
            printf("%12s", "-");
    }
    printf("\n");
}

static void print_shares(const struct figures figures[SUBJECT_COUNT])
{
    int others = 0;
    for (enum subject subject = LOFTD + 1; subject < SUBJECT_COUNT; subject++)
        others += has_run(&figures[subject]);
    if (!has_run(&figures[LOFTD]) || others == 0)
        return;
    print_heading("loftd's figure over that of", figures);
    for (size_t i = 0; i < ARRAY_LENGTH(rows); i++) {
        if (rows[i].compared)
            print_row(&rows[i], figures, true);
    }
}

static void print_verdict(const struct target *target, const struct figures figures[SUBJECT_COUNT])
{
    const struct row *row = rows;
    while (row->figure != target->figure)
        row++;
    bool is_share = target->peer != LOFTD;
    double value = value_of(&figures[LOFTD], row);
    if (is_share)
        value /= value_of(&figures[target->peer], row);
    if (!isnan(value))
        printf("%-40s%12.2f %2s %-9s target %-6.3g %s\n", row->title, value, is_share ? "of" : "",
               is_share ? titles[target->peer] : "", target->most,
               value <= target->most ? "met" : "MISSED");
}

void table_print(const struct settings *settings, const struct figures figures[SUBJECT_COUNT])
{
    print_heading("", figures);
    for (size_t i = 0; i < ARRAY_LENGTH(rows); i++)
        print_row(&rows[i], figures, false);
    print_shares(figures);
    printf("\n");
    for (size_t i = 0; i < ARRAY_LENGTH(targets); i++) {
        if (targets[i].fsync_ms == settings->fsync_ms)
            print_verdict(&targets[i], figures);
    }
    printf("\n");
}
