#include "bench/load/trial.h"

#include "base/array.h"

#include <stddef.h>
#include <stdio.h>

#define FIGURE(name) offsetof(struct figures, name)

static const char *const titles[SUBJECT_COUNT] = {"loftd", "echo", "Node ws", "Colyseus",
                                                  "as shipped"};

static const struct {
    const char *title;
    size_t figure;
    int decimals;
} rows[] = {
    {"Players", FIGURE(players), 0},
    {"CPU per durable command, saturated, us", FIGURE(command_us), 1},
    {"  commands a second", FIGURE(commands_per_second), 0},
    {"  the server's share of a core, %", FIGURE(busy_percent), 0},
    {"  the generator's CPU per command, us", FIGURE(command_own_us), 1},
    {"CPU per join, us", FIGURE(join_us), 0},
    {"  joins a second", FIGURE(joins_per_second), 0},
    {"  snapshot, bytes", FIGURE(snapshot_bytes), 0},
    {"  the generator's CPU per join, us", FIGURE(join_own_us), 0},
    {"Memory per player, KiB", FIGURE(player_kib), 1},
    {"p99 when paced, ms", FIGURE(p99_ms), 2},
    {"  median, ms", FIGURE(p50_ms), 2},
    {"  p99.9, ms", FIGURE(p999_ms), 2},
    {"  worst, ms", FIGURE(worst_ms), 2},
    {"  CPU per command, us", FIGURE(paced_us), 1},
    {"  the generator's own delay, p99, ms", FIGURE(sent_late_p99_ms), 2},
};

// Half of the better peer's p99 is half of each one's.
static const struct {
    const char *title;
    size_t figure;
    enum subject peer;
    double ratio_most;
} targets[] = {
    {"CPU per command", FIGURE(command_us), COLYSEUS, 1.0 / 3},
    {"CPU per command", FIGURE(command_us), NODE_WS, 1},
    {"CPU per command", FIGURE(command_us), ECHO_SERVER, 1.4},
    {"CPU per join", FIGURE(join_us), COLYSEUS, 0.1},
    {"CPU per join", FIGURE(join_us), NODE_WS, 0.5},
    {"Memory per player", FIGURE(player_kib), COLYSEUS, 0.1},
    {"Memory per player", FIGURE(player_kib), NODE_WS, 0.5},
    {"p99 when paced", FIGURE(p99_ms), COLYSEUS, 0.5},
    {"p99 when paced", FIGURE(p99_ms), NODE_WS, 0.5},
};

static double value_of(const struct figures *figures, size_t figure)
{
    return *(const double *)((const char *)figures + figure);
}

static bool has_run(const struct figures *figures)
{
    return figures->players > 0;
}

static void print_rows(const struct figures figures[SUBJECT_COUNT])
{
    printf("%-40s", "");
    for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (has_run(&figures[subject]))
            printf("%12s", titles[subject]);
    }
    for (size_t i = 0; i < ARRAY_LENGTH(rows); i++) {
        printf("\n%-40s", rows[i].title);
        for (enum subject subject = 0; subject < SUBJECT_COUNT; subject++) {
            double value = value_of(&figures[subject], rows[i].figure);
            if (value != 0)
                printf("%12.*f", rows[i].decimals, value);
            else if (has_run(&figures[subject]))
                printf("%12s", "-");
        }
    }
    printf("\n\n");
}

void table_print(const struct figures figures[SUBJECT_COUNT])
{
    print_rows(figures);
    for (size_t i = 0; i < ARRAY_LENGTH(targets); i++) {
        double ours = value_of(&figures[LOFTD], targets[i].figure);
        double theirs = value_of(&figures[targets[i].peer], targets[i].figure);
        if (ours > 0 && theirs > 0)
            printf("%-18s loftd / %-9s %6.2f   target %.2f   %s\n", targets[i].title,
                   titles[targets[i].peer], ours / theirs, targets[i].ratio_most,
                   ours / theirs <= targets[i].ratio_most ? "met" : "MISSED");
    }
}
